import { distance } from "fastest-levenshtein";
import { likenessOf } from "./slips.ts";
import type { ValueComparison } from "./types.ts";
import { judged, undecided } from "./verdicts.ts";

export const TITLES: RegExp =
  /^(?:mrs?|ms|miss|dr|doctor|sir|lord|lady|king|queen|president|general|captain|saint|st|mount|mt|river|lake|professor|emperor|pope|prince|princess|reverend|rev|commander|admiral|chancellor|tsar|czar)$/;
const ASKS_FOR_A_PERSON: RegExp =
  /\b(?:who|whom|whose|president|minister|king|queen|author|writer|poet|scientist|artist|composer|inventor|leader|person)\b/i;
const NAME: RegExp =
  /^(?:\p{Lu}[\p{L}'-]*(?:\.? |\.)|(?:van|von|de|da|di|der|du) ){1,4}\p{Lu}[\p{L}'-]+$/u;
const LEAD_IN: RegExp =
  /^(?:(?:i think|it|its|it's|he|she|was|is|by|the|maybe|probably|written|answer):? )+/i;
const ROLE: RegExp =
  /^\w{3,}(?:ist|naut|ican|ish)$|^(?:poet|author|writer|minister|french|german)$/;
const SUFFIX: RegExp = /,? (?:jn?r|sn?r|junior|senior)\.?$/i;
/** Familiar forms that do not begin as the full name does. */
const FAMILIAR: RegExp =
  /^(?:billy? william|bob(?:by)? robert|ted(?:dy)? theodore|edward ted(?:dy)?|anthony tony|jack john|james jim(?:my)?|dick richard|elizabeth liz|thomas tom(?:my)?)$/;

/** Compares people's names, where the question asks for a person. Undefined where they are none. */
export async function compareNames(
  expected: string,
  given: string,
  question: string,
): Promise<ValueComparison | undefined> {
  const [name, other] = [expected, given].map((text) =>
    text.replace(SUFFIX, "").replace(LEAD_IN, ""),
  );
  if (!NAME.test(name) || !ASKS_FOR_A_PERSON.test(question) || /\b[IVX]+$/.test(name))
    return undefined;
  if (!/^[\p{L}. '-]+$/u.test(other) || /\b(?:and|or|not|was|is|of|by)\b/i.test(other))
    return undefined;
  const [wanted, got] = [name, other].map(partsOf);
  // In "the naturalist Darwin", the first word is no forename.
  if (/^\p{Ll}.* \p{Lu}/u.test(other) || got.some((part) => ROLE.test(part))) return undefined;
  if (wanted.length < 2 || got.length < 2 || got.length > 5) return undefined;
  if (got.length < wanted.length && got.every((part, at) => part === wanted[at]))
    return judged("term", "incomplete");
  const [surname, theirs] = [wanted.pop(), got.pop()] as string[];
  // A name is no word of the dictionary, so "Shelly" is a slip for "Shelley".
  const isNear = surname.length > 5 && distance(surname, theirs) === 1 && wanted[0] === got[0];
  if (!isNear && (await likenessOf(surname, theirs)) !== "slip") return undefined;
  const areBothSuffixed = [expected, given].every((text) => SUFFIX.test(text));
  const [ours, own] = [expected, given].map((text) => SUFFIX.exec(text)?.[0].match(/[js]/i)?.[0]);
  if (areBothSuffixed && ours?.toLowerCase() !== own?.toLowerCase()) return judged("term", "value");
  return compareForenames(wanted, got);
}

/** With one surname, another forename is probably another person. An initial or a short form may be the same one. */
async function compareForenames(wanted: string[], got: string[]): Promise<ValueComparison> {
  const agree = await Promise.all(
    wanted.slice(0, got.length).map((one, at) => isSameForename(one, got[at])),
  );
  if (!agree[0]) {
    const mayBeTheSame = wanted.includes(got[0]) || wanted[0].slice(0, 2) === got[0].slice(0, 2);
    return mayBeTheSame || got.includes(wanted[0])
      ? undecided("term")
      : judged("term", "near-miss");
  }
  if (agree.includes(false)) return judged("term", "near-miss");
  // A middle name may be left out, or be there to tell two people apart.
  const isShortened = wanted.slice(got.length).some((one) => one.length > 3);
  return got.length > wanted.length || isShortened ? undecided("term") : judged("term");
}

async function isSameForename(wanted: string, given: string): Promise<boolean> {
  return (
    wanted.startsWith(given.replace(/(?<=\w{4})(?:ie|y)$/, "")) ||
    given.startsWith(wanted) ||
    FAMILIAR.test([wanted, given].sort().join(" ")) ||
    (await likenessOf(wanted, given)) === "slip"
  );
}

function partsOf(name: string): string[] {
  const parts = name
    .normalize("NFD")
    .replace(/[\p{M}']/gu, "")
    .replace(/^\p{Lu}{2,3}(?= \p{Lu}\p{Ll})/u, (initials) => [...initials].join(" "))
    .toLowerCase()
    .split(/[. -]+/)
    .filter((part) => !/^(?:v[ao]n|d[aeiu]|der)$/.test(part));
  return parts.slice(parts.findIndex((part, at) => !TITLES.test(part) || at === parts.length - 1));
}
