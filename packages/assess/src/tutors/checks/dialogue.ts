import { compareValues } from "@chalkmark/answer-values";
import { type Turn, turnsOf } from "../features/turns.ts";
import { type Claim, claimOf } from "./claims.ts";
import { type Expected, readExpected } from "./expected.ts";
import { isAmong, isSameValue, type Mention, mentionsIn } from "./mentions.ts";
import { isQuestion, sentencesOf } from "./sentences.ts";

/** Where the student stands when the tutor replies. */
export type Standing =
  /** Nothing but greetings, thanks or the problem itself. */
  | "no-attempt"
  /** The last turn holds no answer: "I don't know". */
  | "stuck"
  | "right"
  | "wrong"
  /** An answer to a smaller question of the tutor's, which may well be right. */
  | "step"
  | "unsure";

export interface Dialogue {
  turns: Turn[];
  /** The turns that pose the problem, and the sentence that asks it. */
  problem: string;
  question: string;
  givens: Mention[];
  expected?: Expected;
  standing: Standing;
  /** Whether the student has come to the expected answer at any time. */
  reached: boolean;
  /** The student's last turn, and the number that it ends in. */
  said: string;
  claim?: Claim;
  /** Whether that turn answers a smaller question of the tutor's, and whether others came before it. */
  afterQuestion: boolean;
  isFirst: boolean;
  /** False where the problem was set outside the dialogue, as on a whiteboard. */
  showsProblem: boolean;
}

