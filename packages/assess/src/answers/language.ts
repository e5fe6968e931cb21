import { isForeign } from "@chalkmark/text-features";
import { BUNDLED, type GraderModel } from "./model.ts";
import type { Answer, Scenario } from "./types.ts";

/** Fewer rows than this share in another language teach nothing of it. */
const LEAST_SHARE = 0.1;
/** What is left of the members' say on a row that they cannot read. It keeps their ranking. */
const SAY = 0.05;

export function isMultilingual(rows: readonly Answer[]): boolean {
  const step = Math.ceil(rows.length / 500);
  const sample = rows.filter((_, row) => row % step === 0);
  return sample.filter((row) => isForeign(row)).length > LEAST_SHARE * sample.length;
}

/** The scenarios in which a model's panel reads nothing but English. */
export function englishOnly(model: GraderModel): Scenario[] {
  // Format 1 does not say, but it has the answers.
  const texts = model.graded.flatMap((set) => ("answers" in set ? set.answers : []));
  const own =
    model.multilingual ?? isMultilingual(texts.map((answer) => ({ references: [], answer })));
  const reads = (name: string): boolean =>
    name === BUNDLED ? model.bundled?.model.multilingual === true : own;
  return (["seen", "unseen"] as const).filter(
    (scenario) => !model.panels[scenario].members.some(reads),
  );
}

export function nearChance(probabilities: readonly number[]): number[] {
  return probabilities.map((each) => SAY * each + (1 - SAY) / probabilities.length);
}
