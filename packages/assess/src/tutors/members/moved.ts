import type { JobOptions } from "@chalkmark/internal";
import { checkModel } from "@chalkmark/learners";
import type { Context, Member, Predictor, Probabilities, Training } from "../../engine/member.ts";
import { fitRelevance, openRelevance, type RelevanceState } from "../features/relevance.ts";
import { problemOf } from "../features/turns.ts";
import type { TutorInput } from "../input.ts";

export interface MovedSettings {
  /**
   * The dimensions on which a reply that was moved to another dialogue deserves `No`. A reply is
   * taken for one more and more as its chance of belonging falls below the dimension's figure.
   */
  moved?: Readonly<Record<string, number>>;
}

interface WithRelevance {
  own: unknown;
  relevance: RelevanceState;
  /** For each target, the class of a moved reply, or -1, and the chance below which it counts. */
  targets: { no: number; below: number }[];
}

/** With fewer problems than this, too few words are known to tell a moved reply. */
const FEWEST_PROBLEMS = 50;
/** Teachers do set a simpler problem on purpose, so it is never certain that a reply was moved. */
const MOST_MOVED = 0.68;

/**
 * Every training reply was written for its own dialogue, so a member alone learns only style.
 * This gives it negatives: the same replies in other dialogues.
 */
export function withMovedReplies<Settings extends MovedSettings, State extends object>(
  member: Member<TutorInput, Settings, State>,
): Member<TutorInput, Settings, State | WithRelevance> {
  return {
    async fit(
      training: Training<TutorInput>,
      settings: Settings,
      context: Context,
    ): Promise<State | WithRelevance> {
      const own = await member.fit(training, settings, context);
      const limits = new Map(Object.entries(settings.moved ?? {}));
      const targets = training.targets.map(({ name, labels }) => ({
        no: limits.has(name) ? labels.indexOf("No") : -1,
        below: limits.get(name) ?? 0,
      }));
      if (targets.every(({ no }) => no < 0)) return own;
      const inputs = training.inputs.filter(({ history }) => history !== "");
      const problems = new Set(inputs.map(({ history }) => problemOf(history)));
      if (problems.size < FEWEST_PROBLEMS) return own;
      return { own, targets, relevance: fitRelevance(inputs, context.seed) };
    },

    async open(
      state: State | WithRelevance,
      settings: Settings,
      context: Context,
    ): Promise<Predictor<TutorInput>> {
      if (!("relevance" in state)) {
        return member.open(state as State, settings, context);
      }
      checkModel(state.relevance.trees);
      const own = await member.open(state.own as State, settings, context);
      const relevanceOf = openRelevance(state.relevance);
      return {
        async predict(inputs: readonly TutorInput[], job?: JobOptions): Promise<Probabilities[]> {
          const chances = relevanceOf(inputs).map(({ chance }, row) =>
            inputs[row].history === "" ? 1 : chance,
          );
          return (await own.predict(inputs, job)).map((rows, target) =>
            mix(rows, chances, state.targets[target]),
          );
        },
      };
    },
  };
}

function mix(
  rows: Probabilities,
  chances: readonly number[],
  { no, below }: WithRelevance["targets"][number],
): Probabilities {
  if (no < 0) return rows;
  return rows.map((own, row) => {
    const moved = MOST_MOVED * Math.max(0, 1 - chances[row] / below);
    return own.map((chance, label) => chance * (1 - moved) + (label === no ? moved : 0));
  });
}