const PLEASANTRY: RegExp =
  /^(?:(?:hi|hello|hey|hiya|good (?:morning|afternoon|evening)|thanks?|thank you|bye|goodbye|see you)\b[^\d]{0,60}|how are you\W*|(?:i'?m|i am) (?:ready|good|fine|here|back)\b[^\d]{0,40}|my name is[^\d]{0,30}|(?:(?:can|could|will|would) (?:you|we)|please|i (?:need|want|would like|'d like)|let's)\b[^\d]{0,40}\b(?:help|practi[cs]e|learn|start|work on|study|question)\b[^\d]{0,80})$/i;
const STUCK: RegExp =
  /\b(?:(?:do ?n[o']?t|do not) (?:know|get|understand)|idk|no idea|not sure|stuck|confused|lost|help|hint|give up|tell me the answer)\b/i;
const ASSENT: RegExp = /^(?:ok(?:ay)?|oh|sure|great|cool|got it|i see|(?:that )?makes sense|\W)*$/i;
const ASKS: RegExp =
  /\b(?:what|how (?:many|much|long|far|old|do)|which|solve|find|calculate|simplify|work out)\b/i;
const ATTEMPT: RegExp =
  /\b(?:i (?:got|get|think|said|wrote|did|put|found|\w+ed)|my (?:answer|work|solution)|is it|answer is)\b/i;

export async function readDialogue(history: string, solution?: string): Promise<Dialogue> {
  const turns = turnsOf(history);
  const { problem, attempts } = splitProblem(turns);
  const posed = sentencesOf(problem);
  const givens = posed.flatMap(mentionsIn);
  const question = posed.findLast((one) => isQuestion(one) || ASKS.test(one)) ?? posed.at(-1) ?? "";
  const expected = solution?.trim() ? readExpected(solution, givens) : undefined;
  const judged: { claim?: Claim; standing: Standing }[] = [];
  for (const { text, afterQuestion } of attempts) {
    const claim = claimOf(text, givens);
    const standing = await judge(text, claim, expected, question);
    const [first] = judged.flatMap((one) => one.claim ?? []);
    const isRepeat = first && claim && isSameValue(first.answer, claim.answer);
    // A worked solution shows which answers to a smaller question are wrong.
    const isAstray =
      claim &&
      expected?.steps.length &&
      !isAmong(claim.answer, [...expected.steps, ...givens]) &&
      !judged.some((one) => one.standing === "right");
    const isStep = judged.length > 0 && afterQuestion && !isRepeat && !isAstray;
    judged.push({ claim, standing: standing === "wrong" && isStep ? "step" : standing });
  }
  const reached = judged.some(({ standing }) => standing === "right");
  const last = judged.at(-1) ?? { standing: "no-attempt" };
  // A remark after the right answer does not undo it.
  const isSettled = judged.findLast((one) => one.standing !== "stuck")?.standing === "right";
  const said = attempts.at(-1)?.text ?? "";
  const standing = isSettled && !STUCK.test(last.claim ? "" : said) ? "right" : last.standing;
  const isFirst = attempts.length <= 1;
  return {
    ...{ turns, problem, question, givens, expected, reached, said, standing, isFirst },
    claim: last.claim,
    afterQuestion: !isFirst && attempts.at(-1)?.afterQuestion === true,
    showsProblem: turns.some(({ text }) => isSubstantial(text)),
  };
}

function isSubstantial(text: string): boolean {
  const asks = ASKS.test(text) || /\b(?:why|who|where|when|explain|name)\b/i.test(text);
  const isAboutWork = /\b(?:answer|question|problem|step|understand|help)\b/i.test(text);
  return (text.match(/\d+/g)?.length ?? 0) >= 2 || text.length > 120 || (asks && !isAboutWork);
}

interface Attempt {
  text: string;
  /** The tutor had just asked something more particular than "how did you get that?". */
  afterQuestion: boolean;
}

/** The problem is all that comes before the student's first attempt, whoever posed it. */
function splitProblem(turns: readonly Turn[]): { problem: string; attempts: Attempt[] } {
  const [problem, attempts]: [string[], Attempt[]] = [[], []];
  let asked = "";
  for (const { speaker, text } of turns) {
    if (speaker === "Tutor") {
      asked += ` ${text}`;
      if (attempts.length === 0) problem.push(text);
      continue;
    }
    let sentences = sentencesOf(text).filter((one) => !PLEASANTRY.test(one) || ATTEMPT.test(one));
    if (attempts.length === 0 && !problem.some((one) => /\d/.test(one))) {
      const end = sentences.findLastIndex((one) => ASKS.test(one) && !ATTEMPT.test(one)) + 1;
      const posing = sentences.slice(0, end).filter((one) => !ATTEMPT.test(one));
      problem.push(...posing);
      sentences = sentences.filter((one) => !posing.includes(one));
    }
    // An empty turn is an answer that the log lost, such as a drawing.
    if (sentences.length === 0 && text !== "") continue;
    if (attempts.length === 0 && text !== "" && ASSENT.test(text) && !/\d/.test(asked)) continue;
    const afterQuestion = /\d/.test(asked) || ASKS.test(asked);
    attempts.push({ text: sentences.join("\n"), afterQuestion });
    asked = "";
  }
  return { problem: problem.join("\n"), attempts };
}

async function judge(
  text: string,
  claim: Claim | undefined,
  expected: Expected | undefined,
  question: string,
): Promise<Standing> {
  const isQuery = isQuestion(text) && /^(?:what|why|how|can|could|should|do)\b/i.test(text);
  if (isQuery || ASSENT.test(text) || (!claim && STUCK.test(text))) return "stuck";
  if (!expected) return "wrong";
  const { number, pattern } = expected;
  if (number) {
    if (!claim) return "stuck";
    const { answer, rivals } = claim;
    if (!isSameValue(answer, number)) {
      const isRounded = Math.abs(answer.value - number.value) < 0.005 && answer.value % 1 !== 0;
      if (isRounded || isAmong(number, rivals)) return "unsure";
      // Another unit can make another number right.
      const { verdict } =
        text.length < 40 ? await compareValues(expected.text, text) : { verdict: "" };
      return verdict === "same" ? "right" : "wrong";
    }
    // 6/8 has the value of 3/4, and 5 cm the number of 5 m.
    if (answer.text.includes("/") && answer.text !== number.text) return "unsure";
    if (expected.text === number.text || text.length >= 40) return "right";
    const { fault } = await compareValues(expected.text, text, { question });
    return fault === "unit" ? "wrong" : fault === "no-unit" ? "unsure" : "right";
  }
  const found = pattern?.exec(text);
  if (found) return /\b(?:not|n't|or)\b/i.test(text) ? "unsure" : "right";
  const { verdict } = await compareValues(expected.text, text, { question });
  if (verdict === "same") return "right";
  return verdict === "different" || pattern ? "wrong" : "unsure";
}
