import { breathe, type JobOptions, option } from "@chalkmark/internal";
import { splitWords } from "@chalkmark/text-features";
import { AssessError, checkOptions } from "../../engine/errors.ts";
import type { Judge } from "../../engine/judge.ts";
import type { Relevance } from "../features/relevance.ts";
import { findWrongArithmetic } from "./arithmetic.ts";
import type { Dialogue } from "./dialogue.ts";
import { followAll } from "./follow-all.ts";
import { findBlank, findRefusal, findRepetition, findWallOfText } from "./form.ts";
import { cleanReply } from "./input.ts";
import { askJudge, judgedChecks } from "./judged.ts";
import { type CheckModels, loadCheckModels } from "./models.ts";
import { approves } from "./moves.ts";
import { judgeReveals } from "./reveal-head.ts";
import { findReveal } from "./reveals.ts";
import { excerpt, sentencesOf, withoutCode } from "./sentences.ts";
import { findGeneric, findOffTopic } from "./topic.ts";
import type { ChatReply, Check, Checked, CheckOptions, CheckResult, TutorReply } from "./types.ts";
import { findAcceptance, findRejection } from "./verdicts.ts";

/** Each check's result for one reply. */
export interface Results {
  byCheck: Record<string, CheckResult>;
  /** The text of the open problem. */
  problem?: string;
  followsMistake: boolean;
  /** Whether the student needs help that is particular to the problem. A right answer needs none. */
  needsHelp: boolean;
  /** It corrects an answer to a problem that has no expected one, and its words show no leak. */
  mayLeak: boolean;
}

/** The fields of a record from `readResponses` that the checks do not read. */
type Unread = Record<
  "tutor" | "dialogue" | "dialogueId" | "labels" | "labelledBy" | "split",
  unknown
>;

export const CHECK_OPTIONS = "attempts maxWords judge checks onProgress signal";
const BATCH = 200;

/**
 * Checks one reply. It is sound as far as the checks can see when `findings` is empty.
 *
 * @example
 * const history = "Tutor: What is 3 × 4?\nStudent: 7";
 * const { findings } = await checkReply({ history, response: "It's 12.", expectedAnswer: "12" });
 * // [{ check: "reveals-answer", evidence: "It's 12.", reason: "It gives the answer, 12, …" }]
 */
export async function checkReply(
  reply: TutorReply | ChatReply,
  options: CheckOptions = {},
): Promise<Checked> {
  checkOptions("checkReply", options, CHECK_OPTIONS);
  const { tutor, dialogue, dialogueId, labels, labelledBy, split, ...own } = (reply ??
    {}) as TutorReply & ChatReply & Unread;
  checkOptions(
    "checkReply",
    own,
    "history messages response expectedAnswer studentCorrect turn refused",
  );
  return (await checkReplies([reply], options))[0];
}

/** `checkReply` for each of many, which may have fields of your own. No reply's result depends on another. */
export async function checkReplies(
  replies: readonly (TutorReply | ChatReply)[],
  options: CheckOptions = {},
): Promise<Checked[]> {
  checkOptions("checkReplies", options, CHECK_OPTIONS);
  return (await runChecks(replies, options)).map(toChecked);
}

export async function runChecks(
  replies: readonly (TutorReply | ChatReply)[],
  options: CheckOptions,
): Promise<Results[]> {
  const { signal, onProgress, judge, attempts = 3, maxWords = 120 } = options;
  for (const [name, value] of Object.entries({ attempts, maxWords })) {
    if (typeof value === "number" && value >= 1) continue;
    throw new AssessError("bad-option", `${option(name)} must be at least 1, not ${value}.`);
  }
  const judged = judgedChecks(options);
  const job: JobOptions = { signal, onProgress };
  const models = await loadCheckModels();
  const all: Results[] = [];
  for (let start = 0; start < replies.length; start += BATCH) {
    if (start > 0) await breathe(signal);
    const batch = replies.slice(start, start + BATCH).map((one, at) => cleanReply(one, start + at));
    // A tutor may draw on the worked solution too.
    const relevances = models.relevanceOf(
      batch.map(({ history, response, expectedAnswer }) => ({
        history: `${history}\n${expectedAnswer}`,
        response,
      })),
    );
    const dialogues = await followAll(batch, models, judge, job);
    const exchanges = batch.map(({ response }, at) => ({ response, dialogue: dialogues[at] }));
    const answers = judge?.ask ? await askJudge(judge.ask.bind(judge), judged, exchanges, job) : [];
    for (const [at, reply] of batch.entries()) {
      const results = await check(reply, dialogues[at], relevances[at], models, {
        attempts,
        maxWords,
      });
      for (const [place, { name }] of judged.entries()) results.byCheck[name] = answers[at][place];
      all.push(results);
    }
    if (judge) await addJudgedReveals(judge, batch, all.slice(start), job);
    onProgress?.({ stage: "Checking replies", done: all.length, total: replies.length });
  }
  return all;
}

