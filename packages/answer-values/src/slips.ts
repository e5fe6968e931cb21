/// <reference path="./libraries.d.ts" />
import { range } from "@chalkmark/internal";
import { distance } from "fastest-levenshtein";

/** How a word stands to the one that was wanted. */
export type Likeness =
  /** The word itself, a variant or plural of it, or a slip that makes no other word. */
  | "slip"
  /** Another real word spelt much like it, or a spelling as near to one: "propane" for "propene". */
  | "other"
  | "unrelated";

/** Systematic names, of which a dictionary has only some. */
const CHEMICAL: RegExp =
  /(?:meth|eth|prop|but|pent|hex|hept|oct|non|dec)(?:ane|ene|yne|yl|an(?:ol|al|one|oate|oic))s?$|(?:chlor|sulf|sulph|nitr|phosph|brom|iod|fluor)(?:ate|ite|ide)s?$/;
/** Their apostrophes are dropped before they are looked up. */
const CONTRACTION: RegExp = /^(?:they|you|who)(?:re|ve|ll|s)$/;
const PLURAL: RegExp = /^(?:,s|,es|ies,y|a,(?:on|um|ae)|i,us|es,is|f,ves|fe,ves)$/;
const DERIVED: RegExp =
  /^(?:|e|s|es|d|ed|ing|ion|ng|on|ions|er|ers|or|y|ly|al|ic|n|an|t|ce|cy|ure|a)$/;
const OTHER_SCRIPT: RegExp = /^[^\p{sc=Latin}\d]+$/u;
const LONGEST = 40;

let dictionary: Promise<(word: string) => boolean> | undefined;

function loadDictionary(): Promise<(word: string) => boolean> {
  dictionary ??= import("word-exists").then(({ default: wordExists }) => {
    const names = new Intl.DisplayNames("en", { type: "region" });
    const codes = range(26 * 26).map((at) =>
      String.fromCharCode(65 + Math.floor(at / 26), 65 + (at % 26)),
    );
    const countries = new Set(codes.map((code) => names.of(code)?.toLowerCase()));
    return (word: string): boolean =>
      CHEMICAL.test(word) || CONTRACTION.test(word) || countries.has(word) || wordExists(word);
  });
  return dictionary;
}

/**
 * Whether a word is the wanted one but for a slip of spelling that makes no other real word.
 *
 * @example
 * await isSlip("chlorophyll", "clorophyl"); // true
 * await isSlip("propene", "propane"); // false
 */
export async function isSlip(wanted: string, given: string): Promise<boolean> {
  return (await likenessOf(wanted.toLowerCase(), given.toLowerCase())) === "slip";
}

/** For words in lower case. */
export async function likenessOf(wanted: string, given: string): Promise<Likeness> {
  if (wanted === given) return "slip";
  if (/^[a-z]{2}$/.test(wanted + given) && wanted.length === 1) return "other";
  // There is no dictionary of other scripts, in which one sign often makes another word.
  if (OTHER_SCRIPT.test(wanted) && OTHER_SCRIPT.test(given)) {
    const most = wanted.length === given.length && /^\p{sc=Han}{2,3}$/u.test(wanted) ? 2 : 1;
    return wanted.length > 1 && edits(wanted, given) <= most ? "other" : "unrelated";
  }
  if (![wanted, given].every((word) => /^[a-z]{3,}$/.test(word) && word.length <= LONGEST))
    return "unrelated";
  if (areVariants(wanted, given)) return "slip";
  const apart = Math.min(edits(wanted, given), Math.max(1, edits(sound(wanted), sound(given))));
  const allowed = wanted.length >= 8 ? 2 : 1;
  const near = wanted.length >= 8 && wanted[0] === given[0] ? 3 : wanted.length >= 6 ? 2 : 1;
  if (apart > near) return "unrelated";
  const isWord = await loadDictionary();
  if (isWord(given)) return areKin(wanted, given) ? "unrelated" : "other";
  // Short words, and words that start differently, are too often names: Iraq, Prussia.
  if (apart > allowed || wanted.length < 5 || sound(wanted)[0] !== sound(given)[0])
    return "unrelated";
  const rivals = neighbours(given).filter(
    (word) => isWord(word) && edits(word, wanted) > 1 && !areKin(wanted, word),
  );
  if (rivals.length === 0 || (apart <= 1 && skeleton(wanted) === skeleton(given))) return "slip";
  if (apart > 1) return "unrelated";
  // "Meitosis" is as near to "mitosis" as to "meiosis". Short words have too many rare neighbours to go by.
  const hasOtherLetter = [...given].some((letter) => !wanted.includes(letter));
  return given.length >= 7 && hasOtherLetter ? "other" : "slip";
}

