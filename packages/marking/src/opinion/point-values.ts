import { compareValues } from "@chalkmark/answer-values";
import type { Point } from "../scheme/types.ts";
import { NAMED, UNNAMED } from "./items.ts";
import { some } from "./phrases.ts";

const WORKING: RegExp = /\d ?[-+x×*·/÷] ?\d/;
/** Where one step of a calculation, or one clause, gives way to the next. */
const STEP_END: RegExp = /[;\n]|[,.] | and | so | is | because /;

/** Whether a key is another without its unit, as "12" is where the scheme says "12 (N)". */
export function isBareTwin(key: string, keys: readonly string[]): boolean {
  return (
    /^-?\d[\d.,]*(?: to [\d.,]+)?$/.test(key) &&
    keys.some(
      (other) => other.startsWith(`${key} `) && !/^ (?:to|±) /.test(other.slice(key.length)),
    )
  );
}

/** The keys that may match an answer. A unit that may be left out must still be right if it is given. */
export function keysFor(answer: string, keys: readonly string[]): readonly string[] {
  const hasUnit = /\d ?(?!x ?\d)[\p{L}°%][^=]*$/u.test(answer);
  return hasUnit ? keys.filter((key) => !isBareTwin(key, keys)) : keys;
}

/** The chance that an answer has the number, or the unit, of a quantity. */
export async function chanceOfPart(
  { accept, part }: Point,
  answer: string,
  question: string,
): Promise<number> {
  let chance = UNNAMED;
  for (const wording of accept) {
    const { verdict, valueRight, unitRight } = await compareValues(wording, answer, { question });
    const isRight = part === "unit" ? unitRight : (valueRight ?? (verdict === "same" || undefined));
    if (isRight) return NAMED;
    if (isRight === undefined && verdict === "unknown") chance = 0.15;
  }
  return chance;
}

/** A value may be the whole answer, one of its clauses, or a step in its working. */
export async function holdsValue(
  value: string,
  answer: string,
  question: string,
): Promise<boolean> {
  const bare = (text: string): string =>
    ` ${text
      .replace(/(?<=[\d)]) ?[x×*·] ?(?=[\d(])/g, "*")
      .replace("÷", "/")
      .replace(/ ?([-+*/=]) ?/g, "$1")
      .replace(/=|[,.;](?!\d)|\s/g, " ")} `;
  const isWorking = WORKING.test(value);
  if ((isWorking || value.includes("=")) && bare(answer).includes(bare(value))) return true;
  const clauses = answer.split(STEP_END);
  const parts = new Set([
    // A unit that is a point of its own follows whatever number was given.
    ...(/^\p{L}/u.test(value)
      ? [/(?<![\p{L}^\d-])\d+ ?(\p{L}[^ ]*)$/u.exec(answer)?.[1] ?? ""]
      : []),
    answer,
    ...clauses,
    // A step that is still to be worked out, as in "12/4 = 4", is no result.
    ...clauses
      .flatMap((clause) => clause.split("="))
      .filter((step) => isWorking || !WORKING.test(step)),
  ]);
  return some(
    [...parts].filter(Boolean),
    async (part) => (await compareValues(value, part, { question })).verdict === "same",
  );
}
