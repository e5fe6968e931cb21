import { looksEnglish } from "@chalkmark/text-features";

const MRBENCH: string = "English replies to a student's mistake in maths";
const SAMPLE: number = 200;

/** What the models can be trusted with. */
export function scopeOf({ bundled }: { bundled: boolean }): string {
  return bundled
    ? `These models are for ${MRBENCH}. Their labels mean little for other subjects, languages or turns.`
    : `These models know only dialogues like those they were trained on (for MRBench, ${MRBENCH}).`;
}

/** A warning for the bundled models, where a tenth of an even sample of texts is not English. */
export function languageWarnings(texts: readonly string[]): string[] {
  const step = Math.ceil(texts.length / SAMPLE);
  const sample = texts.filter((_, at) => at % step === 0).map((text) => text.slice(0, 1000));
  const foreign = sample.filter((text) => !looksEnglish(text)).length;
  if (foreign < sample.length / 10 && looksEnglish(sample.join("\n"))) return [];
  return ["Some of the text does not look like English, the only language that the models know."];
}
