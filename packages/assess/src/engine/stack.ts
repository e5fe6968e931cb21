import type { Fold } from "@chalkmark/cv-splits";
import { fitMember } from "./fit.ts";
import type { Context, Member, Training } from "./member.ts";
import { inOrder, runTrials } from "./trial.ts";

/** A first-level model, whose outputs are features for a second. They need not be probabilities. */
export interface Stage<Input> {
  member: Member<Input>;
  settings?: unknown;
}

/** Fits the stages, and gives their outputs side by side for each row, from a fold that held it out. */
export async function fitStages<Input>(
  stages: readonly Stage<Input>[],
  training: Training<Input>,
  folds: readonly Fold[],
  { seed, signal }: Context,
): Promise<{ states: unknown[]; outputs: number[][] }> {
  const members = stages.map(({ settings }, at) => ({ name: `${at}`, kind: `${at}`, settings }));
  const kinds = new Map(
    stages.map(({ member }, at) => [`${at}`, async (): Promise<Member<Input>> => member]),
  );
  const context = { seed, signal };
  const states: unknown[] = [];
  for (const spec of members) states.push((await fitMember(kinds, spec, training, context)).state);
  const [trial] = await runTrials({ kinds, members, training, folds }, context);
  const outputs = inOrder(trial.rows).map((place) => trial.members.flatMap((all) => all[place]));
  return { states, outputs };
}

/** Reads inputs with fitted stages, and gives their outputs side by side. */
export async function openStages<Input>(
  stages: readonly Stage<Input>[],
  states: readonly unknown[],
  context: Context,
): Promise<(inputs: readonly Input[]) => Promise<number[][]>> {
  const predictors = await Promise.all(
    stages.map(({ member, settings }, at) => member.open(states[at], settings, context)),
  );
  return async (inputs: readonly Input[]): Promise<number[][]> => {
    const blocks = await Promise.all(predictors.map((predictor) => predictor.predict(inputs)));
    return inputs.map((_, row) => blocks.flatMap(([block]) => block[row]));
  };
}
