const SENTENCE_END: RegExp = /(?<=[.!?…]["'”’)*]{0,2})(?<!\b(?:Mr|Mrs|Ms|Dr|e\.g|i\.e)\.)\s+|\n+/;
const CLAUSE_END: RegExp =
  /;\s+|(?<=^[\p{L}'’]{1,30}(?: [\p{L}'’]{1,30}){1,3}), |(?<!\d) [-–] (?![\d$])|—|(?<=\p{L}):\s+|(?<!\s),? (?=(?:but|however|although|except)\b)|, (?=(?:so|now|and|let|can|could|what|how|why)\b)/iu;
/** A longer sentence is cut up, at a space if it has one, so that every check takes linear time. */
const PIECE: RegExp = /.{1,500}(?:\s|$)|.{1,500}/gsu;
const CODE_BLOCK: RegExp = /```.*?(?:```|$)/gs;
const LONGEST_QUOTED = 200;

export function sentencesOf(text: string): string[] {
  return split(text, SENTENCE_END).flatMap((one) =>
    one.length > 500 ? (one.match(PIECE) ?? []) : one,
  );
}

/** The parts of a sentence that can each carry a verdict. */
export function clausesOf(sentence: string): string[] {
  return split(sentence, CLAUSE_END);
}

export function isQuestion(sentence: string): boolean {
  return /\?[!"'”’)*]{0,3}$/.test(sentence);
}

export function withoutCode(text: string): string {
  return text.replace(CODE_BLOCK, "\n");
}

/** The start of a text, as evidence. */
export function excerpt(text: string): string {
  return text.slice(0, LONGEST_QUOTED).replace(/[\ud800-\udbff]$/, "");
}

function split(text: string, at: RegExp): string[] {
  return text
    .split(at)
    .map((part) => part.trim())
    .filter(Boolean);
}
