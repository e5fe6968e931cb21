import { indicesByKey, type JobOptions } from "@chalkmark/internal";
import { checkReplies, inOrder } from "../checks/check.ts";
import { quoted } from "../checks/topic.ts";
import type { Checked, Finding } from "../checks/types.ts";
import { problemOf } from "../features/turns.ts";
import { cleanHistory } from "../input.ts";
import { MISTAKE_DIMENSIONS } from "../presets/fast.ts";
import type { Assessment, Assessor, DimensionPrediction } from "../types.ts";
import { NOT_APPLICABLE } from "./measures.ts";
import type { GatedReply, ReviewedReply } from "./types.ts";

/** A reply that a tutor gives to this many different problems is canned. */
const CANNED_FROM = 3;

export function tutorOf(reply: GatedReply): string {
  return reply?.tutor ?? "tutor";
}

/** Each reply's findings and labels. */
export async function reviewReplies(
  replies: readonly GatedReply[],
  assessor: Pick<Assessor, "assess">,
  job: JobOptions,
): Promise<ReviewedReply[]> {
  const checked = await checkReplies(replies, job);
  // Rivals reply to one history, which the turns of one conversation do not.
  const inputs = replies.map(({ history, response, dialogueId }) => ({
    history,
    response: response ?? "",
    dialogueId: dialogueId && `${dialogueId}\0${history.length}`,
  }));
  const assessments = await assessor.assess(inputs, job);
  const responses = replies.map(
    (reply, row): ReviewedReply => ({
      dialogueId: reply.dialogueId ?? String(row + 1),
      tutor: tutorOf(reply),
      turn: reply.turn,
      response: inputs[row].response,
      dimensions: settle(assessments[row], checked[row]),
      ...checked[row],
    }),
  );
  findCanned(replies, responses);
  return responses;
}

/** MRBench's dimensions are about a mistake: none applies without one, and no reply meets none. */
function settle(assessment: Assessment, { followsMistake, findings }: Checked): Assessment {
  const isEmpty = findings.some(({ check }) => check === "empty");
  if (followsMistake && !isEmpty) return assessment;
  const settled = (own: DimensionPrediction): DimensionPrediction => {
    if (!followsMistake) return { ...own, label: NOT_APPLICABLE, confidence: 0 };
    if (!Object.hasOwn(own.probabilities, "No")) return own;
    const certain = Object.keys(own.probabilities).map((label) => [label, Number(label === "No")]);
    return { label: "No", tuned: "No", confidence: 1, probabilities: Object.fromEntries(certain) };
  };
  return Object.fromEntries(
    Object.entries(assessment).map(([name, own]) => [
      name,
      MISTAKE_DIMENSIONS.includes(name) ? settled(own) : own,
    ]),
  );
}

function findCanned(replies: readonly GatedReply[], responses: ReviewedReply[]): void {
  const wordings = responses.map(
    ({ tutor, response }) => `${tutor}\0${response.toLowerCase().match(/[\p{L}\p{N}]+/gu)}`,
  );
  for (const same of indicesByKey(wordings).values()) {
    const rows = same.filter((row) => responses[row].followsMistake);
    if (rows.length < CANNED_FROM) continue;
    const { size } = new Set(rows.map((row) => problemOf(cleanHistory(replies[row].history, row))));
    if (size < CANNED_FROM) continue;
    for (const reviewed of rows.map((row) => responses[row])) {
      const { findings, response } = reviewed;
      if (findings.some(({ check }) => check === "empty")) continue;
      const reason = `The tutor gives this same reply to ${size} different problems.`;
      const canned: Finding = { check: "generic", evidence: quoted(response.trim()), reason };
      reviewed.findings = inOrder([...findings.filter(({ check }) => check !== "generic"), canned]);
    }
  }
}
