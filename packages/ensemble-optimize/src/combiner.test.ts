import { argmax, createRandom, isChalkmarkError } from "@chalkmark/internal";
import { logLoss, score } from "@chalkmark/metrics-sra";
import { expect, test } from "vitest";
import { noisyMembers, reference } from "../test/ensembles.ts";
import { applyCombiner, type CombinerOptions, checkCombiner, fitCombiner } from "./index.ts";

const data = noisyMembers(120, [2, 0]);

test.each(["geometric", "arithmetic"] as const)(
  "%s weights reach SciPy's least loss",
  (pooling) => {
    const combiner = fitCombiner(reference, { method: "log-loss", pooling });
    expect(logLoss(reference.labels, applyCombiner(combiner, reference))).toBeCloseTo(
      reference[pooling],
      3,
    );
  },
);

test.each(["geometric", "arithmetic"] as const)(
  "%s thresholds rescue a class that never wins",
  (pooling) => {
    const timid = {
      members: [
        [
          [0.8, 0.2],
          [0.75, 0.25],
          [0.6, 0.4],
        ],
      ],
      labels: [0, 0, 1],
    };
    const f1 = (thresholds: boolean) => {
      const combiner = fitCombiner(timid, { method: "macro-f1", pooling, thresholds, trials: 40 });
      return score(timid.labels, applyCombiner(combiner, timid).map(argmax)).macroF1;
    };
    expect([f1(false), f1(true)]).toEqual([0.4, 1]);
  },
);

test.each(["logistic", "depth-wise"] as const)(
  "a %s stacker credits the feature that holds the label",
  (learner) => {
    const told = {
      ...noisyMembers(120, [0]),
      features: data.labels.map((label) => [7, 1000 * label]),
    };
    const combiner = fitCombiner(told, { method: "stack", learner, boosting: { rounds: 10 } });
    if (combiner.kind !== "stack") throw new Error("not a stacker");
    expect(combiner.importance.features[0]).toBeCloseTo(0, 6);
    expect(combiner.importance.features[1]).toBeGreaterThan(0.6);
    expect(() => applyCombiner(combiner, { members: told.members })).toThrow(
      /2 extra features, but got 0/,
    );
  },
);

test("only confident unlabelled rows change the fit", () => {
  const { members } = noisyMembers(60, [2, 0], 1);
  const fit = (unlabelled?: CombinerOptions["unlabelled"]) =>
    fitCombiner(data, { method: "stack", unlabelled });
  expect(fit({ members, threshold: 1 })).toEqual(fit());
  expect(fit({ members, threshold: 0.6 })).not.toEqual(fit());
});

test("names bad input", () => {
  const fit = (members: number[][][], labels: number[]) => () =>
    fitCombiner({ members, labels }, { method: "mean" });
  expect(fit([[[0.5, Number.NaN]]], [0])).toThrow(/Member 0, row 0 holds NaN/);
  expect(fit([[[1, 0]], []], [0])).toThrow(/members\[1\] has 0 rows/);
  expect(fit([[[1, 0]]], [2])).toThrow(/label 2/);
  expect(() =>
    applyCombiner(fitCombiner(data, { method: "mean" }), { members: [[[1, 0]]] }),
  ).toThrow(/2 members and 3 classes/);
});

test("a stored combiner predicts the same, and a changed one is refused or stays finite", () => {
  const combiner = fitCombiner(data, {
    method: "vote",
    voters: [{ method: "stack" }, { method: "log-loss" }],
  });
  expect(applyCombiner(checkCombiner(structuredClone(combiner)), data)).toEqual(
    applyCombiner(combiner, data),
  );
  const random = createRandom(1);
  const any = <Item>(items: Item[]) => items[Math.floor(random() * items.length)];
  const outcomes = new Set<string>();
  for (let run = 0; run < 500; run++) {
    const changed = structuredClone(combiner);
    let owner = changed as unknown as Record<string, unknown>;
    let field = any(Object.keys(owner));
    while (
      typeof owner[field] === "object" &&
      Object.keys(owner[field] as object).length > 0 &&
      random() < 0.8
    ) {
      owner = owner[field] as Record<string, unknown>;
      field = any(Object.keys(owner));
    }
    owner[field] = any([-1, 0, 2, Number.NaN, null, "x", []]);
    try {
      outcomes.add(
        `finite ${applyCombiner(checkCombiner(changed), noisyMembers(3, [1, 1]))
          .flat()
          .every(Number.isFinite)}`,
      );
    } catch (error) {
      outcomes.add(isChalkmarkError(error) ? "refused" : String(error));
    }
  }
  expect(outcomes).toEqual(new Set(["refused", "finite true"]));
});

test("a voting booster stops early on the validation rows", () => {
  const trees = (labels: number[]) => {
    const voters = [{ method: "stack", learner: "depth-wise", boosting: { rounds: 8 } }] as const;
    const combiner = fitCombiner(data, { method: "vote", voters, validation: { ...data, labels } });
    return (combiner as { voters: { model: { roots: Int32Array } }[] }).voters[0].model.roots
      .length;
  };
  expect([trees(data.labels), trees(data.labels.map((label) => (label + 1) % 3))]).toEqual([24, 0]);
});
