// Answers that hold the whole of a short key, and may still name something else.
import type { AnalysedText, Term, TermLink } from "@chalkmark/text-features";
import { isCapitalised, isFound, type Match } from "./comparison.ts";

const OTHER_PLACE: RegExp =
  /^(?:(?:north|south|east|west)(?:ern)?|new|upper|lower|central|equatorial)$/;
const OTHER_KIND: RegExp = /^(?:non|anti|semi)$/;
const OTHER_SUBSTANCE: RegExp = /(?:[^s]ide|[fhnr]ate|[fhr]ite)$|^acid$/;
const AROUND: RegExp =
  /\b(?:before|after|over|under|above|below|(?:more|less|fewer) than|at (?:least|most)) $/i;

/** "West Virginia" for "Virginia", "carbon dioxide" for "carbon", "potassium chloride" for "sodium chloride". */
export function namesAnother(
  { reference, wanted, offered }: Match,
  key: readonly TermLink[],
  answer: AnalysedText,
): boolean {
  if (answer.terms.length !== offered.length || reference.terms.length !== wanted.length)
    return false;
  const added = offered.filter((link) => !isFound(link)).map(({ term }) => term);
  const found = key.flatMap(({ partner }) => partner ?? []);
  const [start, end] = [found[0].start, found[found.length - 1].end];
  const isBeside = (term: Term): boolean =>
    term.end + 1 === start
      ? OTHER_KIND.test(term.word) ||
        (OTHER_PLACE.test(term.word) && isCapitalised(key[0].term, reference))
      : term.start === end + 1 && OTHER_SUBSTANCE.test(term.word);
  if (added.some(isBeside)) return true;
  // The last word only says what kind of thing it is, and has other wordings.
  const at = wanted.findIndex((link) => !isFound(link));
  if (at < 0 || at === wanted.length - 1 || offered.length !== wanted.length) return false;
  const [lost, own] = [wanted[at].term, offered[at].term];
  const isAnother = own.word.length > 3 && own.word.slice(0, 2) !== lost.word.slice(0, 2);
  return added.length === 1 && added[0] === own && isAnother && !isTitle(lost, own);
}

function isTitle(...terms: Term[]): boolean {
  return terms.some(({ word }) =>
    /^(?:king|queen|president|emperor|mount|river|lake|planet|saint|lord|sir|commander|captain|general)$/.test(
      word,
    ),
  );
}

/** Whether only a person can say: a second guess beside the key, a longer name, a change away from it, a bound. */
export function isAmbiguous(
  { reference, offered }: Match,
  key: readonly TermLink[],
  rivals: readonly TermLink[],
  answer: AnalysedText,
): boolean {
  const found = key.flatMap(({ partner }) => partner ?? []);
  const [first, last] = [found[0], found[found.length - 1]];
  if (first.kind === "number")
    return AROUND.test(answer.text.slice(0, first.start)) && !/[a-z] \d/i.test(reference.text);
  const isBare = answer.terms.every(
    ({ kind, word }) => kind !== "filler" || /^(?:and|then|to|from|it|per)$/.test(word),
  );
  if (!isBare || offered.length > key.length + 3 || reference.content.length > key.length + 2)
    return false;
  const next = answer.terms[answer.terms.indexOf(last) + 1];
  if (next?.word === "to" && !reference.byKey.has("to")) return offered.length === 2;
  if (/ and |\/|,/.test(reference.text) || rivals.length === 0) return false;
  if (/ (?:and|then|&) |\p{L} ?\/ ?\p{L}/u.test(answer.text)) return true;
  const start = offered.find(isFound)?.term.start ?? 0;
  return (
    reference.terms.every((term) => isCapitalised(term, reference)) &&
    rivals.some(
      ({ term }) =>
        term.start > start &&
        term.clause === last.clause &&
        term.kind === "word" &&
        (answer.text[term.start - 1] === "-" || reference.terms.length > 1) &&
        isCapitalised(term, answer),
    )
  );
}
