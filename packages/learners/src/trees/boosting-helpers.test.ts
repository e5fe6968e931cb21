import { range } from "@chalkmark/internal";
import { expect, onTestFinished, test, vi } from "vitest";
import { reference } from "../../test/data.ts";
import { fitBoosting } from "../index.ts";
import { toDense } from "../matrix.ts";
import { toTrainingSet } from "../training-set.ts";
import { toBins, toSample, usefulColumns } from "./bins.ts";
import { startHelpers } from "./boosting-helpers.ts";
import { toBoostingSettings } from "./boosting-options.ts";
import { classTreeGrower } from "./boosting-round.ts";

const { features, labels } = reference.sets.tall;

test("a helper takes over trees from a slow caller, and grows the very same ones", async () => {
  const set = toTrainingSet(features, labels, {});
  const [bins, settings] = [
    toBins(toDense(set.matrix), 64),
    toBoostingSettings({ minLeafRows: 3 }),
  ];
  const script = new URL("../../test/boosting-worker.mjs", import.meta.url);
  const helpers = startHelpers(1, { set, bins, settings }, script);
  onTestFinished(helpers.close);
  const [rows, slots] = [
    Int32Array.from(range(bins.rows)),
    new Int32Array(bins.entries.length + 1),
  ];
  const sample = toSample(bins, rows, usefulColumns(bins), slots);
  const logits = new Float64Array(bins.rows * set.classes).map((_, at) => Math.sin(at));
  const { size, grow } = classTreeGrower(set, bins, settings)(sample, logits);
  const alone = range(size).map(grow);

  const slowly = vi.fn((place: number) => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
    return grow(place);
  });
  await vi.waitUntil(
    () => {
      slowly.mockClear();
      expect(helpers.share(() => ({ size, grow: slowly }), sample, logits)).toEqual(alone);
      return slowly.mock.calls.length < size;
    },
    { timeout: 60_000 },
  );
}, 90_000);

// The sources have no built worker beside them, so here the helpers fail to start.
test("the model is the same where helpers cannot start, and the count is checked", () => {
  const options = { rounds: 5, rowFraction: 0.7, columnFraction: 0.7 };
  expect(fitBoosting(features, labels, { ...options, threads: 3 })).toEqual(
    fitBoosting(features, labels, options),
  );
  expect(() => fitBoosting(features, labels, { threads: 0 })).toThrow(/threads/);
});
