import { indicesByKey } from "@chalkmark/internal";
import { CorporaError, quote } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { PartMark } from "../records.ts";
import { modelText } from "../text.ts";
import { type AnswerRule, isStricter, withoutWildcards } from "./answer-rule.ts";
import { type KeyEntry, looseId } from "./key-index.ts";

/** A question as a quiz tool holds it, with its HTML made text. */
export interface QuizQuestion extends Pick<KeyEntry, "maximum" | "type" | "rule" | "blanks"> {
  name: string;
  text: string;
  /** Every answer that it lists, those for full marks among them. */
  answers: PartMark[];
}

/** The key that some questions make. A name is an id only where no other question has it. */
export function quizKey(questions: QuizQuestion[], file: string): KeyEntry[] {
  if (questions.length === 0)
    throw new CorporaError("empty", { file }, "the key has no questions.");
  const namesakes = indicesByKey(questions.map(({ name }) => looseId(name)));
  return questions.map(({ name, text, answers, maximum, type, rule, blanks }) => {
    const where = { file, place: `question ${quote(name || text)}` };
    const listed = answers
      .map(({ answer, share }) => ({
        answer: modelText(answer, "a reference answer", where, LIMITS.referenceLength),
        share: Math.min(Math.max(share || 0, type === "choice" ? -1 : 0), 1),
      }))
      .filter(({ answer }) => answer !== "");
    const full = listed.filter(({ share }) => share === 1).map(({ answer }) => answer);
    const partMarks = listed.filter(({ share }) => share < 1);
    return {
      questionId: (namesakes.get(looseId(name))?.length === 1 && name) || undefined,
      question: modelText(text, "the question", where) || undefined,
      references: [...new Set(full)],
      partMarks: partMarks.length > 0 ? partMarks : undefined,
      maximum: maximum && maximum > 0 ? maximum : undefined,
      type,
      rule,
      blanks: blanks?.length ? blanks : undefined,
    };
  });
}

/** A short or numerical question's answers as references, and its rule where they fall short of it. */
export function byRule(rule: AnswerRule): Pick<QuizQuestion, "answers" | "rule"> {
  const [unit] = rule.units?.find(([, multiplier]) => multiplier === 1) ?? [];
  const answers = rule.answers.map(({ text, share, tolerance }) => {
    const plain = withoutWildcards(text);
    return { answer: plain && withTolerance(plain, tolerance) + (unit ? ` ${unit}` : ""), share };
  });
  return { answers, rule: isStricter(rule) ? rule : undefined };
}

/** A matching question, with its right answer as Moodle's exports write it. */
export function matching(pairs: string[][]): Pick<QuizQuestion, "answers" | "type"> {
  const answer = pairs
    .filter(([stem]) => stem !== "")
    .map((pair) => pair.join(" -> "))
    .join("; ");
  return { type: "other", answers: [{ answer, share: 1 }] };
}

/** A number with its tolerance, as a mark scheme writes it. */
export function withTolerance(value: string | number, tolerance: number | undefined): string {
  return tolerance ? `${value} ± ${tolerance}` : String(value);
}

/** A range of numbers as its middle and its tolerance. */
export function centred(low: number, high: number): [middle: number, tolerance: number] {
  const exact = (value: number): number => Number(value.toPrecision(12));
  return [exact((low + high) / 2), exact((high - low) / 2)];
}
