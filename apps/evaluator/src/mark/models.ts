import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadGrader, type MeaningOptions, openMeaningReader } from "@chalkmark/assess";
import type { Answer } from "@chalkmark/corpora";
import type { JobOptions } from "@chalkmark/internal";
import type { ClassOptions } from "@chalkmark/marking";
import { isForeign } from "@chalkmark/text-features";
import { answerCache, judgeOf } from "../shell/judge.ts";
import type { Terminal } from "../shell/terminal.ts";
import type { MarkOptions, Warn } from "./options.ts";

/** The language of a class is judged by about this many of its answers. */
const SAMPLE: number = 60;

type ClassModels = Pick<ClassOptions, "grader" | "meanings" | "judge">;
type Choice = Pick<MarkOptions, "preset" | "encoder">;

export function encodes({ preset, encoder }: Choice): boolean {
  return preset === "accurate" || encoder === "multilingual";
}

/** The grader and, with an encoder, the sentence vectors. They share `folder`, so no answer is encoded twice. */
export async function loadClassModels(
  options: Choice & MeaningOptions & JobOptions,
): Promise<ClassModels & { close(): Promise<unknown> }> {
  const { encoder, folder, device, threads, onNotice, signal, onProgress } = options;
  const shared = { encoder, folder, device, threads, onNotice };
  const preset = encodes(options) ? "accurate" : options.preset;
  const grader = await loadGrader(undefined, { ...shared, preset, signal, onProgress });
  const meanings = encodes(options) ? openMeaningReader(shared) : undefined;
  return { grader, meanings, close: () => Promise.all([grader.close(), meanings?.close()]) };
}

export async function openModels(options: MarkOptions, terminal: Terminal): Promise<ClassModels> {
  const folder = encodes(options) ? await folderFor(options, terminal) : undefined;
  // `suggestEncoder` says what another language means for marking.
  const onNotice = (notice: string, code?: string): void => {
    if (code !== "not-english") terminal.note(notice);
  };
  const { close, ...models } = await loadClassModels({
    ...options,
    ...terminal.job,
    folder,
    onNotice,
  });
  terminal.atEnd(close);
  return { ...models, judge: await judgeOf(options, terminal) };
}

async function folderFor({ cache }: MarkOptions, terminal: Terminal): Promise<string> {
  if (cache) return answerCache();
  const folder = await mkdtemp(join(tmpdir(), "chalkmark-"));
  terminal.atEnd(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export function suggestEncoder(
  answers: readonly Answer[],
  { encoder, judge }: MarkOptions,
  warn: Warn,
): void {
  const step = Math.ceil(answers.length / SAMPLE);
  const sample = answers.filter((_, row) => row % step === 0);
  if (
    encoder === "multilingual" ||
    judge !== undefined ||
    sample.filter((answer) => isForeign(answer)).length <= sample.length / 5
  )
    return;
  warn(
    "the text does not look like English, so the first suggestions are weak. Your marks teach it in any language. Add --encoder multilingual to read it for meaning too.",
  );
}
