import { BEA_LABELS, type BeaLabel, SRA_LABELS, type SraLabel } from "./schemes.ts";

/** What is left of a label without its case, spaces and separators. */
function keyOf(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_/,\p{Pd}\p{Cf}]+/gu, "");
}

function byKey<Name extends string>(labels: readonly Name[]): [string, Name][] {
  return labels.map((label) => [keyOf(label), label]);
}

const SRA_SPELLINGS: ReadonlyMap<string, SraLabel> = new Map([
  ...byKey([...SRA_LABELS[5], ...SRA_LABELS[2]]),
  ["partiallycorrect", "partially_correct_incomplete"],
  ["partiallycorrectbutincomplete", "partially_correct_incomplete"],
  ["partiallycorrectorincomplete", "partially_correct_incomplete"],
  ["partlycorrect", "partially_correct_incomplete"],
  ["notinthedomain", "non_domain"],
]);

const BEA_SPELLINGS: ReadonlyMap<string, BeaLabel> = new Map(byKey(BEA_LABELS));

/**
 * The SRA label that a text spells, or `undefined` if it spells none.
 *
 * @example
 * canonicalSraLabel("Partially correct"); // "partially_correct_incomplete"
 */
export function canonicalSraLabel(text: string): SraLabel | undefined {
  return SRA_SPELLINGS.get(keyOf(text));
}

/**
 * The BEA label that a text spells, or `undefined` if it spells none.
 *
 * @example
 * canonicalBeaLabel("to some extent"); // "To some extent"
 */
export function canonicalBeaLabel(text: string): BeaLabel | undefined {
  return BEA_SPELLINGS.get(keyOf(text));
}

/**
 * An SRA or BEA label as the corpora spell it. Any other label is only trimmed.
 *
 * @example
 * ["non-domain", " Yes ", " B+"].map(canonicalLabel); // ["non_domain", "Yes", "B+"]
 */
export function canonicalLabel(text: string): string {
  return canonicalSraLabel(text) ?? canonicalBeaLabel(text) ?? text.trim();
}
