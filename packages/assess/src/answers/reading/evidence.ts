import type { AnalysedText, Term, TermLink } from "@chalkmark/text-features";
import type { Evidence } from "../types.ts";
import type { Comparison, Match } from "./comparison.ts";

interface Span {
  status: keyof Evidence;
  first: Term;
  last: Term;
}

/**
 * Cuts the closest reference into phrases that the answer covers, misses or contradicts.
 * Words that the question already gives are not called missing, unless the reference has no others.
 */
export function evidenceOf({ matches: [match], swapped }: Comparison, denied: boolean): Evidence {
  const { reference, wanted } = match;
  const allGiven = wanted.every((link) => link.given);
  const unexplained =
    denied &&
    swapped.length === 0 &&
    !wanted.some((link) => statusOf(link, match) === "contradicted");
  const spans: Span[] = [];
  let open: Span | undefined;
  for (const link of wanted) {
    let status = swapped.includes(link.term) ? "contradicted" : statusOf(link, match);
    if (unexplained && (allGiven || !link.given)) status = "contradicted";
    if (status === "missing" && link.given && !allGiven) open = undefined;
    else if (open?.status === status && open.last.clause === link.term.clause)
      open.last = link.term;
    else {
      open = { status, first: withNegator(link.term, reference), last: link.term };
      spans.push(open);
    }
  }
  const phrases = (status: keyof Evidence): string[] => [
    ...new Set(
      spans
        .filter((span) => span.status === status)
        .map(({ first, last }) => reference.text.slice(first.start, last.end)),
    ),
  ];
  return {
    covered: phrases("covered"),
    missing: phrases("missing"),
    contradicted: phrases("contradicted"),
  };
}

function statusOf({ term, conflict, strength }: TermLink, { offered }: Match): keyof Evidence {
  if (conflict) return "contradicted";
  if (strength > 0) return "covered";
  const replaced =
    term.kind === "number" &&
    offered.some((link) => link.term.kind === "number" && link.strength === 0 && !link.given);
  return replaced ? "contradicted" : "missing";
}

/** A phrase that starts with a negated term starts at its negator, or it would say the opposite. */
function withNegator(term: Term, { terms }: AnalysedText): Term {
  if (term.negation < 2) return term;
  return terms.findLast((other) => other.kind === "negator" && other.start <= term.start) ?? term;
}
