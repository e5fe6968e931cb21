import type { ValueComparison } from "./types.ts";
import { judged, QUALIFIED, undecided } from "./verdicts.ts";

const ELEMENTS: ReadonlySet<string> = new Set(
  `H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se Br Kr
  Rb Sr Y Zr Nb Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd Tb Dy Ho Er Tm
  Yb Lu Hf Ta W Re Os Ir Pt Au Hg Tl Pb Bi Po At Rn Fr Ra Ac Th Pa U Np Pu Am Cm Bk Cf Es Fm Md No
  Lr Rf Db Sg Bh Hs Mt Ds Rg Cn Nh Fl Mc Lv Ts Og`.split(/\s+/),
);
const ASKS_FOR_SYMBOLS: RegExp = /\b(?:formula|symbol|equation)/i;
const ASKS_FOR_GENES: RegExp = /\b(?:genotype|allele|\w+zygo|punnett)/i;
const GENOTYPE: RegExp = /^(?:([a-z])\1){1,4}$/i;
const SUBSHELLS: RegExp = /^(?:\d[spdf]\d\d?){2,}$/;
const STATE: RegExp = / ?\((?:s|l|g|aq)\)/g;

/** Compares chemical formulae, reactions, electron configurations and genotypes. Undefined where `expected` is none. */
export function compareFormulae(
  expected: string,
  given: string,
  question: string,
): ValueComparison | undefined {
  if (expected.includes("→")) return compareReactions(expected, given);
  const [wanted, got] = [expected, given].map(spelling);
  if (SUBSHELLS.test(wanted) && SUBSHELLS.test(got)) {
    const [ours, theirs] = [wanted, got].map((text) =>
      text
        .split(/(?=\d[spdf])/)
        .sort()
        .join(),
    );
    return judged("formula", ours !== theirs && "value");
  }
  if (isGenotype(wanted, question)) {
    if (!GENOTYPE.test(got)) return undecided("formula");
    const [ours, theirs] = [wanted, got].map((genes) => [...genes].sort().join(""));
    return judged(
      "formula",
      ours !== theirs && (wanted.toLowerCase() === got.toLowerCase() ? "case" : "value"),
    );
  }
  if (!isFormula(expected, question)) {
    // "CO" and "Co" are both something, where "UK" and "Uk" are not.
    const areTwo =
      wanted !== got && wanted.toLowerCase() === got.toLowerCase() && !/^no$/i.test(wanted);
    return areTwo && atomsOf(wanted) && atomsOf(got) ? judged("formula", "case") : undefined;
  }
  const words = given.split(/[ ,]+/).map(spelling);
  const named = words.filter(
    (word) => /^[A-Z(]\S*[A-Z\d]/.test(word) || word.toLowerCase() === wanted.toLowerCase(),
  );
  const isSentence =
    words.length > 1 && words.some((word) => /^(?:[A-Z]?[a-z]{2,}|It'?s?)$/.test(word));
  if (isSentence && (named.length !== 1 || QUALIFIED.test(given))) return undecided("formula");
  const offered = isSentence ? named[0] : got;
  if (offered === wanted) return judged("formula");
  if (offered.toLowerCase() === wanted.toLowerCase())
    return judged(
      "formula",
      (ASKS_FOR_SYMBOLS.test(question) || atomsOf(offered) !== undefined) && "case",
    );
  const atoms = atomsOf(offered) ?? (/^[a-z]+\d\w*$/i.test(offered) ? offered : undefined);
  // The same atoms in another order may be the same substance, or an isomer.
  return atoms && atoms !== atomsOf(wanted) ? judged("formula", "value") : undecided("formula");
}

/** Many abbreviations spell a formula by chance, so it takes a digit, an inner capital or a question that asks. */
export function isFormula(text: string, question: string): boolean {
  const formula = spelling(text);
  if (/ [-+] /.test(text) || atomsOf(formula) === undefined) return false;
  return /\d|[a-z][A-Z]|[A-Z]{2}[a-z]|[a-z][-+]$/.test(formula) || ASKS_FOR_SYMBOLS.test(question);
}

function isGenotype(text: string, question: string): boolean {
  return (
    GENOTYPE.test(text) &&
    (ASKS_FOR_GENES.test(question) || (/[a-z]/.test(text) && /[A-Z]/.test(text)))
  );
}

function spelling(text: string): string {
  return text.replace(STATE, "").replace(/[ _^{}]/g, "");
}

/** How many atoms of each element, and the charge, in one canonical text. Undefined for no formula. */
function atomsOf(formula: string): string | undefined {
  const [, body, charge] =
    /^((?:[A-Z][a-z]?|[()[\]]|(?<=\D)\d{1,3})+?)(\d?[-+]|[-+]\d)?$/.exec(formula) ?? [];
  if (!body) return undefined;
  const counts = new Map<string, number>();
  const factors = [1];
  for (const [, part, count] of [...body.matchAll(/([A-Z][a-z]?|\D)(\d*)/g)].reverse()) {
    const times = (factors.at(-1) ?? 1) * Number(count || 1);
    if (/[)\]]/.test(part)) factors.push(times);
    else if (/[([]/.test(part)) factors.pop();
    else if (ELEMENTS.has(part)) counts.set(part, (counts.get(part) ?? 0) + times);
    else return undefined;
  }
  return counts.size > 0
    ? [...counts].sort().join() + [...(charge ?? "")].sort().join("")
    : undefined;
}

function compareReactions(expected: string, given: string): ValueComparison | undefined {
  const [wanted, got] = [expected, given.replace("=", "→")].map((text) =>
    text.split("→").map((side) =>
      side
        .split(/ \+ | and |\+(?=[\dA-Za-z])/)
        .map((species) => spelling(species).replace(/^1(?=[A-Z])/, ""))
        .sort(),
    ),
  );
  const inSymbols = (sides: string[][]): boolean =>
    sides
      .flat()
      .every((species) => /^\d*e-$/.test(species) || atomsOf(species.replace(/^[\d/.]+/, "")));
  const inWords = (sides: string[][]): boolean =>
    sides.flat().every((species) => /^[a-z()]{3,}$/i.test(species));
  const written = (sides: string[][], fold: boolean): string =>
    sides
      .map((side) =>
        side
          .map((each) => (fold ? each.toLowerCase() : each))
          .sort()
          .join("+"),
      )
      .join("→");
  if (!inSymbols(wanted) && !inWords(wanted)) return undefined;
  if (got.length !== wanted.length) return undecided("formula");
  if (written(wanted, true) === written(got, true))
    return judged(
      "formula",
      inSymbols(wanted) && written(wanted, false) !== written(got, false) && "case",
    );
  if (inSymbols(wanted) && inSymbols(got)) return judged("formula", "value");
  // Other words may be synonyms, but the same words on other sides are wrong.
  const [ours, theirs] = [wanted, got].map((sides) => written([sides.flat()], true));
  return ours === theirs ? judged("formula", "value") : undecided("formula");
}
