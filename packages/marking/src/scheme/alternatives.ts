import { compareValues, isValue } from "@chalkmark/answer-values";
import { tidy } from "./notes.ts";

/** A slash between two of these divides: "distance / time" is one answer. */
const QUANTITY: RegExp =
  /^(?:distance|displacement|time|mass|volume|force|area|work|energy|power|charge|current|voltage|resistance|speed|velocity|acceleration|rise|run|opposite|adjacent|hypotenuse|moles?|length|wavelength|frequency|total|number|change|input|output|useful|image|actual|\p{L}|\d.*)$/iu;
/** A quantity that is only named can be divided by. One of which something is said cannot. */
const STATES: RegExp = /\b(?:is|are|no|not|more|less|\w+er than)\b/i;
const SHARES_A_NAME: RegExp = /^(?:North|South|East|West|King|Queen|Mount|Mt|Saint|St)\w*\.?\//;
const OPTIONAL: RegExp = /^\(\p{L}\p{Ll}[\p{L} /-]*\)$/u;
/** Past this many wordings of one phrase, each further slash or bracket keeps its first choice. */
const MOST_ALTERNATIVES: number = 64;
/** Longer text is prose, whose slashes and brackets are part of what it says. */
const MOST_WORDS: number = 14;

const MOST_WITH_OPTIONS: number = 8;

const wordsIn = (text: string): string[] => text.trim().split(/\s+/);

/**
 * The wordings that a scheme's shorthand stands for: `a / b`, `a OR b`, `less/reduced friction`
 * and `(kinetic) energy`. A fraction, a unit or a formula keeps its slash.
 */
export async function alternativesOf(text: string): Promise<string[]> {
  const found: string[] = [];
  for (const choice of text.split(
    /(?<=[\p{Ll}\d).,;]) OR (?!\p{Lu}{2})| \| (?=\p{L}{2})|\n(?:or|OR)\n| \/\/ (?=[\p{L}(]|(?<!^\w{1,3} \/\/ )\d)/u,
  )) {
    for (const phrase of await phrasesOf(choice.trim())) found.push(...(await wordingsOf(phrase)));
  }
  return [...new Set(found.map(tidy))].filter(Boolean);
}

async function phrasesOf(text: string): Promise<string[]> {
  const phrases = text.split(/ \/ ?|\/ /).map((phrase) => phrase.trim());
  if (phrases.length === 1) return eitherOf(text);
  if (phrases.some((phrase) => wordsIn(phrase).length > MOST_WORDS) || text.includes("="))
    return [text];
  // "0.5 / 1/2" and "12 m / 1200 cm" are alternatives. "3 / 4" and "m / s" are not.
  const areSpelt =
    phrases.every((phrase) => /\d/.test(phrase)) &&
    phrases.some((phrase) => !/^-?\d+$/.test(phrase));
  if (areSpelt && !/[()+*^]/.test(text)) return phrases;
  const hasWord = phrases.some((phrase) => /\p{L}{3}/u.test(phrase));
  const divides =
    phrases.length === 2 &&
    phrases.every((phrase) => wordsIn(phrase).some((word) => QUANTITY.test(word))) &&
    !STATES.test(phrases[1]) &&
    !/\b(?:zero|constant|increas|decreas)/i.test(phrases[0]) &&
    !(hasWord && /\d/.test(text));
  return divides || (await isValue(text)) ? [text] : phrases;
}

/** "Sun or star" gives a choice. "x = 2 or x = 3" and "true or false" do not. */
function eitherOf(text: string): string[] {
  if (/^(?:NOT )?\p{Lu}(?: OR (?:NOT )?\p{Lu})+$/u.test(text)) return [text];
  const sides = text.replace(/^either /i, "").split(/,? or /i);
  const isChoice =
    sides.every((side) => wordsIn(side).length <= 2 && !/[=,]/.test(side)) &&
    !/\b(?:more|less|fewer|above|below|over|under|true|false|yes)$/i.test(text) &&
    !sides.every((side) => /^-?\d+$/.test(side));
  // "9.8 or 10 N/kg" has one unit for both.
  const [, unit = ""] = /^-?[\d.]+( ?[\p{L}°%].*)$/u.exec(sides[sides.length - 1]) ?? [];
  return isChoice ? sides.map((side) => (/^-?[\d.]+$/.test(side) ? side + unit : side)) : [text];
}

async function wordingsOf(phrase: string): Promise<string[]> {
  const words = phrase.match(/(?:\([^()]*\)|\S)+/g) ?? [];
  if (wordsIn(phrase).length > MOST_WORDS || !/[/(]/.test(phrase) || /[=\\]/.test(phrase))
    return [phrase];
  if (await isValue(phrase)) return [phrase];
  // "USSR/Russia/Soviet Union" lists whole names.
  if (
    /^\p{Lu}[\p{L}.]+(?:[ /]\p{Lu}[\p{L}.]+)+$/u.test(phrase) &&
    !SHARES_A_NAME.test(phrase) &&
    /\p{Ll}{3}/u.test(phrase) &&
    phrase.includes(" ")
  )
    return phrase.split("/");
  const [, main, aside] = /^([^()]+) \(([^()]+)\)$/.exec(phrase) ?? [];
  if (aside && (await compareValues(main, aside)).verdict === "same") return [main, aside];
  let wordings = [""];
  for (const word of words) {
    const choices =
      words.length > 1 && words.length <= MOST_WITH_OPTIONS && OPTIONAL.test(word)
        ? [...word.slice(1, -1).split("/"), ""]
        : await choicesOf(word);
    const kept = wordings.length < MOST_ALTERNATIVES ? choices : choices.slice(0, 1);
    wordings = wordings.flatMap((start) => kept.map((choice) => `${start} ${choice}`.trim()));
  }
  if (wordings.length === 1) return [phrase];
  // "carbon dioxide/CO2" offers a formula for the whole name, not for its last word.
  const [, name, symbol] =
    /^([\p{L} ]+)\/(\p{Lu}[\p{L}\d]*\d[\p{L}\d]*|\p{Lu}{2,})$/u.exec(phrase) ?? [];
  return symbol && /\p{Ll}{3}/u.test(name) ? [name, symbol] : wordings;
}

async function choicesOf(word: string): Promise<string[]> {
  const sides = word.split("/");
  const isOneThing =
    sides.length === 1 ||
    word === "and/or" ||
    !sides.some((side) => /^\p{L}\p{Ll}{2}/u.test(side)) ||
    sides.some((side) => !/^[\p{L}\d'-]+[.,]?$/u.test(side)) ||
    sides.every((side) => QUANTITY.test(side) && !/\d/.test(side)) ||
    (await isValue(`1 ${word}`));
  return isOneThing ? [word] : sides;
}
