import { pick } from "@chalkmark/internal";
import {
  add,
  crossEntropy,
  div,
  type Feeds,
  type Tensor,
  type TrainerOptions,
} from "@chalkmark/onnx-grad";
import { balancedWeights, type Target } from "./heads.ts";
import { HEAD_PARAMETERS, type Network } from "./network.ts";
import type { TrainingPlan } from "./plan.ts";

/** The loss, a mean over the heads, and AdamW's settings for each kind of parameter. */
export function objectiveOf({ graph, outputs }: Network, plan: TrainingPlan): TrainerOptions {
  const { settings } = plan.design;
  const losses = Object.values(outputs).map((logits, head): Tensor => {
    const balanced = settings.classWeights === "balanced";
    return crossEntropy(logits, graph.input(labelInput(head), "int32", ["batch"]), {
      classWeights: balanced ? balancedWeights(plan.targets[head], plan.split.train) : undefined,
      labelSmoothing: settings.labelSmoothing,
    });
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

export function labelFeeds(targets: readonly Target[], rows: readonly number[]): Feeds {
  return Object.fromEntries(
    targets.map(({ codes }, head) => [labelInput(head), pick(codes, rows)]),
  );
}

function labelInput(head: number): string {
  return `labels_${head}`;
}
