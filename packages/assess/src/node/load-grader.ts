import { graderOf } from "../answers/grader.ts";
import type { GraderModel } from "../answers/model.ts";
import type { Grader, LoadGraderOptions } from "../answers/types.ts";
import { checkOptions } from "../engine/errors.ts";
import { withKinds } from "../engine/members.ts";
import { unpackModel } from "../engine/model-file.ts";
import { ANSWER_KINDS } from "./answer-kinds.ts";
import { findBundledModel, readModel, writeModel } from "./model-file.ts";

/**
 * Opens a saved grader or, with no path, the bundled one.
 *
 * @example
 * const grader = await loadGrader();
 * const [grade] = await grader.grade([{ references: ["Ice floats."], answer: "Ice sinks." }]);
 * // { label: "contradictory", contradicted: ["floats"], … }
 */
export async function loadGrader(path?: string, options: LoadGraderOptions = {}): Promise<Grader> {
  checkOptions(
    "loadGrader",
    options,
    "preset encoder folder judge kinds device threads onNotice onProgress signal",
  );
  const open = (model: GraderModel): Promise<Grader> => savableGrader(model, options);
  const name = options.encoder === "multilingual" ? options.encoder : options.preset;
  return path === undefined ? readBundled(name, open) : readModel(path, "answers", open);
}

export async function readBundled<Opened>(
  preset: string | undefined,
  open: (model: GraderModel) => Promise<Opened>,
): Promise<Opened> {
  const bytes =
    (preset ?? "fast") === "fast" && (await import("./built-in-grader.ts")).builtInGrader;
  return bytes
    ? unpackModel(bytes, "answers", open)
    : readModel(findBundledModel("answers", preset), "answers", open);
}

export async function savableGrader(
  model: GraderModel,
  options: Omit<LoadGraderOptions, "preset">,
): Promise<Grader> {
  const grader = await graderOf(model, withKinds(ANSWER_KINDS, options.kinds), options);
  return { ...grader, save: (path: string): Promise<void> => writeModel(path, model) };
}
