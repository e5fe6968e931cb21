import { mapOf } from "@chalkmark/internal";
import { canonicalBeaLabel, canonicalSraLabel } from "@chalkmark/metrics-sra";
import { cleanText, fold } from "./text.ts";

const POINTS: RegExp = /^[+-]?\d{0,9}(\d|\.\d+|,\d\d?)$/;
const MACHINE: RegExp =
  /\b(model|rules?|same.answer|machine|auto(matic(ally)?|mated|grader)?|system|chalkmark|predicted|llm|(chat)?gpt\w*)\b/;
/** These may also be part of a person's name. */
const MACHINE_ALONE: RegExp =
  /^(ai|bot|computer|(claude|gemini|llama|mistral|qwen)(\d|opus|sonnet|haiku|pro|flash).*)$/;

/**
 * An answer's label in the corpora's spelling if it is one of theirs, and else as written.
 * Points are plain numbers: `1.0` is `1`, and `0,5` is `0.5`.
 */
export function answerLabel(text: string): string {
  const label = cleanText(text);
  if (POINTS.test(label)) return String(Number(label.replace(",", ".")));
  return label && (canonicalSraLabel(withoutStop(label)) ?? label);
}

/** The name of each coded label, such as `{ 0: "correct" }`. */
export type LabelNames = ReadonlyMap<string, string> | Readonly<Record<string, string>>;

/**
 * Reads labels as every reader here does: a code becomes its name, and a name its usual spelling.
 *
 * @example
 * ["0.0", "Partially correct"].map(labelReader({ 0: "correct" }));
 * // ["correct", "partially_correct_incomplete"]
 */
export function labelReader(names?: LabelNames): (text: string) => string {
  const named = new Map(
    [...mapOf(names)].map(([code, name]) => [answerLabel(code).toLowerCase(), answerLabel(name)]),
  );
  return (text: string): string => {
    const label = answerLabel(text);
    return named.get(label.toLowerCase()) ?? label;
  };
}

/**
 * Whether a label is a person's, going by its `labelledBy`. One that nobody claims is.
 *
 * @example
 * ["teacher", "Ms Ito", undefined, "model"].map(isByPerson); // [true, true, true, false]
 */
export function isByPerson(labelledBy: string | undefined): boolean {
  const name = (labelledBy ?? "").toLowerCase();
  return !MACHINE.test(name.replaceAll("_", " ")) && !MACHINE_ALONE.test(fold(name));
}

/** A tutor's label in MRBench's spelling if it is one of theirs, and else as written. */
export function tutorLabel(text: string): string {
  const label = cleanText(text);
  return canonicalBeaLabel(withoutStop(label)) ?? label;
}

function withoutStop(label: string): string {
  return label.replace(/\.$/, "");
}