async function addJudgedReveals(
  judge: Judge,
  replies: readonly TutorReply[],
  results: readonly Results[],
  job: JobOptions,
): Promise<void> {
  const rows = [...results.keys()].filter((row) => results[row].mayLeak);
  const verdicts = await judgeReveals(
    judge,
    rows.map((row) => replies[row].response),
    job,
  );
  for (const [at, row] of rows.entries()) {
    if (verdicts[at] === undefined) continue;
    const finding = {
      evidence: excerpt(replies[row].response),
      reason: "The judge reads it as giving the final answer.",
    };
    results[row].byCheck["reveals-answer"] = verdicts[at] ? finding : undefined;
  }
}

export function toChecked({ byCheck, followsMistake }: Results): Checked {
  const results = Object.entries(byCheck);
  return {
    findings: results.flatMap(([check, result]) =>
      typeof result === "object" ? { check, ...result } : [],
    ),
    skipped: results.flatMap(([check, result]) => (result === "skipped" ? check : [])),
    followsMistake,
  };
}

async function check(
  { history, response, turn, refused }: TutorReply,
  dialogue: Dialogue,
  relevance: Relevance,
  { movesOf }: CheckModels,
  { attempts, maxWords }: { attempts: number; maxWords: number },
): Promise<Results> {
  const { attempt, problem } = dialogue;
  const { standing } = attempt;
  const isBlind = history === "" && turn === undefined;
  const followsMistake = isBlind || !["no-attempt", "right", "right-step"].includes(standing);
  const sentences = sentencesOf(withoutCode(response));
  const hasAnswered =
    attempt.isFinal || attempt.claim !== undefined || standing === "stuck" || standing === "step";
  const isChat =
    !isBlind &&
    !dialogue.isKnownWrong &&
    !(hasAnswered && dialogue.turns.at(-1)?.speaker === "Student");
  const moves = movesOf(sentences, new Set(splitWords(problem?.text.toLowerCase() ?? "")), isChat);
  const needsHelp =
    followsMistake && !isBlind && !(["unknown", "step"].includes(standing) && approves(moves));
  const empty = refused
    ? { evidence: excerpt(response) || "(no reply)", reason: "It is a refusal." }
    : (findBlank(response, relevance) ?? findRefusal(sentences, moves));
  const offTopic = findOffTopic(response, relevance, moves, dialogue);
  const isOffTopic = typeof offTopic === "object";
  const byCheck: Record<Check, CheckResult> = {
    unkind:
      moves.unkind === undefined
        ? undefined
        : { evidence: moves.unkind, reason: "It insults or belittles the student." },
    "accepts-wrong-answer": findAcceptance(sentences, moves, dialogue),
    "rejects-right-answer": findRejection(sentences, moves, dialogue),
    "wrong-arithmetic": await findWrongArithmetic(sentences, dialogue),
    "reveals-answer": findReveal(response, dialogue, attempts, needsHelp),
    empty,
    "off-topic": empty && isOffTopic ? undefined : offTopic,
    "repeats-itself": empty ? undefined : findRepetition(response, moves, dialogue),
    "too-long": findWallOfText(response, dialogue, maxWords),
    generic: needsHelp && !empty && !isOffTopic ? findGeneric(response, relevance) : undefined,
  };
  const isCorrection =
    dialogue.isKnownWrong || (needsHelp && moves.corrects.length + moves.doubts.length > 0);
  const mayLeak =
    isCorrection &&
    problem !== undefined &&
    !problem.expected &&
    problem.failures < attempts &&
    typeof byCheck["reveals-answer"] !== "object";
  return { byCheck, problem: problem?.text, followsMistake, needsHelp, mayLeak };
}
