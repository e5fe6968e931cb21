import { pick, range } from "@chalkmark/internal";
import {
  type BoostingOptions,
  checkModel,
  fitBoosting,
  predict,
  type TreeModel,
} from "@chalkmark/learners";
import type { Context, Member, Predictor, Probabilities, Training } from "../../engine/member.ts";
import { labelledRows } from "../../engine/training.ts";
import { type MeasureSet, measure } from "../features/measures.ts";
import type { TutorInput } from "../input.ts";
import { type MovedSettings, withMovedReplies } from "./moved.ts";

export interface TreeSettings extends MovedSettings {
  measures: readonly MeasureSet[];
  boosting: BoostingOptions;
  /** With this many other responses to its dialogue, a response is also compared with them. */
  rivals?: number;
}

/** For one target: trees for a response alone, and for one among rivals where training had some. */
interface Forests {
  alone: TreeModel;
  amongRivals?: TreeModel;
}

/** Boosted trees on a response's measures. */
const forests: Member<TutorInput, TreeSettings, Forests[]> = {
  async fit(
    { inputs, targets }: Training<TutorInput>,
    settings: TreeSettings,
    { seed }: Context,
  ): Promise<Forests[]> {
    return targets.map((target) => {
      const options = { ...settings.boosting, classes: target.labels.length, seed };
      const fit = (rows: number[], sets: readonly MeasureSet[]): TreeModel =>
        fitBoosting(measure(pick(inputs, rows), sets), pick(target.classes, rows), options);
      const rows = labelledRows(target);
      const rivalled = rows.filter((row) => hasRivals(inputs[row], settings));
      const alone = fit(rows, settings.measures);
      if (2 * rivalled.length < rows.length) return { alone };
      return { alone, amongRivals: fit(rivalled, [...settings.measures, "rivals"]) };
    });
  },

  async open(state: Forests[], settings: TreeSettings): Promise<Predictor<TutorInput>> {
    for (const { alone, amongRivals = alone } of state) {
      checkModel(alone);
      checkModel(amongRivals);
    }
    return {
      async predict(inputs: readonly TutorInput[]): Promise<Probabilities[]> {
        const rows = range(inputs.length).filter((at) => hasRivals(inputs[at], settings));
        const own = measure(inputs, settings.measures);
        const compared = measure(pick(inputs, rows), [...settings.measures, "rivals"]);
        return state.map(({ alone, amongRivals }) => {
          const probabilities = predict(alone, own);
          const better = amongRivals ? predict(amongRivals, compared) : [];
          for (const [at, row] of better.entries()) probabilities[rows[at]] = row;
          return probabilities;
        });
      },
    };
  },
};

export const treeMember: Member<TutorInput, TreeSettings> = withMovedReplies(forests);

function hasRivals({ others }: TutorInput, { rivals }: TreeSettings): boolean {
  return rivals !== undefined && others.length >= rivals;
}
