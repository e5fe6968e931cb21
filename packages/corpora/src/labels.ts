import { canonicalBeaLabel, canonicalSraLabel } from "@chalkmark/metrics-sra";
import { cleanText } from "./text.ts";

const POINTS: RegExp = /^[+-]?\d{0,9}(\d|\.\d+|,\d\d?)$/;

/**
 * An answer's label in the corpora's spelling if it is one of theirs, and else as written.
 * Points are plain numbers: `1.0` is `1`, and `0,5` is `0.5`.
 */
export function answerLabel(text: string): string {
  const label = cleanText(text);
  if (POINTS.test(label)) return String(Number(label.replace(",", ".")));
  return label && (canonicalSraLabel(withoutStop(label)) ?? label);
}

/** A tutor's label in MRBench's spelling if it is one of theirs, and else as written. */
export function tutorLabel(text: string): string {
  const label = cleanText(text);
  return canonicalBeaLabel(withoutStop(label)) ?? label;
}

function withoutStop(label: string): string {
  return label.replace(/\.$/, "");
}
