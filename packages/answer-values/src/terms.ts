import { signsOf } from "./code.ts";
import { TITLES } from "./names.ts";
import { ordinalValue, readSpelled, romanValue } from "./number-words.ts";
import { isChemical, isLetterSequence, likenessOf } from "./slips.ts";
import { isCopied } from "./tidy.ts";
import type { ValueComparison } from "./types.ts";
import { judged, undecided } from "./verdicts.ts";
import { asksForExactWords } from "./word-forms.ts";

const MOST_WORDS = 5;
/** A strand of DNA or RNA. */
const BASES: RegExp = /^[acgtu]{6,}$/;
const SHORT_FORMS: ReadonlyMap<string, string> = new Map(
  Object.entries({ t: "true", f: "false", y: "yes", n: "no" }),
);

const SIGN_WORDS: ReadonlyMap<string, string> = new Map(
  Object.entries({ sharp: "#", flat: "b", positive: "+", plus: "+", negative: "-", minus: "-" }),
);

/** Hexadecimal numbers, versions and addresses look like amounts, and are compared sign by sign. */
export function compareIdentifiers(
  expected: string,
  given: string,
  question: string,
): ValueComparison | undefined {
  const [wanted, got] = [expected, given].map((text) =>
    text.toLowerCase().replace(/^(?:0x|#)/, ""),
  );
  const isHexadecimal = /\bhex(?:adecimal)?\b|base 16/i.test(question);
  const code = isHexadecimal
    ? /^[\da-f]+$/
    : /\bversion\b/i.test(question)
      ? /^\d+(?:\.\d+)+$/
      : /^\d+(?:\.\d\d?\d?){3,}$/;
  if (!code.test(wanted) || !code.test(got)) return undefined;
  return judged("term", wanted.replace(/^0+/, "") !== got.replace(/^0+/, "") && "value");
}

/** Compares names and short terms. Their words may agree while their signs do not, as in "#menu" for "menu". */
export async function compareTerms(
  expected: string,
  given: string,
  question: string,
): Promise<ValueComparison> {
  const [wanted, got] = [expected, given].map(withSignsForWords);
  const result = await compareWords(wanted, got, question);
  return result.verdict === "same" && signsOf(wanted) !== signsOf(got)
    ? judged("term", "near-miss")
    : result;
}

/** "F sharp" is "F#", and "O negative" is "O-". */
function withSignsForWords(text: string): string {
  const [, letters, word = ""] = /^([a-z]|ab)[ -]([a-z]+)$/i.exec(text) ?? [];
  const sign = SIGN_WORDS.get(word.toLowerCase());
  return sign ? letters + sign : text;
}

async function compareWords(
  expected: string,
  given: string,
  question: string,
): Promise<ValueComparison> {
  const [signs, others] = [expected, given].map((text) => text.replaceAll(" ", ""));
  if (!/[\p{L}\p{N}]/u.test(signs + others)) return judged("term", signs !== others && "value");
  const [wanted, got] = withoutTitle(wordsOf(expected), wordsOf(given));
  if (wanted.length === 0 || wanted.length > MOST_WORDS) return undecided();
  if (got.length === 0 || got.length > MOST_WORDS + 2) return undecided("term");
  const [ours, theirs] = [wanted, got].map((words) => words.join(""));
  const [digits, otherDigits] = [wanted, got].map((words) => words.join(" ").match(/\d+/g)?.join());
  if (ours === theirs && digits === otherDigits) return judged("term");
  if (BASES.test(ours) && BASES.test(theirs)) return judged("term", "value");
  if (withUmlautsSpelt(expected) === withUmlautsSpelt(given)) return judged("term");
  // "C#" and "C++", or "A+" and "A".
  if (ours !== theirs && ours.replace(/[#+-]/g, "") === theirs.replace(/[#+-]/g, ""))
    return judged("term", /\p{L}{3}/u.test(ours) ? "near-miss" : "value");
  if (standsFor(given, wanted) || standsFor(expected, got))
    return judged(
      "term",
      /\bstands? for|\bin full|\bshort for|abbreviat/i.test(question) && "form",
    );
  const byNumerals = compareNumerals(wanted, got);
  if (byNumerals?.verdict === "same" && isCopied(given, question) && !isCopied(expected, question))
    return judged("term", "form");
  if (byNumerals) return byNumerals;
  const [first, second] = [wanted, got].map((words) =>
    words.some((word) => /^[ivx]$/.test(word)) && wanted.length === got.length
      ? words
      : withFigures(words),
  );
  // Run together with the rest, a word as short as the "A" of "vitamin A" would pass for a slip.
  if (first.length !== second.length && [...wanted, ...got].some((word) => word.length <= 2))
    return undecided("term");
  const pairs =
    first.length === second.length ? first.map((word, at) => [word, second[at]]) : [[ours, theirs]];
  const likenesses = await Promise.all(pairs.map(([one, other]) => likenessOf(one, other)));
  if (likenesses.includes("unrelated")) return undecided("term");
  if (asksForExactWords(question)) return judged("term", "value");
  if (await isLetterSequence(expected)) return judged("term", "near-miss");
  const lookalikes = pairs.filter((_, at) => likenesses[at] === "other");
  if (lookalikes.length === 0) return judged("term");
  // "Cherry" run together with "tree" is no lookalike of it, and nor are the same words in another order.
  if (first.length !== second.length || first.toSorted().join() === second.toSorted().join())
    return undecided("term");
  // Another letter or systematic name is another thing. Another word may be a slip, or a synonym.
  const isProved = lookalikes.some((pair) =>
    pair.every((word) => /^[a-z]$/.test(word) || isChemical(word)),
  );
  return judged("term", isProved ? "value" : "near-miss");
}

/** German writes "ue" where it cannot write "ü". */
function withUmlautsSpelt(text: string): string {
  return text.toLowerCase().normalize("NFD").replaceAll("\u0308", "e").replaceAll("ß", "ss");
}

/** "KE" stands for "kinetic energy", "USA" for "United States of America", and "T" for "true". */
function standsFor(short: string, words: readonly string[]): boolean {
  const letters = short.replace(/^the |\./gi, "");
  if (words.length === 1) return SHORT_FORMS.get(letters.toLowerCase()) === words[0];
  const named = words.filter((word) => !/^(?:of|and|jr)$/.test(word));
  return (
    /^\p{Lu}{2,5}$/u.test(letters) &&
    named.every((word) => /^\p{L}+$/u.test(word)) &&
    named.map((word) => word[0]).join("") === letters.toLowerCase()
  );
}

/** "Everest" and "Mt Everest" are "Mount Everest", but Lake Victoria is not Queen Victoria. */
function withoutTitle(...terms: [string[], string[]]): string[][] {
  const [one, other] = terms.map((words) =>
    words.length > 1 && TITLES.test(words[0]) ? words[0][0] + words[0].at(-1) : undefined,
  );
  if (one && other && one !== other) return terms;
  return [terms[0].slice(one ? 1 : 0), terms[1].slice(other ? 1 : 0)];
}

function wordsOf(text: string): string[] {
  const plain = text
    .normalize("NFD")
    .replace(/(?<=[a-z])\p{M}+/giu, "")
    // Arabic and Hebrew are usually written without their vowel marks, and "ة" often without its dots.
    .replace(/(?<=[\p{sc=Arabic}\p{sc=Hebrew}])\p{M}+|\u0640/gu, "")
    .replaceAll("ة", "ه")
    .normalize()
    // In scripts without spaces, "it is" touches the term.
    .replace(/^是(?=..)|(?<=..)です$/u, "")
    .toLowerCase()
    .replaceAll("&", " and ");
  const words =
    plain
      .replace(/(?<=\p{L})'(?=\p{L})|(?<=\b\p{L})\.(?=\p{L}\b)/gu, "")
      .match(/[\p{L}\p{M}\p{N}]+(?:(?<=\d)\.\d+)?|[#+]|(?<=\p{L})-$|^-(?=\d)/gu) ?? [];
  // An article opens a term, where the "a" of "vitamin A" closes it.
  return words.filter(
    (word, at) =>
      words.length === 1 ||
      !(word === "the" || (at === 0 && /^an?$/.test(word) && /^an? /i.test(text))),
  );
}

/** Numerals of every kind in figures: "VIII", "8th", "eighth" and "eight" are 8. */
function withFigures(words: readonly string[]): string[] {
  const result: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const spelled = readSpelled(words.slice(at));
    const ordinal = ordinalValue(words[at + (spelled?.length ?? 0)] ?? "");
    const isCompound =
      spelled !== undefined && spelled.value >= 20 && ordinal !== undefined && ordinal < 10;
    // Lone L, C, D and M are letters far more often than numerals.
    const roman = /^[lcdm]$|^(?:mix|di|mi|cm|mm|ml|dc|cd)$/.test(words[at])
      ? undefined
      : romanValue(words[at]);
    const value = isCompound ? spelled.value + ordinal : (spelled?.value ?? ordinal ?? roman);
    result.push(value === undefined ? words[at] : String(value));
    at += (spelled?.length ?? 1) - (isCompound ? 0 : 1);
  }
  return result;
}

/** Settles terms that have the same words but for their numerals, wherever those stand. */
function compareNumerals(
  ...terms: [readonly string[], readonly string[]]
): ValueComparison | undefined {
  const [wanted, got] = terms.map((words) => {
    const all = withFigures(
      words.flatMap((word) => word.split(/(?<=^[a-z]{2,})(?=\d+$)|(?<=^ww)(?=i+$)/)),
    );
    const isNumeral = (word: string): boolean => /^[\d.]+$/.test(word);
    const sign = all.some((word) => /^bce?$/.test(word)) ? "-" : "";
    const rest = all.filter(
      (word) => !isNumeral(word) && !TITLES.test(word) && !/^(?:bce?|ad|ce)$/.test(word),
    );
    return {
      numerals: all
        .filter(isNumeral)
        .map((numeral) => sign + numeral)
        .join(),
      rest: rest.join(""),
      initials: rest.length > 1 ? rest.map((word) => word[0]).join("") : undefined,
    };
  });
  const areAlike =
    wanted.rest === got.rest || wanted.initials === got.rest || wanted.rest === got.initials;
  if (wanted.numerals === "" || !areAlike) return undefined;
  return judged(
    "term",
    wanted.numerals !== got.numerals && (got.numerals === "" ? "incomplete" : "value"),
  );
}
