import { type ChatReply, type TutorReply, turnsOf } from "@chalkmark/assess";
import { createRandom, shuffle } from "@chalkmark/internal";
import { isStopWord, splitWords } from "@chalkmark/text-features";
import HARD_CASES from "./hard-cases.json" with { type: "json" };

/** A problem of MathDial, with a student's first, wrong solution. */
export interface Problem {
  question: string;
  attempt: string;
  solution: string;
  /** What a template's `{name}` stands for. */
  slots: Readonly<Record<string, string>>;
}

/** The problem of each dialogue whose student ends on another number than the solution does. */
export function problemsOf(replies: readonly TutorReply[]): Problem[] {
  return replies.flatMap(({ history, expectedAnswer: solution = "" }) => {
    const turns = turnsOf(history).map(({ text }) => text);
    if (turns.length !== 2) return [];
    const [question, attempt] = turns;
    const [right, wrong] = [solution, attempt].map((text) => text.split("\n").at(-1)?.trim() ?? "");
    const [x, y] = [right, wrong].map((text) => Number(text.replaceAll(",", "")));
    const givens = (question.match(/(?<![\d.,/])\d+(?![.,/]?\d)/g) ?? []).map(Number);
    const [a, b] = givens.filter((given) => given > 1);
    if (!Number.isFinite(x + y) || x === y || b === undefined) return [];
    const slots = {
      ...{ right, wrong, a, b, larger: Math.max(a, b), smaller: Math.min(a, b), other: x + 3 },
      ...{ badSum: a + b + 2, badProduct: a * b + a, badGap: Math.abs(a - b) + 1, product: a * b },
      badQuotient: a + 2,
      thing: /\d (\p{Ll}{4,})/u.exec(question)?.[1] ?? "items",
    };
    const texts = Object.entries(slots).map(([name, value]) => [name, String(value)]);
    return [{ question, attempt, solution, slots: Object.fromEntries(texts) }];
  });
}

/** A reply to each problem, by each template in turn. Every other student gives a number alone. */
export function writeReplies(
  problems: readonly Problem[],
  templates: readonly string[],
  student: "right" | "wrong",
): TutorReply[] {
  return problems.map(({ question, attempt, solution, slots }, at) => {
    const working = student === "right" ? solution : attempt;
    const said = Math.floor(at / templates.length) % 2 ? `I got ${slots[student]}.` : working;
    return {
      history: `Tutor: ${question}\nStudent: ${said}`,
      response: templates[at % templates.length].replace(/\{(\w+)\}/g, (_, name) => slots[name]),
      expectedAnswer: solution,
    };
  });
}

/** Model-written and model-labelled conversations in several subjects, each of which the tutor opens. */
export function hardCases(isSound: boolean): (ChatReply & { kind: string })[] {
  return HARD_CASES.filter((one) => one.isSound === isSound).map(
    ({ kind, expectedAnswer, turns }) => ({
      kind,
      expectedAnswer,
      messages: turns.map((content, at) => ({ role: at % 2 ? "user" : "assistant", content })),
    }),
  );
}

/** Each reply in the place of a reply to another problem. */
export function moveReplies(
  replies: readonly TutorReply[],
  seed: number,
): (TutorReply & { specific: boolean })[] {
  const hosts = shuffle([...replies], createRandom(seed));
  return replies.flatMap(({ history, response }, at) => {
    const own = problemWords(history);
    if (own.join() === problemWords(hosts[at].history).join()) return [];
    const specific = contentWords(response).some((word) => own.includes(word));
    return [{ ...hosts[at], response, specific }];
  });
}

/** MathDial's problem is its first turn. Bridge's is spread over its few short ones. */
function problemWords(history: string): string[] {
  const turns = turnsOf(history).map(({ text }) => text.replace(/^.*The question is:/, ""));
  return contentWords(turns[0]?.length > 120 ? turns[0] : turns.join(" "));
}

function contentWords(text: string): string[] {
  return splitWords(text.toLowerCase()).filter((word) => /\d/.test(word) || !isStopWord(word));
}
