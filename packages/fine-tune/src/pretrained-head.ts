import type { Backbone, BuiltBackbone } from "@chalkmark/backbones";
import { dropout, linear, type Tensor } from "@chalkmark/onnx-grad";
import { badOption } from "./errors.ts";
import type { Head } from "./heads.ts";
import type { Settings } from "./settings.ts";

/**
 * Keeps the model's own classification head up to its last layer, and gives each of our heads a
 * last layer whose rows are copies of the pretrained ones. A class that has no counterpart, by
 * `pretrainedClasses` or by its name, starts at zero.
 */
export function pretrainedHeads(
  { config, source }: Backbone,
  built: BuiltBackbone,
  { settings, heads }: { settings: Settings; heads: readonly Head[] },
  names: readonly string[],
): Tensor[] {
  const { graph } = built.hidden;
  const before = graph.parameters.length;
  const { features } = built.pretrainedHead(); // [batch, width]
  const known = config.labels ?? [];
  const width = Number(features.shape[1]);
  const added = graph.parameters.slice(before);
  const [weights, biases] = [[known.length, width], [known.length]].map(
    (shape) =>
      added.findLast((parameter) => String(parameter.shape) === String(shape))?.origin.data,
  ) as (Float32Array | undefined)[];
  for (const [ours, theirs] of settings.pretrainedClasses) {
    if (!known.includes(theirs)) {
      throw badOption(
        "pretrainedClasses",
        `names "${theirs}", and ${source} has ${known.join(", ")}`,
      );
    }
    if (!heads.some(({ classes }) => classes.includes(ours))) {
      throw badOption("pretrainedClasses", `names "${ours}", which is not one of your classes`);
    }
  }
  const counterparts = new Map(settings.pretrainedClasses);
  return heads.map(({ classes }, head) => {
    const weight = new Float32Array(classes.length * width);
    const bias = new Float32Array(classes.length);
    for (const [row, label] of classes.entries()) {
      const from = known.indexOf(counterparts.get(label) ?? label);
      if (from < 0 || !weights) continue;
      weight.set(weights.subarray(from * width, (from + 1) * width), row * width);
      bias[row] = biases?.[from] ?? 0;
    }
    return linear(
      dropout(features, settings.dropout),
      graph.parameter(`${names[head]}.weight`, [classes.length, width], weight),
      graph.parameter(`${names[head]}.bias`, [classes.length], bias),
    );
  });
}
