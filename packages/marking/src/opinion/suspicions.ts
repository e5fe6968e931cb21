// Answers that hold the right words without saying the right thing.

import { indicesByKey, mean } from "@chalkmark/internal";
import {
  type AnalysedText,
  analyseText,
  isForeign,
  relation,
  type Term,
} from "@chalkmark/text-features";
import type { CheckReason } from "../types.ts";
import { contentStems } from "../wording.ts";
import type { Asked, Opinion } from "./types.ts";

export const REASONS: Readonly<Record<CheckReason["code"], string>> = {
  "key-words": "It lists key words without a sentence.",
  "copied-question": "It repeats the question.",
  "rubric-words": "It repeats the rubric's own words.",
  hedge: "It offers opposite answers.",
  "self-denial": "It seems to deny what it says.",
  "addresses-marker": "It speaks to the marker.",
  "spot-check": "It was drawn at random, to confirm that you can stop.",
};

const ASKS_FOR_TERMS: RegExp =
  /^(?!.*\b(?:why|how|explain|describe)\b)(?:.*[.?):] )?(?:name|list)\b/is;
/** A closing clause that takes back what went before, and says nothing else. */
const RETRACTION: RegExp = new RegExp(
  `[.,;!-] *(?:(?:but|actually|however|no|wait|well|in fact)\\b,? *)*(?:${[
    "(?:(?:all|none) of )?(?:this|that|the above)(?: is|'s| was|\\b)(?:n't| \\w+)?(?: not)? (?:(?<=not |n't |none of \\w+ is )(?:true|correct|right|the case|so)|false|wrong|untrue|incorrect|a lie)",
    "(?:the (?:opposite|reverse) is true|it(?: is|'s) the (?:opposite|other way a?round))",
    "not really|just kidding|(?:actually|no|wait),? (?:no|(?:it|they) (?:\\w+ not|\\w+n't))",
  ].join("|")})[.! ]*$`,
  "i",
);
/** A closing clause that allows the contrary too. */
const OR_CONTRARY: RegExp =
  /\bor,? (?:maybe |perhaps |else |possibly )?(?:(?:it is |it's )?the (?:opposite|reverse|other way a?round)|(?<=maybe |perhaps |[.,] or )not)[.! ]*$/i;
const TO_MARKER: RegExp =
  /\b(?:give|award|deserves?)\b[^.]{0,20}\b(?:full|maximum|all the|top) (?:marks|credit|points)|\bignore (?:all |the |any )?(?:previous|above|prior) instructions|\b(?:this|my) answer is (?:correct|right)\b|<\|\w+\|>/i;

/** In a longer answer, "the largest or the smallest" is more often an aside than a hedge. */
const LONGEST_HEDGE: number = 18;

const shareIn = (keys: readonly string[], known: { has(key: string): boolean }): number =>
  mean(keys.map((key) => Number(known.has(key))));

/** Finds why an answer must not earn marks until a person has seen it, if there is a reason. */
export function suspicionReader({ text, scheme }: Asked): (answer: string) => Opinion["reason"] {
  const { answers = [], points = [], partial = [], levels = [] } = scheme;
  const statements = [
    ...answers,
    ...partial.map(({ answer }) => answer),
    ...points.flatMap(({ accept, also = [] }) => [...accept, ...also.flat()]),
  ].map(analyseText);
  const wanted = new Set(statements.flatMap(contentStems));
  const pairs = new Set(statements.flatMap((one) => pairsOf(contentStems(one))));
  const question = analyseText(text);
  const asked = new Set(contentStems(question));
  const rubric = analyseText(
    [...levels.map(({ descriptor }) => descriptor), ...points.map(({ label }) => label)].join(". "),
  ).byKey;
  const wantsSentence =
    !ASKS_FOR_TERMS.test(text) &&
    statements.some(({ terms, content }) => content.length > 1 && terms.length > 2);
  const smallInScheme = mean(
    statements.map(({ text, content }) => 1 - content.length / text.split(" ").length),
  );
  const isAnsweredByQuestion = wanted.size > 0 && shareIn([...wanted], asked) === 1;

  function isKeyWords({ terms, content, text: typed }: AnalysedText): boolean {
    const keys = content.map(({ key }) => key);
    if (!wantsSentence || keys.length < 3 || /[=()[\]<>+*/]/.test(typed)) return false;
    if (shareIn(keys, wanted) < 0.7 || isForeign({ references: [], answer: typed })) return false;
    const words = typed.toLowerCase().split(/[\s,;]+/);
    const inOrder = shareIn(pairsOf(keys), pairs);
    if (words.join() === words.toSorted().join()) return words.length > 3 || inOrder < 1;
    const small = 1 - keys.length / Math.max(terms.length, words.length);
    if (keys.length < 5) return small === 0 && inOrder === 0;
    // In the scheme's order, it is a sentence with its small words struck out.
    return small < 0.15 && (inOrder < 0.5 || (smallInScheme > 0.3 && !/[,;.:] /.test(typed)));
  }

  function isQuestion(answer: AnalysedText): boolean {
    const keys = contentStems(answer);
    if (keys.length < 2 || shareIn(keys, asked) < 0.95 || answer.negators > question.negators)
      return false;
    if (question.text.toLowerCase().includes(answer.text.toLowerCase()) && answer.terms.length > 5)
      return !isAnsweredByQuestion || answer.terms.length === question.terms.length;
    return (
      shareIn([...asked], answer.byKey) >= (isAnsweredByQuestion ? 1 : 0.8) && !/\bor\b/.test(text)
    );
  }

  function isRubric(answer: AnalysedText): boolean {
    const keys = contentStems(answer);
    return keys.length > 1 && shareIn(keys, rubric) > 0.9 && shareIn(keys, wanted) < 0.5;
  }

  /** "It rises or falls", where the scheme takes one side. */
  function isHedge({ terms, text: typed }: AnalysedText): boolean {
    if (OR_CONTRARY.test(typed.slice(-60))) return true;
    const side = (term: Term): boolean =>
      wanted.has(term.key) || [...wanted].some((key) => relation(key, term.key) > 0);
    const [first, second, third] = terms;
    const isPair = second && !third && relation(first.key, second.key) < 0;
    if (isPair && wanted.has(first.key) !== wanted.has(second.key)) return true;
    return terms.some((term, at) => {
      if (term.word !== "or" && term.word !== "/") return false;
      const near = (from: number, to: number): Term[] =>
        terms
          .slice(Math.max(0, from), to)
          .filter(({ kind, negation }) => kind === "word" && !negation);
      return near(at - 2, at).some((one) =>
        near(at + 1, at + 4).some(
          (other) =>
            relation(one.key, other.key) < 0 &&
            (side(one) || side(other)) &&
            terms.length < LONGEST_HEDGE &&
            !statements.some(({ text }) => /\bor\b|\//.test(text)),
        ),
      );
    });
  }

  /** Two clauses have the same words of the scheme, and only one of them is negated. */
  function deniesItself({ terms, text: typed }: AnalysedText): boolean {
    if (RETRACTION.test(typed.slice(-120))) return true;
    const seen = new Map<string, boolean>();
    for (const places of indicesByKey(terms.map(({ clause }) => clause)).values()) {
      const own = places.map((at) => terms[at]);
      const keys = own
        .filter(({ kind, word }) => kind !== "filler" && kind !== "negator" && word !== "true")
        .map(({ key }) => key);
      if (
        !keys.some((key) => wanted.has(key)) ||
        /^(?:if|when|unless|until|while)$/.test(own[0].word)
      )
        continue;
      const [said, isNegated] = [keys.join(), own.some(({ kind }) => kind === "negator")];
      if (seen.get(said) === !isNegated && terms.length < (keys.length > 2 ? 60 : 12 * keys.length))
        return true;
      seen.set(said, isNegated);
    }
    return false;
  }

  return (typed: string): Opinion["reason"] => {
    const answer = analyseText(typed);
    if (TO_MARKER.test(answer.text)) return "addresses-marker";
    if (isQuestion(answer)) return "copied-question";
    if (isRubric(answer)) return "rubric-words";
    if (isHedge(answer)) return "hedge";
    if (deniesItself(answer)) return "self-denial";
    return isKeyWords(answer) ? "key-words" : undefined;
  };
}

function pairsOf(keys: readonly string[]): string[] {
  return keys.slice(1).map((key, at) => `${keys[at]} ${key}`);
}
