import { isCopied } from "./tidy.ts";
import type { ValueComparison } from "./types.ts";
import { judged } from "./verdicts.ts";

const entries = (list: string): string[][] => list.split(/,\s+/).map((entry) => entry.split(":"));

/** The elements and molecules of school chemistry, each with its formulae. */
const SUBSTANCES: string = `hydrogen:H:H2, helium:He, lithium:Li, beryllium:Be, boron:B, carbon:C,
  nitrogen:N:N2, oxygen:O:O2, fluorine:F:F2, neon:Ne, sodium:Na, magnesium:Mg, aluminium:Al,
  silicon:Si, phosphorus:P, sulfur:S, chlorine:Cl:Cl2, argon:Ar, potassium:K, calcium:Ca,
  titanium:Ti, chromium:Cr, manganese:Mn, iron:Fe, cobalt:Co, nickel:Ni, copper:Cu, zinc:Zn,
  bromine:Br:Br2, krypton:Kr, silver:Ag, tin:Sn, iodine:I:I2, xenon:Xe, barium:Ba, tungsten:W,
  platinum:Pt, gold:Au, mercury:Hg, lead:Pb, radon:Rn, uranium:U, water:H2O, carbon dioxide:CO2,
  carbon monoxide:CO, methane:CH4, ethane:C2H6, ethene:C2H4, propane:C3H8, ethanol:C2H5OH,
  glucose:C6H12O6, ammonia:NH3, ozone:O3, hydrogen peroxide:H2O2, sulfur dioxide:SO2,
  nitrogen dioxide:NO2, silicon dioxide:SiO2, hydrochloric acid:HCl, hydrogen chloride:HCl,
  sulfuric acid:H2SO4, nitric acid:HNO3, ethanoic acid:CH3COOH`;
/** Ions that have one usual charge, from which the salts' formulae follow. */
const CATIONS: string = `lithium:Li:1, sodium:Na:1, potassium:K:1, silver:Ag:1, ammonium:NH4:1,
  magnesium:Mg:2, calcium:Ca:2, barium:Ba:2, zinc:Zn:2, copper:Cu:2, lead:Pb:2, aluminium:Al:3`;
const ANIONS: string = `fluoride:F:1, chloride:Cl:1, bromide:Br:1, iodide:I:1, hydroxide:OH:1,
  nitrate:NO3:1, oxide:O:2, sulfide:S:2, sulfate:SO4:2, carbonate:CO3:2, phosphate:PO4:3`;
const ASKS_FOR_ONE_FORM: RegExp = /\b(?:formula|symbol|equation|in words|(?:full|the) name)\b/i;

/** Symbols as short as "C", "He" and "CO" are more often something else. */
const MAY_BE_FORMULA: RegExp = /\b(?:[A-Za-z]{1,4}\d|[A-Z][a-z][A-Z]|[A-Z]{2}[a-z])\w*/g;

let formulae: Map<string, string[]> | undefined;

function loadFormulae(): Map<string, string[]> {
  formulae ??= new Map([
    ...entries(SUBSTANCES).map(([own, ...rest]): [string, string[]] => [own, rest]),
    ...entries(CATIONS).flatMap((cation) => entries(ANIONS).map((anion) => saltOf(cation, anion))),
  ]);
  return formulae;
}

function formulaeOf(name: string): string[] | undefined {
  return loadFormulae().get(
    name
      .toLowerCase()
      .replace(/^the | gas$/g, "")
      .replace("sulph", "sulf")
      .replace("aluminum", "aluminium"),
  );
}

/**
 * A text with each common substance called what `other` calls it, by its name or its formula.
 * It is unchanged where the question asks for one of the two.
 *
 * @example
 * withSubstancesOf("Plants absorb carbon dioxide", "they take in CO2"); // "Plants absorb CO2"
 */
export function withSubstancesOf(text: string, other: string, question = ""): string {
  const [ours, theirs] = [text, other].map(
    (each) =>
      new Set(
        each
          .normalize("NFKC")
          .match(MAY_BE_FORMULA)
          ?.map((word) => word.toLowerCase()),
      ),
  );
  if (ours.size + theirs.size === 0 || ASKS_FOR_ONE_FORM.test(question)) return text;
  let result = text;
  for (const [name, own] of loadFormulae()) {
    const formula = own[own.length - 1];
    const [isOurs, isTheirs] = [ours, theirs].map((words) => words.has(formula.toLowerCase()));
    if (isOurs === isTheirs) continue;
    const [from, to] = isTheirs ? [name, formula] : [formula, name];
    if (isTheirs || other.toLowerCase().includes(name))
      result = result.replace(new RegExp(`\\b${from}\\b`, "gi"), to);
  }
  return result;
}

function saltOf(...[cation, anion]: string[][]): [string, string[]] {
  const times = (ion: string, count: string): string => {
    if (count === "1" || cation[2] === anion[2]) return ion;
    return /^[A-Z][a-z]?$/.test(ion) ? ion + count : `(${ion})${count}`;
  };
  return [`${cation[0]} ${anion[0]}`, [times(cation[1], anion[2]) + times(anion[1], cation[2])]];
}

/** Finds a common substance's name the same as its formula, unless the question asks for one of them. */
export function compareSubstances(
  expected: string,
  given: string,
  question: string,
): ValueComparison | undefined {
  const named = formulaeOf(expected);
  // An expected "C" or "K" is more often an option or a unit.
  const known = named ?? (expected.length > 1 ? formulaeOf(given) : undefined);
  if (!known) return undefined;
  const formula = (named ? given : expected).replace(/_| ?\((?:s|l|g|aq)\)| gas$/g, "");
  const fits = (one: string): boolean =>
    one === formula || (/\d/.test(one) && one.toLowerCase() === formula);
  if (!known.some(fits)) return undefined;
  if (isCopied(given, question) && !/\bor\b|\bwhich of\b/i.test(question))
    return judged("formula", "form");
  return ASKS_FOR_ONE_FORM.test(question) ? undefined : judged("formula");
}
