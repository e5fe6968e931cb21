import { mean, sum } from "@chalkmark/internal";
import { type Draft, numberIn } from "../answers/draft.ts";
import { type AnswerRule, shareByRule } from "../keys/answer-rule.ts";
import { type KeyEntry, looseText } from "../keys/key-index.ts";
import type { PartsScore } from "./types.ts";

/** `part 1: Paris; part 2: Rome`, with its first word in any language. */
const BLANKS: RegExp = /(?:^|; )[\p{L}\p{M}]{1,20} ?(\d{1,3})[:：] ?/u;
/** Words that were dragged or chosen into gaps: `{cat} {mat}`. */
const GAPS: RegExp = /^(?:\{[^{}]*\} ?){2,}$/;
/** STACK lists each input with its state, and then the score of each of its response trees. */
const STACK_INPUT: RegExp = /\w: .{0,2000} \[(?:score|valid|invalid)\](?:;|$)/s;
const STACK_TREE: RegExp = /; \w+: (?:# = ([\d.]+)|!)/g;

type Parts = Map<string, string>;

/**
 * Scores a response that Moodle has summed up from several parts, which as text would look right
 * whichever part held which word. Gives nothing for a response of one part, and no `share` where
 * the right parts are not known.
 */
export function partsShare(
  { answer, references: [own], question }: Draft,
  entry: KeyEntry | undefined,
): PartsScore | undefined {
  if (STACK_INPUT.test(answer.slice(0, 5000))) {
    const scores = Array.from(answer.matchAll(STACK_TREE), ([, score]) => Number(score) || 0);
    return { share: scores.length > 0 ? mean(scores) : undefined };
  }
  const right = own ?? entry?.references[0] ?? "";
  const isMoodles = own !== undefined || entry?.type === "other";
  const hasBlanks = entry?.blanks?.length || /^part 1: /.test(answer) || /^part 1: /.test(right);
  if (hasBlanks || (isMoodles && blanksIn(right).size > 0)) {
    const wanted = blanksIn(right).size > 0 ? blanksIn(right) : numbered(right.split(";"));
    const given = blanksIn(answer);
    if (!entry?.blanks && blanksIn(right).size === 0 && wanted.size < given.size) return {};
    return { share: shareOf(given, wanted, entry?.blanks), lacksAlternatives: !entry?.blanks };
  }
  // A short answer may be two equations, but a matching question lists its stems and choices.
  const isMatching = question?.includes("} -> {") || entry?.type === "other" || !question;
  if (isMatching && pairsIn(right).size > (entry?.type === "other" ? 0 : 1))
    return { share: shareOf(pairsIn(answer), pairsIn(right)) };
  if (isMoodles && GAPS.test(right)) return { share: shareOf(gapsIn(answer), gapsIn(right)) };
  return question?.includes("} -> {") ? {} : undefined;
}

function shareOf(given: Parts, wanted: Parts, rules: AnswerRule[] = []): number | undefined {
  const names = rules.length > 0 ? rules.map((_, at) => String(at + 1)) : [...wanted.keys()];
  const weights = names.map((_, at) => rules[at]?.weight ?? 1);
  const earned = names.map((name, at) => {
    const [response = "", right] = [given.get(name), wanted.get(name)];
    if (rules[at]?.answers.length) return weights[at] * (shareByRule(response, rules[at]) ?? 0);
    return right === undefined
      ? Number.NaN
      : weights[at] * Number(plain(response) === plain(right));
  });
  const share = sum(earned) / sum(weights);
  return Number.isNaN(share) ? undefined : share;
}

function plain(text: string): string | number {
  return numberIn(text) ?? looseText(text);
}

function blanksIn(text: string): Parts {
  const [before, ...rest] = text.split(BLANKS);
  if (before !== "" || rest[0] !== "1") return new Map();
  return new Map(rest.flatMap((name, at) => (at % 2 === 0 ? [[name, rest[at + 1]]] : [])));
}

function pairsIn(text: string): Parts {
  const pairs = text.split(/;\s/).map((pair) => pair.split(/\s->\s/));
  return new Map(pairs.flatMap(([stem, choice]) => (choice ? [[looseText(stem), choice]] : [])));
}

function gapsIn(text: string): Parts {
  return numbered(Array.from(text.matchAll(/\{([^{}]*)\}/g), ([, word]) => word));
}

function numbered(parts: string[]): Parts {
  return new Map(parts.join("") === "" ? [] : parts.map((part, at) => [String(at + 1), part]));
}
