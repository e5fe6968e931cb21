import { isFormula } from "./chemistry.ts";
import type { ValueComparison } from "./types.ts";
import { judged, undecided } from "./verdicts.ts";

/** What programs have, and neither prose nor school mathematics. */
const CODE: RegExp = new RegExp(
  [
    String.raw`[a-z_]\[|\[[^\]]*\w:|\[:|\[\]|\{\}|\w\(\)|[\w)\]];$|^[#.@$][a-z_]`,
    String.raw`[=!]=(?!>)|[-+*/%:&|]=|&&|\|\||<<|>>|::|//|\w\w(?:\+\+|--)|\b[a-z](?:\+\+|--)|(?:\+\+|--)[a-z]`,
    String.raw`[a-z]{2}_[a-z]|[a-z\])] ?% ?\w|[a-z]\.[a-z]\w+\(|</?[a-z]+>`,
    String.raw`\b(?!(?:arc)?(?:sin|cos|tan)|ln|n?log|exp|sqrt|pi)[a-z]{3,}\((?!e?s\)|[IVX]+\))`,
  ].join("|"),
);
/** A sentence's own punctuation, and the hyphens, slashes and apostrophes in its words. */
const PUNCTUATION: RegExp =
  /[.,;:!?)]+(?=["']?(?:\s|$))|(?<=^|\s)\(|\(\)|\((?:[IVXivx]+|e?s)\)|["'`]|(?<=\p{L})[.,](?=\p{L})|(?<=\p{L}{2})[-/](?=[\p{L}\p{N}])|(?<=[\p{L}\p{N}])-(?=\p{L}{2})|(?<=\p{L}{2}) [-&] (?=\p{L}{2})|^[-*•] (?=\p{L})|(?<=\p{L}{2})-(?= )/gu;

const plain = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/[‘’“”]/g, (quote) => (/[‘’]/.test(quote) ? "'" : '"'))
    .replace(/[−–]/g, "-")
    .trim();

/**
 * Whether a text is, or quotes, a piece of a program.
 *
 * @example
 * isCode("xs[:-1]"); // true
 */
export function isCode(text: string): boolean {
  return CODE.test(text) && !/\\[a-z(]/.test(text) && !isFormula(text, "");
}

/** A text's operators and brackets in order, without the punctuation of prose. */
export function signsOf(text: string): string {
  return text.replace(PUNCTUATION, "").replace(/[^!-/:-@[-`{-~\p{Sm}]/gu, "");
}

/**
 * Compares code sign by sign, apart from spacing. Nothing is run, so other code is never proved wrong:
 * the same names with other signs or numbers are a near miss. Undefined where `expected` is no code.
 */
export function compareCode(expected: string, given: string): ValueComparison | undefined {
  if (!isCode(expected)) return undefined;
  const [wanted, got] = [expected, given].map(
    (text) =>
      plain(text)
        .replace(/^`+|`+$|(?<=[\w)\]])\.$/g, "")
        // Spaces count inside a string.
        .match(/"[^"]*"|(?<!\p{L})'[^']*'|[\p{L}\p{N}_]+|\S/gu) ?? [],
  );
  if (wanted.join(" ") === got.join(" ")) return judged("code");
  // People often let these pass: letter case, the kind of quote, a last semicolon, a call's empty brackets.
  const [ours, theirs] = [wanted, got].map((tokens) =>
    tokens
      .join(" ")
      .toLowerCase()
      .replaceAll("'", '"')
      .replace(/ ;$| \( \)|(?<=\p{L}) [.,]/gu, ""),
  );
  const namesIn = (text: string): string => (text.match(/\p{L}[\p{L}\d]*/gu) ?? []).join();
  return ours !== theirs && namesIn(ours) === namesIn(theirs)
    ? judged("code", /[\p{L}\d]/u.test(ours) ? "near-miss" : "value")
    : undecided("code");
}
