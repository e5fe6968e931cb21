import { textTable } from "../shell/text-table.ts";
import {
  CHECK_NOTE,
  COMPARISON_NOTE,
  checkTable,
  comparisonTable,
  listing,
  responseTable,
  SHARE_NOTE,
  tutorTable,
} from "./tables.ts";
import { type AssessRun, examplesOf, headline, untested } from "./verdict.ts";

const EXAMPLES = 3;

/** The verdict comes last, where a person at a terminal or a CI log looks first. */
export function assessText(
  run: AssessRun,
  listed: boolean,
  terminal: { interactive: boolean },
): string {
  const { verdict, scope, isGate } = run;
  const failures = verdict.gates
    .filter(({ passed }) => !passed)
    .map((gate) => [gate.message, ...examplesOf(gate, verdict, EXAMPLES)].join("\n  "));
  return [
    listed ? listing(responseTable(verdict), terminal) : "",
    `${SHARE_NOTE}\n${textTable(tutorTable(verdict))}`,
    verdict.comparisons.length > 0
      ? `${COMPARISON_NOTE}\n${textTable(comparisonTable(verdict))}`
      : "",
    `${CHECK_NOTE}\n${textTable(checkTable(verdict))}`,
    [...untested(run), scope].join("\n"),
    ...failures,
    `${headline(run)}.${isGate || verdict.passed ? "" : " --gate enforces it."}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
