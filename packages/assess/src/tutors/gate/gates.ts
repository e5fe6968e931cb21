import { option } from "@chalkmark/internal";
import { AssessError } from "../../engine/errors.ts";
import type { Summary } from "./summary.ts";

export interface Gate {
  dimension: string;
  tutor: string;
  minimum: number;
  share: number;
  passed: boolean;
}

/** The minimums by the models' own names. A gate that could never be tested is an error. */
export function resolveMinimums(
  given: readonly (readonly [string, number])[],
  dimensions: readonly { name: string; labels: readonly string[] }[],
): Map<string, number> {
  const minimums = new Map<string, number>();
  for (const [spelling, minimum] of given) {
    const found = dimensions.find(({ name }) => fold(name) === fold(spelling));
    if (!found) {
      const names = dimensions.map(({ name }) => name).join(", ");
      throw new AssessError(
        "bad-option",
        `${option("min")} names "${spelling}", but the dimensions assessed are: ${names}.`,
      );
    }
    if (!found.labels.includes("Yes")) {
      throw new AssessError(
        "bad-option",
        `${option("min")} counts the label Yes, which ${found.name} does not have.`,
      );
    }
    minimums.set(found.name, Math.max(minimum, minimums.get(found.name) ?? 0));
  }
  return minimums;
}

export function checkGates(minimums: ReadonlyMap<string, number>, { tutors }: Summary): Gate[] {
  return [...minimums].flatMap(([dimension, minimum]) =>
    tutors.map(({ tutor, dimensions }) => {
      const { share } = dimensions[dimension];
      return { dimension, tutor, minimum, share, passed: share >= minimum };
    }),
  );
}

function fold(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
