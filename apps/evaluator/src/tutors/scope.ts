import { looksEnglish } from "@chalkmark/text-features";
import { counted } from "../shell/text-table.ts";

const MRBENCH: string = "English replies to a student's mistake in maths";
const SAMPLE: number = 200;

/** What the models can be trusted with. */
export function scopeOf({ bundled }: { bundled: boolean }): string {
  return bundled
    ? `These models are for ${MRBENCH}. Their labels mean little for other subjects or languages.`
    : `These models know only dialogues like those they were trained on (for MRBench, ${MRBENCH}).`;
}

export function trainedWarnings(trainedOn: number, total: number): string[] {
  const rows = `${trainedOn} of these ${counted(total, "response")}`;
  return trainedOn > 0
    ? [`the model was trained on ${rows}, so its results on them flatter it.`]
    : [];
}

/** A warning for the bundled models and the checks, where a tenth of an even sample of texts is not English. */
export function languageWarnings(texts: readonly string[]): string[] {
  const step = Math.ceil(texts.length / SAMPLE);
  const sample = texts.filter((_, at) => at % step === 0).map((text) => text.slice(0, 1000));
  const foreign = sample.filter((text) => !looksEnglish(text)).length;
  if (foreign < sample.length / 10 && looksEnglish(sample.join("\n"))) return [];
  return ["Some of the text does not look like English, the only language that the models know."];
}
