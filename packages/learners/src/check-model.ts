import { LearnerError } from "./errors.ts";
import type { GaussianModel, Model, TreeModel } from "./model.ts";

/**
 * Checks a model that came from a file, so that `predict` can neither hang nor give NaN.
 * Returns the same value, typed.
 *
 * @example
 * const model = checkModel(stored.model); // or throws a LearnerError that names the bad field
 */
export function checkModel(value: unknown): Model {
  demand(typeof value === "object" && value !== null, "model", "is not an object");
  const model = value as Model;
  demand(["linear", "gaussian", "trees"].includes(model.kind), "kind", "is unknown");
  demand(Number.isInteger(model.columns) && model.columns >= 0, "columns", "is not a count");
  demand(Number.isInteger(model.classes) && model.classes > 0, "classes", "is not a count");
  checkArray(model, "bias", Float32Array, model.classes);
  if (model.kind === "trees") checkTrees(model);
  else if (model.kind === "gaussian") checkGaussian(model);
  else checkArray(model, "weights", Float32Array, model.columns * model.classes);
  return model;
}

function checkGaussian(model: GaussianModel): void {
  checkArray(model, "means", Float64Array, model.columns * model.classes);
  checkArray(model, "variances", Float64Array, model.columns * model.classes);
  demand(
    model.variances.every((variance) => variance > 0),
    "variances",
    "must be above 0",
  );
}

function checkTrees(model: TreeModel): void {
  const { classes, leafWidth, roots, splitColumns, children, leafValues } = model;
  demand(["logits", "probabilities"].includes(model.output), "output", "is unknown");
  demand(leafWidth === 1 || leafWidth === classes, "leafWidth", "is neither 1 nor all classes");
  checkArray(model, "roots", Int32Array);
  checkArray(model, "firstClasses", Int32Array, roots.length);
  checkArray(model, "splitColumns", Int32Array);
  const nodes = splitColumns.length;
  checkArray(model, "thresholds", Float32Array, nodes);
  checkArray(model, "children", Int32Array, nodes);
  checkArray(model, "leafValues", Float32Array);
  checkArray(model, "importance", Float32Array, model.columns);
  const within = (index: number, width: number, length: number): boolean =>
    index >= 0 && index + width <= length;
  demand(
    roots.every((root) => within(root, 1, nodes)),
    "roots",
    "names a missing node",
  );
  const classesExist = model.firstClasses.every((first) => within(first, leafWidth, classes));
  demand(classesExist, "firstClasses", "names a missing class");
  splitColumns.forEach((column, node) => {
    demand(column < model.columns, "splitColumns", "names a missing column");
    const child = children[node];
    const leadsOn =
      column < 0 ? within(child, leafWidth, leafValues.length) : child > node && child + 1 < nodes;
    demand(leadsOn, "children", "points backwards or outside the model");
  });
}

function checkArray<Owner extends Model>(
  model: Owner,
  field: keyof Owner & string,
  type: typeof Int32Array | typeof Float32Array | typeof Float64Array,
  length?: number,
): void {
  const array = model[field] as Float64Array;
  demand(array?.[Symbol.toStringTag] === type.name, field, `is not a ${type.name}`);
  demand(array.length === (length ?? array.length), field, `should hold ${length} values`);
  let finite = true;
  for (let at = 0; at < array.length; at++) finite &&= Number.isFinite(array[at]);
  demand(finite, field, "holds a value that is not finite");
}

function demand(holds: boolean, field: string, fault: string): void {
  if (holds) return;
  throw new LearnerError("bad-model", field, `The model is damaged: "${field}" ${fault}.`);
}
