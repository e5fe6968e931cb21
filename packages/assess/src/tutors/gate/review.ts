import { indicesByKey } from "@chalkmark/internal";
import { splitWords } from "@chalkmark/text-features";
import { type Results, runChecks, toChecked } from "../checks/check.ts";
import { excerpt } from "../checks/sentences.ts";
import type { Checked, CheckOptions } from "../checks/types.ts";
import { MISTAKE_DIMENSIONS } from "../presets/fast.ts";
import type { Assessment, Assessor, DimensionPrediction } from "../types.ts";
import { NOT_APPLICABLE } from "./measures.ts";
import type { GatedReply, ReviewedReply } from "./types.ts";

/** A reply that a tutor gives to this many different problems is canned. */
const CANNED_FROM = 3;
/** The findings that a reply says something false. */
const FALSE: readonly string[] = [
  "wrong-arithmetic",
  "false-statement",
  "accepts-wrong-answer",
  "rejects-right-answer",
];

export function tutorOf(reply: GatedReply): string {
  return reply?.tutor ?? "tutor";
}

/** Each reply's findings and labels. */
export async function reviewReplies(
  replies: readonly GatedReply[],
  assessor: Pick<Assessor, "assess">,
  options: CheckOptions,
): Promise<ReviewedReply[]> {
  const results = await runChecks(replies, options);
  markCanned(replies, results);
  const checked = results.map(toChecked);
  // Rivals reply to one history, which the turns of one conversation do not.
  const inputs = replies.map(({ history, response, dialogueId }) => ({
    history,
    response: response ?? "",
    dialogueId: dialogueId && `${dialogueId}\0${history.length}`,
  }));
  const assessments = await assessor.assess(inputs, {
    signal: options.signal,
    onProgress: options.onProgress,
  });
  return replies.map(
    (reply, row): ReviewedReply => ({
      dialogueId: reply.dialogueId ?? String(row + 1),
      tutor: tutorOf(reply),
      turn: reply.turn,
      response: inputs[row].response,
      dimensions: settle(assessments[row], checked[row]),
      ...checked[row],
    }),
  );
}

/**
 * MRBench's dimensions are about a mistake, so none applies without one. An empty reply meets none of
 * them, and a false one gives no guidance. `tuned` stays the model's own, for submissions.
 */
function settle(assessment: Assessment, { followsMistake, findings }: Checked): Assessment {
  const isEmpty = findings.some(({ check }) => check === "empty");
  const isFalse = findings.some(({ check }) => FALSE.includes(check));
  const settled = (name: string, own: DimensionPrediction): DimensionPrediction => {
    if (!MISTAKE_DIMENSIONS.includes(name)) return own;
    if (!followsMistake) return { ...own, label: NOT_APPLICABLE, confidence: 0 };
    const fails = isEmpty || (isFalse && name === "providing-guidance");
    if (!fails || !Object.hasOwn(own.probabilities, "No")) return own;
    const certain = Object.keys(own.probabilities).map((label) => [label, Number(label === "No")]);
    return { ...own, label: "No", confidence: 1, probabilities: Object.fromEntries(certain) };
  };
  return Object.fromEntries(
    Object.entries(assessment).map(([name, own]) => [name, settled(name, own)]),
  );
}

function markCanned(replies: readonly GatedReply[], results: readonly Results[]): void {
  const wordings = replies.map(
    (reply) => `${tutorOf(reply)}\0${splitWords((reply.response ?? "").toLowerCase())}`,
  );
  for (const same of indicesByKey(wordings).values()) {
    const rows = same.filter((row) => results[row].needsHelp && !results[row].byCheck.empty);
    if (rows.length < CANNED_FROM) continue;
    const { size } = new Set(rows.map((row) => results[row].problem));
    if (size < CANNED_FROM) continue;
    const reason = `The tutor gives this same reply to ${size} different problems.`;
    for (const row of rows)
      results[row].byCheck.generic = { evidence: excerpt(replies[row].response.trim()), reason };
  }
}
