import { normaliseText } from "@chalkmark/text-features";
import { AssessError } from "../engine/errors.ts";
import type { Answer, AnswerInput } from "./types.ts";

const LONGEST_TEXT = 100_000;
const LONGEST_REFERENCE = 10_000;
const MOST_REFERENCES = 100;

/** One answer that cannot be read. `index` is its place in the list, from 0. */
export class AnswerError extends AssessError {
  readonly index: number;
  readonly problem: string;

  constructor(code: string, index: number, problem: string) {
    super(code, `Answer ${index + 1} ${problem}.`);
    this.index = index;
    this.problem = problem;
  }
}

export function hasReference({ references }: Pick<AnswerInput, "references">): boolean {
  return references[0] !== "";
}

/** A row as members read it. Where it has no reference answer, it gets an empty one. */
export function checkAnswer(row: Answer, index: number): Omit<AnswerInput, "questionKey"> {
  const fault = (code: string, problem: string): AssessError =>
    new AnswerError(code, index, problem);
  const text = (field: string, value: unknown, limit = LONGEST_TEXT): string => {
    if (typeof value === "number") return String(value);
    if (typeof value !== "string") throw fault("bad-input", `needs text as its ${field}`);
    if (value.length <= limit) return value;
    throw fault(
      "too-long",
      `has ${value.length} characters in its ${field}, and the limit is ${limit}`,
    );
  };
  if (!Array.isArray(row?.references))
    throw fault("bad-input", 'needs "references", a list of right answers');
  const references = row.references
    .map((each) => text("reference", each, LONGEST_REFERENCE))
    .filter((each) => normaliseText(each) !== "");
  if (references.length > MOST_REFERENCES) {
    throw fault(
      "too-long",
      `has ${references.length} reference answers, and the limit is ${MOST_REFERENCES}`,
    );
  }
  // An empty cell may come as null. A missing field is more likely a misspelt name.
  const answer = text('"answer"', row.answer === null ? "" : row.answer);
  return {
    question: text("question", row.question ?? ""),
    references: references.length > 0 ? references : [""],
    answer,
  };
}
