import type { Context, Member, Predictor, Probabilities, Training } from "../engine/member.ts";
import { singleTarget } from "../engine/members.ts";
import { ANSWER_KINDS } from "../node/answer-kinds.ts";
import { readBundled } from "../node/load-grader.ts";
import type { Scheme } from "./labels.ts";
import { type GraderModel, openModel } from "./model.ts";
import { fitTranslation, type Translation, translate } from "./translation.ts";
import type { AnswerInput } from "./types.ts";

/** The bundled grader as a member of one training run. It learns what its labels are in the user's. */
export interface Blend {
  model: GraderModel;
  member: Member<AnswerInput, unknown, Translation>;
}

/** Has the bundled grader read all the inputs once, for every fold to share. */
export function consultBundled(
  preset: string,
  inputs: readonly AnswerInput[],
  scheme: Scheme,
  context: Context,
): Promise<Blend> {
  return readBundled(preset === "accurate" ? preset : "fast", async (model) => {
    const opened = await openModel(model, ANSWER_KINDS, context);
    const predictions = await opened.predict(inputs, context).finally(opened.close);
    const known = new Map(inputs.map((input, row) => [input, predictions[row].probabilities]));
    const fiveWay = (some: readonly AnswerInput[]): Probabilities =>
      some.map((input) => known.get(input) as number[]);
    const member = {
      fit: async (training: Training<AnswerInput>): Promise<Translation> =>
        fitTranslation(scheme, fiveWay(training.inputs), training.targets[0].classes),
      open: async (translation: Translation): Promise<Predictor<AnswerInput>> =>
        singleTarget((some) => translate(fiveWay(some), translation)),
    };
    return { model, member };
  });
}
