import type { Reading, Term } from "./terms.ts";

/** A letter or sign that makes a formula of what would be a number and its unit: "5x", "H2O", "n - 1". */
const FORMULA: RegExp = /\d[a-fh-knp-rt-z]\b|[a-z]\d|[\p{L}\d)] ?[-+*^] ?[\p{L}\d(]/iu;

/**
 * Compares formulas sign by sign, as their letters mean nothing apart. No algebra is done: the same
 * signs in another order are "unclear". Undefined where the reference does not end in a formula.
 */
export function byFormula(
  reference: Reading,
  answer: Reading,
): "key" | "wrong-value" | "unclear" | undefined {
  const [wanted, given] = [reference, answer].map(({ terms }) =>
    terms.slice(terms.findLastIndex(({ word }) => word === "=") + 1),
  );
  const isSign = ({ kind }: Term): boolean => kind === "number" || kind === "symbol";
  if (
    wanted.length < 2 ||
    !wanted.every(isSign) ||
    !FORMULA.test(reference.text.slice(wanted[0].start))
  )
    return undefined;
  const [ours, theirs] = [wanted, given.filter(isSign)].map((terms) =>
    terms.map(({ word }) => word).filter((word) => word !== "*"),
  );
  if (theirs.length === 0 || answer.negators > 0) return undefined;
  if (ours.join(" ") === theirs.join(" ")) return "key";
  return ours.toSorted().join(" ") === theirs.toSorted().join(" ") ? "unclear" : "wrong-value";
}
