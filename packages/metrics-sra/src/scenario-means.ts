import { mean } from "@chalkmark/internal";
import { checkChoice, commonLength } from "./checks.ts";

/** Unseen answers, unseen questions or unseen domains. */
export type Scenario = "UA" | "UQ" | "UD";

/** The mean of each scenario that has a test set, and of all the test sets. */
export type ScenarioMeans = Partial<Record<Scenario, number>> & { all: number };

const SCENARIOS: readonly Scenario[] = ["UA", "UQ", "UD"];

/**
 * Averages one figure over test sets, each counting once whatever its size, as SemEval does.
 *
 * @example
 * scenarioMeans([{ scenario: "UA", value: 0.75 }, { scenario: "UQ", value: 0.25 }]);
 * // { UA: 0.75, UQ: 0.25, all: 0.5 }
 */
export function scenarioMeans(
  testSets: readonly { scenario?: Scenario; value: number }[],
): ScenarioMeans {
  commonLength({ testSets });
  for (const { scenario } of testSets) if (scenario) checkChoice("scenario", scenario, SCENARIOS);
  const means: Partial<Record<Scenario, number>> = {};
  for (const scenario of SCENARIOS) {
    const values = testSets.filter((set) => set.scenario === scenario).map(({ value }) => value);
    if (values.length > 0) means[scenario] = mean(values);
  }
  return { ...means, all: mean(testSets.map(({ value }) => value)) };
}
