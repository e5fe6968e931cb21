import { expect, test } from "vitest";
import { nameRuns } from "./run-names.ts";

test.each([
  [
    ["runs/ets.csv", "runs/v1.2.jsonl.gz"],
    ["ets", "v1.2"],
  ],
  [
    ["a/out/predictions.csv", "b/out/predictions.csv"],
    ["a", "b"],
  ],
  [
    ["old/ets.csv", "new/ets.csv", "new/cu.csv"],
    ["old/ets", "new/ets", "cu"],
  ],
  [
    ["ets-5way.csv", "ets-3way.csv", "5-way/cu.csv", "celi/sra-2way.csv", "comet/2way.csv"],
    ["ets", "cu", "sra", "comet"],
  ],
])("%j are %j", (paths, names) => {
  expect(nameRuns(paths).map(({ name }) => name)).toEqual(names);
});
