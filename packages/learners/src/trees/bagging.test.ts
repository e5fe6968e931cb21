import { expect, test } from "vitest";
import { logLoss, reference } from "../../test/data.ts";
import { fitBagging, predict } from "../index.ts";

test("fits as closely as scikit-learn's bagged trees", () => {
  const { features, labels } = reference.sets.tall;
  const loss = logLoss(
    predict(fitBagging(features, labels, { trees: 200, maxDepth: 4 }), features),
    labels,
  );
  expect(Math.abs(loss / reference.baggedLoss - 1)).toBeLessThan(0.02);
});
