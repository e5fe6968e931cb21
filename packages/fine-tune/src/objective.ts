import { pick, sum } from "@chalkmark/internal";
import {
  add,
  crossEntropy,
  div,
  type Feeds,
  mul,
  type Tensor,
  type TrainerOptions,
} from "@chalkmark/onnx-grad";
import { balancedWeights } from "./heads.ts";
import { HEAD_PARAMETERS, type Network } from "./network.ts";
import type { TrainingPlan } from "./plan.ts";

/** The loss, a mean over the heads, and AdamW's settings for each kind of parameter. */
export function objectiveOf({ graph, outputs }: Network, plan: TrainingPlan): TrainerOptions {
  const { settings } = plan.design;
  const weights = classWeightsOf(plan);
  const losses = Object.values(outputs).map((logits, head): Tensor => {
    const labels = graph.input(`labels_${head}`, "int32", [logits.shape[0]]);
    const loss = crossEntropy(logits, labels, {
      classWeights: settings.classWeights === "balanced" ? weights[head] : undefined,
      labelSmoothing: settings.labelSmoothing,
    });
    return mul(loss, graph.input(`scale_${head}`, "float32", []));
  });
  // Biases, norms and GeM's exponent are the parameters with one axis.
  const vectors = graph.parameters.filter(({ shape }) => shape.length < 2);
  const undecayed = new Set(vectors.map(({ origin }) => origin.name));
  return {
    loss: div(
      losses.reduce((total, loss) => add(total, loss)),
      losses.length,
    ),
    outputs,
    learningRate: settings.learningRate,
    weightDecay: settings.weightDecay,
    groups: [
      { match: (name: string): boolean => undecayed.has(name), weightDecay: 0 },
      { match: HEAD_PARAMETERS, learningRate: settings.headLearningRate },
    ],
    clipNorm: settings.clip,
    sparseRows: settings.embeddings === "used",
    seed: settings.seed,
  };
}

/**
 * The labels of a piece of a batch. A head's loss is a mean by class weight over its labelled rows,
 * and pieces are joined by their numbers of rows: the scale makes up the difference.
 */
export function labelFeeder(
  plan: TrainingPlan,
): (piece: readonly number[], batch: readonly number[]) => Feeds {
  const weights = classWeightsOf(plan);
  return (piece: readonly number[], batch: readonly number[]): Feeds =>
    Object.fromEntries(
      plan.targets.flatMap(({ codes }, head) => {
        const [own, whole] = [piece, batch].map(
          (rows) => sum(rows.map((row) => weights[head][codes[row]] ?? 0)) / rows.length,
        );
        return [
          [`labels_${head}`, pick(codes, piece)],
          [`scale_${head}`, [whole === 0 ? 1 : own / whole]],
        ];
      }),
    );
}

function classWeightsOf({ design, targets, split }: TrainingPlan): number[][] {
  return targets.map((target) =>
    design.settings.classWeights === "balanced"
      ? balancedWeights(target, split.train)
      : target.classes.map(() => 1),
  );
}
