import { readFileSync } from "node:fs";
import { createRandom, randomNormal, range, softmax } from "@chalkmark/internal";

/** Three classes, and a member for each strength. Strength 0 is noise; the others are calibrated. */
export function noisyMembers(rows: number, strengths: number[], seed = 0) {
  const random = createRandom(seed);
  const labels = range(rows).map((row) => row % 3);
  const members = strengths.map((strength) =>
    labels.map((gold) =>
      softmax(
        range(3).map(
          (label) => (strength || 1) * (randomNormal(random) + (label === gold ? strength : 0)),
        ),
      ),
    ),
  );
  return { members, labels };
}

export const reference = JSON.parse(
  readFileSync(new URL("../fixtures/reference.json", import.meta.url), "utf8"),
);
