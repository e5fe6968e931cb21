import { memoByInput } from "../../engine/memo.ts";
import type { Answer } from "../types.ts";
import type { Link } from "./align.ts";
import { type Comparison, compare, type Match, share, telling } from "./comparison.ts";
import { isLinking } from "./lexicon.ts";
import { shortKey } from "./short-key.ts";
import type { Reading } from "./terms.ts";

/** Answers whose grade follows from their form. The corpora hold too few of them to learn from. */
export type PlainCase =
  | "blank"
  | "same"
  | "no-attempt"
  | "wrong-value"
  | "denied"
  | "swapped"
  | "hedged"
  | "key"
  | "other-key";

const NO_ATTEMPT: RegExp =
  /\b(?:idk|dunno|no (?:idea|clue|answer)|not (?:really |too |quite )?(?:sure|know|remember|understand|get it)|unsure|forg[eo]t|skip|pass|help|n \/ a|who knows|not (?:a |have a |have )?clue)\b/;
const EXCUSES: RegExp =
  /^(?:idk|dunno|idea|clue|know|remember|understand|unsure|forg[eo]t|skip|pass|help|sorry|question|honestly|quite|all|im|lol|n|\/|a|one|1|knows|no|need|miss|sir)$/;

export const plainCase: (input: Answer) => PlainCase | undefined = memoByInput((input: Answer) => {
  const comparison = compare(input);
  const { answer, matches, swapped } = comparison;
  if (matches.some(({ reference }) => saysTheSame(answer, reference))) return "same";
  if (answer.terms.length === 0 || answer.text === "-") return "blank";
  if (isNoAttempt(comparison)) return "no-attempt";
  const keyed = matches.map((match) => byShortKey(match, comparison));
  if (keyed.includes("key") && swapped.length === 0) return "key";
  if (hasWrongValue(matches[0])) return "wrong-value";
  if (isDenied(matches[0], answer)) return "denied";
  if (swapped.length > 0 && matches[0].closeness > 0.8) return "swapped";
  return keyed[0] === "key" ? undefined : keyed[0];
});

/** A reference's own words, apart from case, articles, punctuation and the spelling of numbers. */
export function wording({ terms, text }: Reading): string {
  return terms.length > 0 ? terms.map((term) => term.word).join(" ") : text;
}

function saysTheSame(answer: Reading, reference: Reading): boolean {
  return answer.terms.length === reference.terms.length && wording(answer) === wording(reference);
}

function isNoAttempt({ answer, matches }: Comparison): boolean {
  if (answer.terms.length > 12 || !NO_ATTEMPT.test(wording(answer))) return false;
  if (matches.some(({ wanted }) => share(telling(wanted), () => 1) > 0.5)) return false;
  return matches[0].offered.every(
    ({ term, given }) =>
      given || term.kind === "filler" || term.kind === "negator" || EXCUSES.test(term.word),
  );
}

function byShortKey(match: Match, { question, answer }: Comparison): PlainCase | undefined {
  const key = shortKey(match, question);
  const bare = match.wanted.length <= 2;
  const novel = match.offered.filter((link) => !link.given && !isLinking(link.term.key));
  if (key.length === 0 || (!bare && novel.length > key.length + 2)) return undefined;
  const isChoice = key.every((link) => link.given);
  const strays = match.offered.filter(
    ({ term, strength, given }) =>
      strength === 0 && (isChoice || !given) && term.kind !== "filler" && !isLinking(term.key),
  );
  if (key.some((link) => link.conflict || isDeniedInClause(link, match.reference, answer)))
    return "denied";
  if (key.every((link) => link.strength === 0)) {
    const valued =
      key.some(isValue) && match.offered.some((link) => isValue(link) && link.term.negation === 0);
    return valued
      ? "wrong-value"
      : strays.length > 0 && novel.length <= 2 && (bare || answer.content.length <= 2)
        ? "other-key"
        : undefined;
  }
  if (key.some((link) => link.strength === 0) || match.wanted.some((link) => link.conflict))
    return undefined;
  const rivals = strays.filter(({ term }) => term.negation === 0);
  if (rivals.length > 0 && answer.byKey.has("or") && !match.reference.byKey.has("or")) {
    return answer.content.length <= 6 ? "hedged" : undefined;
  }
  const lastValue = match.offered.findLast((link) => isValue(link) && rivals.includes(link));
  const number = key.find(isValue)?.partner;
  if (number && lastValue)
    return lastValue.term.start < number.start && /=|\bso\b/.test(answer.text) ? "key" : undefined;
  const sameClause = rivals.filter(({ term }) =>
    key.some((link) => link.partner?.clause === term.clause),
  );
  return sameClause.length <= (answer.content.length > key.length + 2 ? 3 : 1) ? "key" : undefined;
}

function isValue({ term }: Link): boolean {
  return term.kind === "number" || term.kind === "symbol";
}

/** "Paris is not the capital" denies "Paris", though the negator comes after it. */
function isDeniedInClause({ term, partner }: Link, reference: Reading, answer: Reading): boolean {
  if (!partner || reference.negators > 0 || partner.key !== term.key) return false;
  const negator = answer.terms.findIndex(
    ({ kind, clause }) => kind === "negator" && clause === partner.clause,
  );
  if (negator < 0) return false;
  return (
    partner.negation > 0 ||
    (answer.terms[negator - 1]?.kind === "filler" && answer.terms[negator - 2] === partner)
  );
}

/** The answer follows the reference, with another number or symbol in the place of one of its own. */
function hasWrongValue({ wanted, offered }: Match): boolean {
  const others = wanted.filter((link) => !isValue(link));
  if (share(others, () => 1, 1) < 0.7 || wanted.some((link) => link.conflict)) return false;
  return ["number", "symbol"].some(
    (kind) =>
      [wanted, offered].every((links) =>
        links.some((link) => link.term.kind === kind && link.strength === 0),
      ) &&
      // "The two terminals" is no rival to "terminals 1 and 6".
      !(kind === "number" && wanted.every((link) => !isValue(link) || link.given)),
  );
}

/** The answer follows the reference, but for one negation or antonym. */
function isDenied({ reference, wanted, offered }: Match, answer: Reading): boolean {
  const paired = (links: readonly Link[]): number =>
    links.filter((link) => link.partner).length / links.length;
  if (paired(wanted) < 0.7 || paired(offered) < 0.7) return false;
  const opposites = wanted.filter((link) => link.opposed).length;
  const negated = Number(reference.negators > 0) + Number(answer.negators > 0);
  return (opposites + negated) % 2 === 1 && wanted.some((link) => link.conflict);
}
