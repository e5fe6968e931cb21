// The entry point for browsers and other runtimes: nothing that it reaches imports from Node.
import { graderOf } from "./answers/grader.ts";
import { CORE_KINDS } from "./answers/kinds.ts";
import type { GraderModel } from "./answers/model.ts";
import type { LoadGraderOptions, OpenGrader } from "./answers/types.ts";
import { checkOptions } from "./engine/errors.ts";
import { withKinds } from "./engine/members.ts";
import { unpackModel } from "./engine/model-file.ts";

export type { Answer, AnswerInput, Grade, GradeOptions, OpenGrader } from "./answers/types.ts";
export { AssessError } from "./engine/errors.ts";
export type { Member } from "./engine/member.ts";

/**
 * Opens a `fast` grader, bundled or trained, from the bytes of its file.
 *
 * @example
 * const response = await fetch("/answers-fast.chalkmark");
 * const grader = await openGrader(new Uint8Array(await response.arrayBuffer()));
 */
export async function openGrader(
  bytes: Uint8Array,
  options: Pick<LoadGraderOptions, "judge" | "kinds" | "onNotice"> = {},
): Promise<OpenGrader> {
  checkOptions("openGrader", options, "judge kinds onNotice");
  return unpackModel(bytes, "answers", (model: GraderModel) =>
    graderOf(model, withKinds(CORE_KINDS, options.kinds), options),
  );
}
