import { applyCombiner, type Combiner, checkCombiner } from "@chalkmark/ensemble-optimize";
import { indicesByKey, type JobOptions, pick } from "@chalkmark/internal";
import type { Context, MemberKinds, Predictor, Probabilities } from "../engine/member.ts";
import { openMember } from "../engine/members.ts";
import type { StoredModel } from "../engine/model-file.ts";
import { GradedAnswers, type GradedSet } from "./graded-answers.ts";
import type { Scheme } from "./labels.ts";
import type { KnownQuestion } from "./questions.ts";
import { type Translation, translate } from "./translation.ts";
import type { AnswerInput, Scenario } from "./types.ts";

/** The name under which the bundled grader takes part in a blend. */
export const BUNDLED = "bundled";

/** The members that grade one scenario, and how their probabilities are joined. */
export interface Ensemble {
  members: string[];
  combiner: Combiner;
}

/** A grader as its file holds it. */
export interface GraderModel extends StoredModel, Scheme {
  plain: boolean;
  panels: Record<Scenario, Ensemble>;
  /** Whether its members have learnt from text that is not English. */
  multilingual?: boolean;
  /** Empty in a bundled grader, to which every question is unseen. */
  questions: KnownQuestion[];
  graded: GradedSet[];
  /** A copy of the bundled grader, so that a later release changes no grade. */
  bundled?: { model: GraderModel; translation: Translation };
}

/** One answer's probabilities before any rule. */
export interface MemberPrediction {
  probabilities: number[];
  byMember: [name: string, probabilities: number[]][];
}

/** A stored grader's members, ready to predict. */
export interface OpenModel {
  graded: GradedAnswers;
  predict(inputs: readonly AnswerInput[], job?: JobOptions): Promise<MemberPrediction[]>;
  close(): Promise<void>;
}

export async function openModel(
  model: GraderModel,
  kinds: MemberKinds<AnswerInput>,
  context: Context,
): Promise<OpenModel> {
  const byName = await openEachMember(model, kinds, context);
  for (const { members, combiner } of [model.panels.seen, model.panels.unseen]) {
    checkCombiner(combiner);
    if (!members.every((name) => byName.has(name)))
      throw new TypeError("a combiner names a missing member");
  }
  const graded = new GradedAnswers(model.graded);
  return {
    graded,
    async predict(inputs: readonly AnswerInput[], job?: JobOptions): Promise<MemberPrediction[]> {
      const predictions = new Array<MemberPrediction>(inputs.length);
      const scenarios = inputs.map((input): Scenario => (graded.setOf(input) ? "seen" : "unseen"));
      for (const [scenario, rows] of indicesByKey(scenarios)) {
        const { members: names, combiner } = model.panels[scenario];
        const members: Probabilities[] = [];
        for (const name of names) {
          const member = byName.get(name) as Predictor<AnswerInput>;
          members.push((await member.predict(pick(inputs, rows), job))[0]);
        }
        for (const [at, probabilities] of applyCombiner(combiner, { members }).entries()) {
          predictions[rows[at]] = {
            probabilities,
            byMember: names.map((name, member) => [name, members[member][at]]),
          };
        }
      }
      return predictions;
    },
    async close(): Promise<void> {
      for (const member of byName.values()) await member.close?.();
    },
  };
}

async function openEachMember(
  { members, bundled }: GraderModel,
  kinds: MemberKinds<AnswerInput>,
  context: Context,
): Promise<Map<string, Predictor<AnswerInput>>> {
  const byName = new Map<string, Predictor<AnswerInput>>();
  for (const member of members) byName.set(member.name, await openMember(kinds, member, context));
  if (bundled) {
    const { predict, close } = await openModel(bundled.model, kinds, context);
    byName.set(BUNDLED, {
      async predict(inputs: readonly AnswerInput[], job?: JobOptions): Promise<Probabilities[]> {
        const fiveWay = (await predict(inputs, job)).map(({ probabilities }) => probabilities);
        return [translate(fiveWay, bundled.translation)];
      },
      close,
    });
  }
  return byName;
}
