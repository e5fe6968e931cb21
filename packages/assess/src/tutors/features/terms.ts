import { isStopWord, memoByText, stem } from "@chalkmark/text-features";

// Stored models count these terms: never change how they are made.

/** A content word's stem or a number's digits, with the word as it was written. */
export interface Term {
  key: string;
  text: string;
}

const WORD: RegExp = /\d+(?:,\d{3})*(?:\.\d+)?|\p{L}+(?:['’]\p{L}+)?/gu;

const NUMERALS: ReadonlyMap<string, string> = new Map([
  ..."two three four five six seven eight nine ten eleven twelve"
    .split(" ")
    .map((word, at): [string, string] => [word, String(at + 2)]),
  ..."halves thirds quarters fifths sixths sevenths eighths ninths tenths"
    .split(" ")
    .map((word, at): [string, string] => [word, String(at + 2)]),
]);

/** A sign in a problem stands for the words that a tutor would use for it. */
const IMPLIED: readonly (readonly [RegExp, string])[] = [
  [/\d\/\d|\\frac|fraction/, "fraction numerator denominator piece slice pizza whole bottom top"],
  [/\d ?[×x*·] ?\$?\d|\btimes\b|product|multipl/, "multiply multiplication product times group"],
  [/÷|\d \/ \d|divi[ds]|quotient/, "divide division quotient share group remainder"],
  [/\+|\bplus\b|\bsum\b|\badd/, "add addition sum plus carry column"],
  [
    /\d ?[-−–] ?\$?\d|minus|subtract/,
    "subtract subtraction minus difference borrow regroup column",
  ],
  [/%|percent/, "percent percentage hundred 100"],
  [/\d\.\d|decimal/, "decimal point hundredths place digit"],
  [/[$£€]/, "dollar pound euro money cost price"],
  [/[\^²³]|exponent|squared/, "power exponent square base multiply"],
  [/\b\d*[xyn] ?[-+=]/, "equation variable side term coefficient substitute"],
  [/\d ?\(/, "bracket parentheses distribute expand"],
  [/(?:^|[\s(])[-−]\d/, "negative sign zero"],
  [/area|perimeter/, "area perimeter length width side square edge"],
  [/\bround/, "digit nearest place"],
];

/** A word's key, or "" for a stop word. */
const cachedKeyOf: (word: string) => string = memoByText(keyOf, 50_000);

export function termsOf(text: string): Term[] {
  const terms: Term[] = [];
  for (const word of text.match(WORD) ?? []) {
    const key = cachedKeyOf(word);
    if (key !== "") terms.push({ key, text: word });
  }
  return terms;
}

function keyOf(word: string): string {
  const lower = word.toLowerCase().replace(/['’].*/, "");
  if (isNumeral(lower)) return String(Number(lower.replaceAll(",", "")));
  return isStopWord(lower) ? "" : (NUMERALS.get(lower) ?? stem(lower));
}

/** A dialogue's terms, each two that are neighbours, and those that its signs imply. */
export function dialogueKeys(history: string): Set<string> {
  const terms = termsOf(history.replace(/\b(?:Tutor|Student):/g, ""));
  const keys = new Set(pairsOf(terms));
  for (const { key } of terms) keys.add(key);
  for (const [sign, words] of IMPLIED) {
    if (sign.test(history)) for (const word of words.split(" ")) keys.add(stem(word));
  }
  return keys;
}

export function pairsOf(terms: readonly Term[]): string[] {
  return terms.slice(1).map(({ key }, at) => `${terms[at].key} ${key}`);
}

export function isNumeral(key: string): boolean {
  return key[0] >= "0" && key[0] <= "9";
}

export function keysIn(text: string): Set<string> {
  return new Set(termsOf(text).map(({ key }) => key));
}

export function sharedWords(one: string, other: string): number {
  const keys = keysIn(other);
  return [...keysIn(one)].filter((key) => keys.has(key)).length;
}
