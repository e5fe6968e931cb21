import { createRandom } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { quadrants } from "../test/data.ts";
import {
  checkModel,
  fitBagging,
  fitBoosting,
  fitGaussianBayes,
  fitLogistic,
  LearnerError,
  predict,
} from "./index.ts";

const { features, labels } = quadrants(80);

test("a cyclic tree is refused", () => {
  const model = fitBoosting(features, labels, { rounds: 1 });
  model.children[0] = 0;
  expect(() => checkModel(model)).toThrow(/"children" points backwards/);
});

test("a changed model is refused, or predicts finite numbers", () => {
  const models = [
    fitBoosting(features, labels, { rounds: 2 }),
    fitBagging(features, labels, { trees: 2 }),
    fitLogistic(features, labels),
    fitGaussianBayes(features, labels),
  ];
  const odd = [-1, 0, 1, 2, 7, 1e9, 0.5, Number.NaN, Infinity, null, undefined, "x", [], {}];
  const random = createRandom(1);
  const any = <Item>(items: Item[]) => items[Math.floor(random() * items.length)];
  const outcomes = new Set<string>();
  for (let run = 0; run < 2000; run++) {
    const model = structuredClone(any(models)) as unknown as Record<string, unknown>;
    const field = any(Object.keys(model));
    const array = model[field] as unknown[];
    if (ArrayBuffer.isView(array) && random() < 0.8)
      array[Math.floor(random() * array.length)] = any(odd);
    else model[field] = any(odd);
    try {
      outcomes.add(
        `finite ${predict(checkModel(model), features.slice(0, 5)).flat().every(Number.isFinite)}`,
      );
    } catch (error) {
      outcomes.add(error instanceof LearnerError ? "refused" : String(error));
    }
  }
  expect(outcomes).toEqual(new Set(["refused", "finite true"]));
});
