import { type JobOptions, option } from "@chalkmark/internal";
import { AssessError } from "../../engine/errors.ts";
import type { Judge, JudgedAnswer, Passage, Readout } from "../../engine/judge.ts";
import type { FrozenDecoderSettings } from "../../engine/judge-member.ts";
import type { Context, Member, Predictor, Probabilities, Training } from "../../engine/member.ts";
import { applyProbe, fitProbe, type LinearProbe } from "../transformers/linear-probe.ts";
import { answerPassages, readWindows } from "./passages.ts";

interface DecoderState extends LinearProbe {
  /** The model and commit whose states the probe was fitted on. */
  backbone: string;
}

type LocalJudge = Required<Pick<Judge, "backbone" | "states">>;

/** A linear probe on the local judge's frozen states. The judge's cache serves every fold. */
export function frozenDecoderMember<Input>(
  passagesOf: (input: Input) => Passage[],
): Member<Input, FrozenDecoderSettings, DecoderState> {
  /** A long text's vector is the mean of its windows'. One that cannot be read has none. */
  async function vectorsOf(
    { states }: LocalJudge,
    readout: Readout,
    inputs: readonly Input[],
    { onProgress, signal }: JobOptions = {},
  ): Promise<(Float32Array | undefined)[]> {
    const texts = await readWindows(inputs.map(passagesOf), (passages) =>
      states(readout, passages, { onProgress, signal }),
    );
    return texts.map((windows) =>
      windows?.reduce((mean, next, count) =>
        mean.map((value, at) => value + (next[at] - value) / (count + 1)),
      ),
    );
  }

  return {
    async fit(
      { inputs, targets }: Training<Input>,
      settings: FrozenDecoderSettings,
      context: Context,
    ): Promise<DecoderState> {
      const judge = localJudge(context);
      const all = await vectorsOf(judge, settings.readout, inputs, context);
      const vectors = all.filter((vector) => vector !== undefined);
      if (vectors.length === 0) {
        const message = `The judge can read none of these rows: an answer needs a reference. Train without ${option("judge")}.`;
        throw new AssessError("bad-input", message);
      }
      const read = targets.map((target) => ({
        ...target,
        classes: target.classes.filter((_, row) => all[row]),
      }));
      return { backbone: judge.backbone, ...(await fitProbe(vectors, read, settings, context)) };
    },

    async open(
      state: DecoderState,
      { readout }: FrozenDecoderSettings,
      context: Context,
    ): Promise<Predictor<Input>> {
      const judge = localJudge(context, state.backbone);
      return {
        async predict(inputs: readonly Input[], job?: JobOptions): Promise<Probabilities[]> {
          const vectors = await vectorsOf(judge, readout, inputs, job);
          // The training rows' mean leaves the probe with its bias, and so with no opinion.
          return applyProbe(
            state,
            vectors.map((vector) => vector ?? state.means),
          );
        },
      };
    },
  };
}

function localJudge({ judge }: Context, wanted?: string): LocalJudge {
  const { backbone, states } = judge ?? {};
  if (backbone && states && backbone === (wanted ?? backbone)) return { backbone, states };
  throw new AssessError(
    "needs-judge",
    wanted
      ? `This model was trained with the local judge (${wanted}), and needs it: use ${option("judge", "local")}.`
      : `Training reads a judge's hidden states, which a server does not give. Use ${option("judge", "local")}.`,
  );
}

export const answerDecoderMember: Member<JudgedAnswer> = frozenDecoderMember(answerPassages);
