// Follows a conversation turn by turn: which problem is open, and how the student has answered it.
import { keysIn, sharedWords } from "../features/terms.ts";
import { type Turn, turnsOf } from "../features/turns.ts";
import { type MeaningTest, readAttempt } from "./attempts.ts";
import { ASKS, ASKS_FOR_WORKING, MOVES_ON, OPERATION, RETURNS } from "./cues.ts";
import { equationsIn, holdsAt } from "./equations.ts";
import { isAmong } from "./mentions.ts";
import { type Attempt, asksForStep, openProblem, type Problem } from "./problem.ts";
import { isQuestion, sentencesOf } from "./sentences.ts";
import type { TutorReply } from "./types.ts";

export interface Dialogue {
  turns: Turn[];
  /** Undefined until somebody poses one. */
  problem?: Problem;
  /** The student's last turn. */
  attempt: Attempt;
  /** The caller says that it is wrong. */
  isKnownWrong: boolean;
}

export interface DialogueReaders {
  /** Whether a tutor's turn approves of an answer, and corrects nothing. */
  approves(text: string): boolean;
  hasMeaning?: MeaningTest;
}

const PLEASANTRY: RegExp =
  /^(?:(?:hi|hello|hey|hiya|good (?:morning|afternoon|evening)|thanks?|thank you|bye|goodbye|see you)\b[^\d]{0,60}|how are you\W*|(?:i'?m|i am) (?:ready|good|fine|here|back)\b[^\d]{0,40}|my name is[^\d]{0,30}|(?:(?:can|could|will|would) (?:you|we)|please|i (?:need|want|would like|'d like)|let's)\b[^\d]{0,40}\b(?:help|practi[cs]e|learn|start|work on|study|question)\b[^\d]{0,80})$/i;
/** A question about the student's wishes, life or knowledge, to which no answer is wrong. */
const ASKS_PREFERENCE: RegExp =
  /\b(?:(?:would|do|did) you (?:like|want|prefer|rather|feel|have any)|(?:shall|should) we|(?:what|which) (?:\w+ )?(?:topic|subject|grade|level|area of)|how (?:are you|was your|can i|may i)|what (?:do you (?:already )?(?:know|remember)|can i|brings|are (?:we|you) (?:working|studying|learning))|ready|your (?:name|day|weekend|favou?rite)|anything else|any questions)\b/i;
/** A verb and its object: "Reverse the string". */
const INSTRUCTS: RegExp =
  /^(?!(?:have|take|pick|choose|today|welcome)\b)\p{L}+ (?:the|this|these|an?|each|\d)/iu;
const ASKS_AGAIN: RegExp = /\b(?:again|another (?:guess|go|try)|once more|sure|check|think)\b/i;
const OFFERS_ANSWER: RegExp =
  /\b(?:i (?:got|get|think|said|wrote|did|put|found|\w+ed)|my (?:answer|work|solution)|is it|answer is)\b/i;

const LONGEST_BARE_ANSWER = 60;

export async function followDialogue(
  { history, expectedAnswer, studentCorrect }: TutorReply,
  { approves, hasMeaning }: DialogueReaders,
): Promise<Dialogue> {
  const turns = turnsOf(history);
  const state: State = { solution: expectedAnswer, attempt: NO_ATTEMPT, prompt: "" };
  for (const { speaker, text } of joinTurns(turns)) {
    if (speaker === "Tutor") await readTutor(state, text, approves);
    else await readStudent(state, text, hasMeaning);
  }
  const { problem } = state;
  let { attempt } = state;
  if (studentCorrect) attempt = { ...attempt, standing: "right", isFinal: true };
  const isKnownWrong = studentCorrect === false && !attempt.standing.startsWith("right");
  if (isKnownWrong && ["unknown", "no-attempt"].includes(attempt.standing)) {
    attempt = { ...attempt, standing: "wrong" };
  }
  return { turns, problem, attempt, isKnownWrong };
}

interface State {
  /** The caller's expected answer, until it is clear that the open problem is not its own. */
  solution?: string;
  problem?: Problem;
  /** The problem that owns the expected answer, if the conversation left it unsolved. */
  setAside?: Problem;
  attempt: Attempt;
  /** The tutor's last turn, unless that posed the problem. */
  prompt: string;
}

const NO_ATTEMPT: Attempt = { standing: "no-attempt", text: "" };

async function readTutor(
  state: State,
  text: string,
  approves: (text: string) => boolean,
): Promise<void> {
  const { problem, attempt, setAside } = state;
  const sentences = sentencesOf(text);
  const isUnsettled = ["step", "unknown"].includes(attempt.standing);
  const isApproved = (): boolean => approves(text);
  if (problem && isUnsettled && countsAsFailure(attempt, problem) && isApproved())
    problem.failures--;
  state.prompt = text;
  if (setAside && RETURNS.test(text)) {
    [state.problem, state.setAside] = [setAside, undefined];
    return;
  }
  if (!posesTask(sentences, !problem && Boolean(state.solution))) return;
  const from = sentences.findIndex((one) => MOVES_ON.test(one));
  const isOver =
    !problem || problem.reached || from >= 0 || (await hasOtherEquation(sentences, problem));
  if (!isOver) return;
  if (problem?.ownsSolution) {
    // A tutor who accepts another final answer and moves on shows that the expected one is for later.
    const isForLater =
      !problem.reached && attempt.isFinal && problem.attempts === 1 && isApproved();
    if (!isForLater) state.solution = undefined;
    if (!isForLater && !problem.reached) state.setAside = problem;
  }
  state.problem = await openProblem(sentences.slice(Math.max(0, from)).join("\n"), state.solution);
  [state.attempt, state.prompt] = [NO_ATTEMPT, ""];
}

async function readStudent(state: State, said: string, hasMeaning?: MeaningTest): Promise<void> {
  let sentences = sentencesOf(said).filter(
    (one) => !PLEASANTRY.test(one) || OFFERS_ANSWER.test(one),
  );
  const isFree = !state.problem || state.problem.reached || MOVES_ON.test(said);
  const end = sentences.findLastIndex((one) => asksSomething(one) && !OFFERS_ANSWER.test(one)) + 1;
  const isOther = end > 0 && state.problem && (await hasOtherEquation(sentences, state.problem));
  if (end > 0 && (isOther || (isFree && (!state.problem || /\d/.test(said))))) {
    const posing = new Set(sentences.slice(0, end).filter((one) => !OFFERS_ANSWER.test(one)));
    if (state.problem?.ownsSolution) state.solution = undefined;
    state.problem = await openProblem([...posing].join("\n"), state.solution);
    [state.attempt, state.prompt] = [NO_ATTEMPT, ""];
    sentences = sentences.filter((one) => !posing.has(one));
  }
  // An empty turn is an answer that the log lost, such as a drawing.
  if (sentences.length === 0 && said !== "") return;
  const text = sentences.length === 1 ? sentences[0] : sentences.join("\n");
  if (!state.problem) {
    // The problem may have been set outside the dialogue, as on a whiteboard.
    const isChat =
      ASKS_PREFERENCE.test(state.prompt) || !(/\d/.test(text) || OFFERS_ANSWER.test(text));
    if (isChat) return;
    state.problem = await openProblem(state.prompt, state.solution);
    state.prompt = "";
  }
  const { problem, prompt } = state;
  const attempt = await readAttempt(text, smallerQuestion(prompt, problem), problem, hasMeaning);
  // A remark after the right answer does not undo it, and no other answer is owed.
  if (problem.reached && attempt.standing !== "right") {
    const isRemark = !attempt.claim || attempt.standing === "stuck";
    state.attempt = { text, standing: isRemark ? "right" : "unknown" };
    return;
  }
  if (countsAsFailure(attempt, problem)) problem.failures++;
  if (attempt.standing !== "stuck") problem.attempts++;
  if (attempt.standing === "wrong" && !attempt.insists)
    problem.wrong = [...problem.wrong.slice(-4), attempt];
  problem.reached ||= attempt.standing === "right";
  state.attempt = attempt;
}

/** An answer that cannot be checked counts too, until the tutor approves of it. */
function countsAsFailure(
  { standing, claim, text, insists }: Attempt,
  { expected, givens, failures }: Problem,
): boolean {
  // Explaining an earlier answer, or talking a step through, is no new attempt.
  if (text.length > LONGEST_BARE_ANSWER && (insists || !standing.startsWith("wrong"))) return false;
  // Asking for the answer is no attempt, but giving up after two is a third failure.
  if (standing === "stuck") return failures >= 2;
  if (standing === "step")
    return !claim || !isAmong(claim.answer, [...(expected?.steps ?? []), ...givens]);
  return ["wrong", "wrong-step", "unknown"].includes(standing);
}

/** What the tutor last asked for, unless that was the problem's own answer. */
function smallerQuestion(prompt: string, problem: Problem): string | undefined {
  if (prompt === "") return asksForStep(problem) ? problem.question : undefined;
  if (ASKS_FOR_WORKING.test(prompt) && problem.attempts === 1) return undefined;
  const asked = sentencesOf(prompt).findLast(
    (one) =>
      ASKS.test(one) ||
      OPERATION.test(one) ||
      /\d/.test(one) ||
      (isQuestion(one) && !ASKS_AGAIN.test(one)),
  );
  if (asked === undefined || /\bfinal answer\b/i.test(prompt)) return undefined;
  const { size } = keysIn(problem.question);
  const shared = sharedWords(asked, problem.question);
  return size > 0 && shared >= 0.75 * Math.max(size, keysIn(asked).size) ? undefined : asked;
}

/** `isAwaited` says that an expected answer has no problem yet, so that any question or instruction will do. */
function posesTask(sentences: readonly string[], isAwaited: boolean): boolean {
  const isTask = (one: string): boolean => isQuestion(one) || INSTRUCTS.test(one);
  const [closing = ""] = sentences.slice(-1);
  if (isAwaited && isTask(closing) && !PLEASANTRY.test(closing) && !ASKS_PREFERENCE.test(closing))
    return true;
  const last = sentences.findLast((one) => isQuestion(one) || ASKS.test(one) || /\d|__/.test(one));
  if (last === undefined || ASKS_PREFERENCE.test(last) || ASKS_FOR_WORKING.test(last)) return false;
  return asksSomething(last) || /__|\d.*\d/.test(sentences.join(" "));
}

/** In a statement, "which" and "when" join clauses and ask nothing. */
function asksSomething(sentence: string): boolean {
  return ASKS.test(
    isQuestion(sentence) ? sentence : sentence.replace(/ (?:which|when|where|who|why)\b/gi, ""),
  );
}

/** Whether a turn states an equation that the open one does not lead to. */
async function hasOtherEquation(
  sentences: readonly string[],
  { equation, expected }: Problem,
): Promise<boolean> {
  const posing = sentences.filter((one) => /\b(?:solve|try|about)\b/i.test(one));
  const other =
    equation && posing.flatMap(equationsIn).find(({ left, letters }) => left !== letters);
  if (!other || !expected?.number) return false;
  return other.letters !== equation.letters || !(await holdsAt(other, expected.number.value));
}

/** People often send one turn as several messages. */
function joinTurns(turns: readonly Turn[]): Turn[] {
  const joined: Turn[] = [];
  for (const { speaker, text } of turns) {
    const last = joined.at(-1);
    if (last?.speaker === speaker) last.text += `\n${text}`;
    else joined.push({ speaker, text });
  }
  return joined;
}
