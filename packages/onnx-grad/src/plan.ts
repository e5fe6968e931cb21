import type { TensorData } from "./data.ts";
import { graphError, OnnxGradError } from "./errors.ts";
import { ancestorsOf, isParameter, nodeOf, type Tensor } from "./graph.ts";
import { productOf } from "./shape.ts";

/** Values for parameters, by name, in place of those that the graph was built with. */
export type Weights = ReadonlyMap<string, Float32Array>;

/** Gives what to compute in place of a tensor, or nothing to keep it. */
export type Rewrite = (tensor: Tensor) => Tensor | undefined;

/** The part of a graph that some outputs need. */
export interface Plan {
  outputs: Map<string, Tensor>;
  /** Each after its arguments. */
  tensors: Tensor[];
  /** The tensor that is computed for this one. */
  resolve: (tensor: Tensor) => Tensor;
}

export const withoutDropout: Rewrite = (tensor: Tensor): Tensor | undefined => tensor.atInference;

export function planOf(outputs: Iterable<readonly [string, Tensor]>, rewrite?: Rewrite): Plan {
  const resolved = new Map<Tensor, Tensor>();
  const resolve = (tensor: Tensor): Tensor => {
    const known = resolved.get(tensor);
    if (known) return known;
    const replacement = rewrite?.(tensor);
    const result = replacement ? resolve(replacement) : tensor;
    resolved.set(tensor, result);
    return result;
  };
  const roots = new Map([...outputs].map(([name, tensor]) => [name, resolve(tensor)]));
  const graphs = new Set([...roots.values()].map(({ graph }) => graph));
  if (graphs.size !== 1) throw graphError("outputs", "give at least one, all from the same graph");
  const parents = (tensor: Tensor): Tensor[] => nodeOf(tensor)?.inputs.map(resolve) ?? [];
  const needed = ancestorsOf([...roots.values()], parents);
  return {
    outputs: roots,
    tensors: rewrite ? inDependencyOrder(needed, parents) : needed,
    resolve,
  };
}

/** A replacement is newer than its users, so ids alone no longer give a valid order. */
function inDependencyOrder(
  tensors: readonly Tensor[],
  parents: (tensor: Tensor) => Tensor[],
): Tensor[] {
  const ordered = new Set<Tensor>();
  const visit = (tensor: Tensor): void => {
    if (ordered.has(tensor)) return;
    for (const parent of parents(tensor)) visit(parent);
    ordered.add(tensor);
  };
  for (const tensor of tensors) visit(tensor);
  return [...ordered];
}

/** The values of a constant or a parameter. */
export function dataOf(tensor: Tensor, weights?: Weights): TensorData | undefined {
  if (isParameter(tensor)) return weights?.get(tensor.origin.name) ?? tensor.origin.data;
  return tensor.origin.kind === "constant" ? tensor.origin.data : undefined;
}

/** A misspelt name would otherwise leave a parameter at its first values, unnoticed. */
export function checkWeights({ graph }: Tensor, weights: Weights = new Map()): void {
  const sizes = new Map(
    graph.parameters.map(({ origin, shape }) => [origin.name, productOf(shape)]),
  );
  for (const [name, values] of weights) {
    const size = sizes.get(name);
    if (size === values.length) continue;
    const reason =
      size === undefined ? "the graph has no such parameter" : `the parameter has ${size}`;
    throw new OnnxGradError(
      "bad-state",
      name,
      `${values.length} values were given for "${name}", but ${reason}.`,
    );
  }
}
