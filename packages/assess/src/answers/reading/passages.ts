import {
  type AnalysedText,
  alignTerms,
  analyseText,
  type TermLink,
} from "@chalkmark/text-features";
import type { Answer } from "../types.ts";
import { analyseOnce, linkWeight, partsOf } from "./comparison.ts";

/** A clause, or the part of one up to an "and", with its terms' links to a reference. */
interface Segment {
  start: number;
  end: number;
  links: TermLink[];
}

/** A passage may have this many content terms for each of the reference's, and a few more. */
const TERMS_PER_TERM = 3;
const SPARE_TERMS = 6;
/** A passage that makes the statement is preferred to one that denies it. */
const CONFLICT_STRENGTH = 0.6;
/** Of two passages that cover as much, the shorter one wins. */
const COST_PER_TERM = 0.001;

/**
 * The run of clauses that covers the most of any one reference. An answer that is not much longer
 * than its references, or that shares nothing with them, is returned whole.
 */
export function closestPassage({ question = "", references, answer }: Answer): string {
  const text = analyseText(answer);
  const wordings = references.map(analyseOnce);
  const most =
    SPARE_TERMS + TERMS_PER_TERM * Math.max(...wordings.map(({ content }) => content.length));
  if (text.content.length <= most) return answer;
  let best = { score: 0, passage: answer };
  for (const reference of wordings) {
    const segments = segmentsOf(text, alignTerms(text, reference, analyseOnce(question)));
    for (const [first, { start, links: own }] of segments.entries()) {
      if (!own.some(({ partner }) => partner)) continue;
      const found = new Map<string, number>();
      let [length, covered] = [0, 0];
      for (let last = first; last < segments.length; last++) {
        const { links, end } = segments[last];
        length += links.length;
        if (last > first && length > most) break;
        for (const link of links) {
          if (!link.partner) continue;
          const strength = linkWeight(link) * (link.conflict ? CONFLICT_STRENGTH : link.strength);
          const gain = Math.max(0, strength - (found.get(link.partner.key) ?? 0));
          if (gain > 0) found.set(link.partner.key, strength);
          covered += gain;
        }
        const score = covered / reference.content.length - COST_PER_TERM * length;
        if (score > best.score) best = { score, passage: text.text.slice(start, end) };
      }
    }
  }
  return best.passage;
}

function segmentsOf(text: AnalysedText, links: readonly TermLink[]): Segment[] {
  const linkOf = new Map(links.map((link) => [link.term, link]));
  return partsOf(text).map((terms) => ({
    start: terms[0].start,
    end: terms[terms.length - 1].end,
    links: terms.flatMap((term) => linkOf.get(term) ?? []),
  }));
}
