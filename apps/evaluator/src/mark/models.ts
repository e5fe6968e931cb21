import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { loadGrader, openMeaningReader } from "@chalkmark/assess";
import { type Answer, cacheFolder } from "@chalkmark/corpora";
import type { ClassOptions } from "@chalkmark/marking";
import { isForeign } from "@chalkmark/text-features";
import type { Terminal } from "../shell/terminal.ts";
import type { MarkOptions, Warn } from "./options.ts";

/** The language of a class is judged by about this many of its answers. */
const SAMPLE: number = 60;

/** The grader and, with an encoder, the sentence vectors. They share a cache, so no answer is encoded twice. */
export async function openModels(
  options: MarkOptions,
  terminal: Terminal,
): Promise<Pick<ClassOptions, "grader" | "meanings">> {
  const { preset, encoder, device, threads } = options;
  const encodes = preset === "accurate" || encoder === "multilingual";
  const folder = encodes ? await folderFor(options, terminal) : undefined;
  // `suggestEncoder` says what another language means for marking.
  const onNotice = (notice: string): void => {
    if (!notice.includes("English")) terminal.note(notice);
  };
  const shared = { encoder, folder, device, threads, onNotice };
  const grader = await loadGrader(undefined, {
    ...terminal.job,
    ...shared,
    preset: encodes ? "accurate" : preset,
  });
  const meanings = encodes ? openMeaningReader(shared) : undefined;
  terminal.atEnd(() => Promise.all([grader.close(), meanings?.close()]));
  return { grader, meanings };
}

async function folderFor({ cache }: MarkOptions, terminal: Terminal): Promise<string> {
  if (cache) return join(dirname(cacheFolder()), "answers");
  const folder = await mkdtemp(join(tmpdir(), "chalkmark-"));
  terminal.atEnd(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export function suggestEncoder(
  answers: readonly Answer[],
  { encoder }: MarkOptions,
  warn: Warn,
): void {
  const step = Math.ceil(answers.length / SAMPLE);
  const sample = answers.filter((_, row) => row % step === 0);
  if (
    encoder === "multilingual" ||
    sample.filter((answer) => isForeign(answer)).length <= sample.length / 5
  )
    return;
  warn(
    "the text does not look like English, so the first suggestions are weak. Your marks teach it in any language. Add --encoder multilingual to read it for meaning too.",
  );
}
