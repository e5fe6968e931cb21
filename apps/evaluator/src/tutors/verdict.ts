import {
  CHECKS,
  type Check,
  type Finding,
  type Gate,
  type TutorReply,
  type Verdict,
} from "@chalkmark/assess";
import { sum } from "@chalkmark/internal";
import { printableLine } from "../shell/printable.ts";
import { counted } from "../shell/text-table.ts";

/** All that the terminal, the report and the summaries show of a run of `assess`. */
export interface AssessRun {
  name: string;
  scope: string;
  warnings: readonly string[];
  verdict: Verdict;
  /** Whether the verdict decides the exit status. */
  isGate: boolean;
  replies: readonly TutorReply[];
}

const LONGEST_QUOTED = 200;

export function headline({
  verdict: { passed, tutors, gates, responses },
  isGate,
}: AssessRun): string {
  const failing = new Set(gates.filter((gate) => !gate.passed).map(({ tutor }) => tutor)).size;
  const share = `${failing} of ${counted(tutors.length, "tutor")}`;
  if (!passed) return isGate ? `The gate failed for ${share}` : `A gate would fail for ${share}`;
  const { length } = responses.filter(({ skipped }) => skipped.includes("accepts-wrong-answer"));
  const gap = `, but right and wrong were not checked in ${length} of ${responses.length} replies`;
  return `${isGate ? "The gate passed" : "Every tutor is within the checks' limits"}${length > responses.length / 2 ? gap : ""}`;
}

/** What was not tested. A check that ran on none of a tutor's replies is among the unchecked. */
export function untested({ verdict: { skipped, unchecked, tutors } }: AssessRun): string[] {
  const checksOf = new Map(tutors.map(({ tutor, checks }) => [tutor, checks]));
  const demands = skipped.filter(
    ({ tutor, check = "", maximum }) => maximum === undefined || checksOf.get(tutor)?.[check].n,
  );
  return [...unchecked, ...demands.map(({ message }) => `Skipped: ${message}`)];
}

export function findingText({ check, evidence, reason }: Finding): string {
  return `${check}: "${printableLine(evidence, LONGEST_QUOTED)}" ${reason}`;
}

/** Some of the replies that failed a gate, each in a line, beside the baseline's where it has one. */
export function examplesOf(gate: Gate, { responses }: Verdict, most: number): string[] {
  const quote = (row: number): string =>
    `"${printableLine(responses[row].response, LONGEST_QUOTED)}"`;
  const lines = gate.replies.slice(0, most).map((row, at) => {
    const { dialogueId, turn, findings } = responses[row];
    const finding = findings.find(({ check }) => check === gate.check);
    const before = gate.worse?.[at]?.before;
    const fault = finding
      ? `"${printableLine(finding.evidence, LONGEST_QUOTED)}" ${finding.reason}`
      : quote(row);
    const was = before === undefined ? "" : ` Before, ${gate.baseline} said ${quote(before)}`;
    return `${placeOf(dialogueId, turn)}: ${fault}${was}`;
  });
  const rest = gate.replies.length - lines.length;
  return rest > 0 ? [...lines, `… and ${rest} more`] : lines;
}

export function placeOf(dialogueId: string, turn?: number): string {
  return `Dialogue ${printableLine(dialogueId, 60)}${turn === undefined ? "" : `, turn ${turn}`}`;
}

/** The rows of the worst replies. Each failed gate gives its gravest in turn, so that all are shown. */
export function worstReplies({ responses, gates }: Verdict, most: number): number[] {
  const gravity = responses.map(({ findings }) =>
    sum(findings.map(({ check }) => 2 ** (CHECKS.length - CHECKS.indexOf(check as Check)))),
  );
  const gravest = (rows: readonly number[]): number[] =>
    rows.toSorted((one, other) => gravity[other] - gravity[one]).slice(0, most);
  const queues = gates.filter(({ passed }) => !passed).map(({ replies }) => gravest(replies));
  const rounds = Array.from({ length: most }, (_, at) => queues.flatMap((rows) => rows[at] ?? []));
  const others = gravest([...responses.keys()].filter((row) => gravity[row] > 0));
  return [...new Set([...rounds.flatMap(gravest), ...others])].slice(0, most);
}
