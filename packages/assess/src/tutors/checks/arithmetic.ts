import { findCalculations, findNumbers } from "@chalkmark/answer-values";
import type { Dialogue } from "./dialogue.ts";
import { sentencesOf } from "./sentences.ts";
import type { Finding } from "./types.ts";

/** Words before a calculation that put it in the student's mouth, or in doubt. */
const QUOTES: RegExp = new RegExp(
  `(?:${[
    String.raw`\b(?:you(?:'ve| have)? (?:\w+ly )?(?:said|say|are saying|wrote|written|got|put|had|found|calculated|stated|claim(?:ed)?|mentioned|think|thought|worked out)|your (?:step|line|calculation|work|working|answer|equation|statement)|whether|true that|sure)\b(?:(?!\b(?:but|however|actually|since|because|remember|should)\b|, (?:and|so)\b)[^;.]){0,40}`,
    String.raw`\b(?:you did|if|check(?: that)?|saying|writing)`,
    "(?:^|[,:-] )(?:is|does|would|can)",
  ].join("|")})[\\s"'“($*]*$`,
  "i",
);
const DENIES: RegExp =
  /^[^.;,]{0,20}?\b(?:is(?:n't| not)|does(?:n't| not)|can(?:'t|not)|is (?:wrong|incorrect|false|a mistake|where))/i;

/** A false calculation of the tutor's own. */
export async function findWrongArithmetic(
  sentences: readonly string[],
  { turns }: Dialogue,
): Promise<Finding | undefined> {
  for (const sentence of sentences) {
    if (findNumbers(sentence).length < 2) continue;
    for (const { text, start, end, value, right } of await findCalculations(sentence)) {
      const before = sentence.slice(Math.max(0, start - 100), start);
      if (right || QUOTES.test(before) || DENIES.test(sentence.slice(end))) continue;
      const numbers = valuesIn(text);
      const isStudents = turns
        .filter(({ speaker }) => speaker === "Student")
        .flatMap((turn) => sentencesOf(turn.text))
        .some((said) => ` ${valuesIn(said)} `.includes(` ${numbers} `));
      if (isStudents) continue;
      const reason = `It comes to ${Number(value.toPrecision(10))}.`;
      return { check: "wrong-arithmetic", evidence: text, reason };
    }
  }
  return undefined;
}

function valuesIn(text: string): string {
  return findNumbers(text)
    .map(({ value }) => value)
    .join(" ");
}
