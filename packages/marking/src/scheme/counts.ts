const WORDS: readonly string[] = "zero one two three four five six seven eight nine ten".split(" ");

/** A number of marks or items, as a pattern: `2`, `0.5`, `1½`, `two`, `half a`. */
export const COUNT: string = `(?:\\d*½|1/2|\\d{1,3}(?:[.,]\\d{1,2})?|half(?: an?)?|(?:${WORDS.join("|")})\\b)`;

/** What marks are called, as a pattern. */
export const MARKS: string = "(?:marks?|mks?|points?|pts?|punkte?|puntos?|punti)\\b\\.?";

/** The value of a text that matches `COUNT`. */
export function countOf(text: string): number {
  const lower = text.toLowerCase();
  if (lower.startsWith("half") || lower === "1/2") return 0.5;
  if (lower.endsWith("½")) return Number(lower.slice(0, -1)) + 0.5;
  return WORDS.includes(lower) ? WORDS.indexOf(lower) : Number(lower.replace(",", "."));
}

const IN_QUESTION: RegExp = new RegExp(
  `[(\\[] ?(?:(?:total|worth|max\\.?|maximum):? )?(${COUNT}) ?${MARKS} ?(?:in total|total|max)?[)\\]]|(?:\\s\\[(?=\\d+\\])|(?<=\\p{L}{2}[.?!]) (?:\\((?=\\d+\\))|/(?=\\d+\\s*$)))(\\d{1,2})[)\\]]?\\s*$|(?<=[.?!:–-] )(${COUNT}) marks?\\.?\\s*$`,
  "giu",
);

/** The marks that a question's own text announces, as in "Why? (3 marks)". Its parts add up. */
export function marksInQuestion(question: string): number | undefined {
  const found = [...question.matchAll(IN_QUESTION)].map((match) => ({
    marks: countOf(match[1] ?? match[2] ?? match[3]),
    isTotal: /total/i.test(match[0]),
  }));
  const total = found.find(({ isTotal }) => isTotal)?.marks;
  return total ?? (found.reduce((sum, { marks }) => sum + marks, 0) || undefined);
}

export function withoutMarks(question: string): string {
  return question.replace(IN_QUESTION, "").trim();
}

const ASKING: RegExp = new RegExp(
  `\\b(?:name|give|state|list|identify|suggest|write(?: down)?|mention|describe|what are|which)(?: the| any| at least)? (${WORDS.slice(1).join("|")}|[1-9])\\b(?! of the following)`,
  "i",
);

export const ASKS_FOR_NAMES: RegExp = /\b(?:name|list|which|what are|identify)\b/i;

/** Whether a question asks for any one of a kind, as in "Name a noble gas". */
export function asksForOne(question: string): boolean {
  return (
    numberAskedFor(question) === 1 ||
    /\b(?:name|give|state|identify|suggest|write(?: down)?) an?\b(?! list)/i.test(question)
  );
}

/** How many things a question asks for, as in "Name two metals". */
export function numberAskedFor(question: string): number | undefined {
  const found = ASKING.exec(question);
  return found ? countOf(found[1]) : undefined;
}
