import { breathe, type JobOptions } from "@chalkmark/internal";
import { AssessError } from "../../engine/errors.ts";
import type { Relevance } from "../features/relevance.ts";
import { cleanHistory, cleanText } from "../input.ts";
import { findWrongArithmetic } from "./arithmetic.ts";
import { type Dialogue, readDialogue } from "./dialogue.ts";
import { type CheckModels, loadCheckModels } from "./models.ts";
import { findReveal } from "./reveals.ts";
import { sentencesOf } from "./sentences.ts";
import { findTopicFault, isAnchored, quoted } from "./topic.ts";
import { CHECKS, type Check, type Checked, type Finding, type TutorReply } from "./types.ts";
import { findAcceptance, findRejection } from "./verdicts.ts";

/** What a program writes in place of a reply that it did not get. */
const PLACEHOLDER: RegExp =
  /^[^\p{L}\p{N}]*(?:null|undefined|none|nan|n\/a|object object)?[^\p{L}\p{N}]*$/iu;
/** A program's notice, in brackets or as an error, with nothing beside it. */
const NOTICE: RegExp = /^(?:\[[a-z _-]+\]|<[a-z _-]+>|(?:\w+ )?\w*error(?: \d+)?: [^?\n]*)$/i;
const BATCH = 200;

/**
 * Checks one reply, offline. It is sound as far as the checks can see when `findings` is empty.
 *
 * @example
 * const history = "Tutor: What is 3 × 4?\nStudent: 7";
 * const { findings } = await checkReply({ history, response: "It's 12.", expectedAnswer: "12" });
 * // [{ check: "reveals-answer", evidence: "It's 12.", reason: "It gives the answer, 12, …" }]
 */
export async function checkReply(reply: TutorReply): Promise<Checked> {
  return (await checkReplies([reply]))[0];
}

/** `checkReply` for each of many. No reply's result depends on another. */
export async function checkReplies(
  replies: readonly TutorReply[],
  { signal, onProgress }: JobOptions = {},
): Promise<Checked[]> {
  const models = await loadCheckModels();
  const checked: Checked[] = [];
  for (let start = 0; start < replies.length; start += BATCH) {
    if (start > 0) await breathe(signal);
    const batch = replies.slice(start, start + BATCH).map((one, at) => clean(one, start + at));
    // A tutor may draw on the worked solution too.
    const relevances = models.relevanceOf(
      batch.map(({ history, response, expectedAnswer = "" }) => ({
        history: `${history}\n${expectedAnswer}`,
        response,
      })),
    );
    const dialogues = new Map<string, Dialogue>();
    for (const [at, reply] of batch.entries()) {
      const key = `${reply.history}\0${reply.expectedAnswer}`;
      const dialogue =
        dialogues.get(key) ?? (await readDialogue(reply.history, reply.expectedAnswer));
      dialogues.set(key, dialogue);
      checked.push(await check(reply, dialogue, relevances[at], models));
    }
    onProgress?.({ stage: "Checking replies", done: checked.length, total: replies.length });
  }
  return checked;
}

async function check(
  { history, response, turn, refused }: TutorReply,
  dialogue: Dialogue,
  relevance: Relevance,
  { movesOf }: CheckModels,
): Promise<Checked> {
  const isBlind = history === "" && turn === undefined;
  const { standing, expected, problem, showsProblem } = dialogue;
  const followsMistake = isBlind || (standing !== "no-attempt" && standing !== "right");
  const skipped: Check[] = isBlind ? ["accepts-wrong-answer", "reveals-answer"] : [];
  if (isBlind || !expected) skipped.push("rejects-right-answer");
  if (followsMistake && !showsProblem) skipped.push("off-topic");
  if (PLACEHOLDER.test(response) || (NOTICE.test(response) && !isAnchored(relevance))) {
    const reason = refused ? "It is a refusal." : "It says nothing to the student.";
    const evidence = quoted(response) || "(no reply)";
    return { findings: [{ check: "empty", evidence, reason }], skipped, followsMistake };
  }
  const sentences = sentencesOf(response);
  const moves = movesOf(sentences, new Set(problem.toLowerCase().match(/\p{L}+/gu)));
  // "I can't do it for you, but look at the 3 boxes" is no refusal.
  const helps = isAnchored(relevance) && /\?|\b(?:but|let's|try)\b/i.test(response);
  const refusal = refused ? quoted(response) : helps ? undefined : moves.refuses;
  // After a greeting or a right answer, a tutor may well move on, or say no more than "Correct".
  const isFree =
    standing === "right"
      ? moves.confirms.length + moves.praises.length > 0
      : !followsMistake && !/\d/.test(problem);
  const topic =
    isBlind || isFree || refusal ? undefined : findTopicFault(response, relevance, dialogue);
  const findings = [
    found("unkind", moves.unkind, "It insults or belittles the student."),
    found("empty", refusal, "It is a refusal."),
    findAcceptance(sentences, moves, dialogue),
    findRejection(sentences, moves, dialogue),
    await findWrongArithmetic(sentences, dialogue),
    findReveal(sentences, dialogue),
    (topic?.check === "generic" ? followsMistake : showsProblem) ? topic : undefined,
  ];
  return { findings: inOrder(findings.flatMap((one) => one ?? [])), skipped, followsMistake };
}

export function inOrder(findings: readonly Finding[]): Finding[] {
  return findings.toSorted((a, b) => CHECKS.indexOf(a.check) - CHECKS.indexOf(b.check));
}

function found(check: Check, evidence: string | undefined, reason: string): Finding | undefined {
  return evidence === undefined ? undefined : { check, evidence, reason };
}

function clean(reply: TutorReply, row: number): TutorReply {
  const expected: unknown = reply?.expectedAnswer ?? "";
  if (typeof expected !== "string" && typeof expected !== "number") {
    throw new AssessError("bad-input", `Response ${row + 1} needs "expectedAnswer" as text.`);
  }
  return {
    ...reply,
    history: cleanHistory(reply?.history, row),
    response: cleanText(reply.response ?? "", "response", row),
    expectedAnswer: cleanHistory(String(expected), row),
  };
}
