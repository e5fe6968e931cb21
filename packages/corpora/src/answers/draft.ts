import type { Answer, Unmarked } from "../records.ts";

/** What a row says of one answer, before its HTML is undone and its key is consulted. */
export interface Draft extends Answer {
  /** The export's own score. */
  score?: number;
  why?: Unmarked["why"];
  /** How many earlier questions of the same sitting had the same text. */
  repeats?: number;
}

/** How the column `answer_status` says why a row is not marked. */
export const STATUS: Readonly<Record<Unmarked["why"], string>> = {
  "not-submitted": "not submitted",
  "other-type": "other type",
};

export function whyOf(status: string): Unmarked["why"] | undefined {
  if (status === STATUS["not-submitted"]) return "not-submitted";
  return status === STATUS["other-type"] ? "other-type" : undefined;
}

/** A number as an export writes it, with a decimal point or comma. */
export function numberIn(text: string): number | undefined {
  if (text === "") return undefined;
  const plain = text.normalize("NFKC").trim().replace(",", ".");
  return /^-?\d{1,9}(\.\d+)?(e[+-]?\d\d?)?$/i.test(plain) ? Number(plain) : undefined;
}

/** An export's score and maximum, which may share a cell: `1.00 / 2`. */
export function scoreIn(score: string, maximum: string): Pick<Draft, "score" | "maximum"> {
  const [earned, possible = maximum] = score.split("/");
  return { score: numberIn(earned), maximum: numberIn(possible) };
}
