import { AnswerError } from "@chalkmark/assess";
import { UsageError } from "../shell/usage-error.ts";

/** The library names a faulty answer by its place in a list. A person needs its file and row. */
export function atRow(error: unknown, placeOf: (index: number) => string): unknown {
  if (!(error instanceof AnswerError)) return error;
  return new UsageError(`${placeOf(error.index)}: the answer ${error.problem}.`);
}