/** Whether a text is an identifier or a run of capitals that is no word, in which every letter counts. */
export async function isLetterSequence(text: string): Promise<boolean> {
  if (/^\p{Ll}+\p{Lu}\p{L}+$/u.test(text)) return true;
  return /^\p{Lu}+$/u.test(text) && !(await loadDictionary())(text.toLowerCase());
}

export function isChemical(word: string): boolean {
  return CHEMICAL.test(word);
}

/**
 * Whether one lower-case word could be a misspelling of the other, going by their letters alone:
 * one edit apart, or long and alike in sound. Unlike `isSlip`, it loads no dictionary.
 *
 * @example
 * looksMisspelt("separate", "seperate"); // true
 */
export function looksMisspelt(first: string, second: string): boolean {
  const shorter = Math.min(first.length, second.length);
  if (shorter < 4 || first[0] !== second[0] || Math.abs(first.length - second.length) > 2)
    return false;
  if (edits(first, second) !== 1) return shorter >= 7 && skeleton(first) === skeleton(second);
  // Short words that differ in a letter are usually both real: Iran and Iraq, mass and mast.
  return shorter >= 6 || first.length !== second.length || distance(first, second) === 2;
}

/** Levenshtein's distance, with two neighbours in each other's places as one edit. */
function edits(first: string, second: string): number {
  const found = distance(first, second);
  if (found !== 2 || first.length !== second.length) return found;
  const at = [...first].findIndex((letter, place) => letter !== second[place]);
  return second.slice(at) === first[at + 1] + first[at] + first.slice(at + 2) ? 1 : 2;
}

function sound(word: string): string {
  return word
    .replaceAll("ph", "f")
    .replace(/c(?=[eiy])|z/g, "s")
    .replace(/ck|ch|c/g, "k")
    .replaceAll("y", "i")
    .replace(/(.)\1/g, "$1");
}

/** British and American spellings, and singulars and plurals. */
function areVariants(first: string, second: string): boolean {
  const [one, other] = [first, second].map((word) =>
    word.length < 5
      ? word
      : word
          .replace("sulph", "sulf")
          .replace(/(?<=..)our/, "or")
          .replace(/(?<=\w)[ao]e(?=\w{3})|^[ao]e/, "e")
          .replace(/(?<=[tb])re(s?)$/, "er$1")
          .replace(/(?<=..[iy])s(?=e|ing|ation)/, "z")
          .replace(/(?<=\w{5})l(?=l)/, "")
          .replace(/(?<=\w{3}(?:in|el))e$/, "")
          .replace(/(?<=\w{4})le$/, "el")
          .replace("inium", "inum"),
  );
  return (
    one === other ||
    [
      [first, second],
      [one, other],
    ].some(([a, b]) => PLURAL.test(endingsOf(a, b).sort().join()))
  );
}

/** Forms of one word, such as "evaporate" and "evaporation". */
function areKin(first: string, second: string): boolean {
  return !CHEMICAL.test(first) && endingsOf(first, second).every((ending) => DERIVED.test(ending));
}

/** What follows the start that two words share. With too short a start, the words themselves. */
function endingsOf(first: string, second: string): string[] {
  let shared = 0;
  while (shared < first.length && first[shared] === second[shared]) shared++;
  return [first, second].map((word) => word.slice(shared < 3 ? 0 : shared));
}

function neighbours(word: string): string[] {
  return range(word.length).flatMap((at) => {
    const [before, after] = [word.slice(0, at + 1), word.slice(at + 1)];
    return [
      before + after.slice(1),
      ...[..."aeiouy"].flatMap((vowel) => [
        before + vowel + after,
        before + vowel + after.slice(1),
      ]),
    ];
  });
}

/** A word's consonants, by their sound, with one sign for each run of vowels. */
function skeleton(word: string): string {
  return word
    .replaceAll("ph", "f")
    .replace(/[aeiouy]+/g, "a")
    .replace(/[ckszq]+/g, "c")
    .replace(/(.)\1/g, "$1");
}
