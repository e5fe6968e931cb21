// Turns items into points: their wordings, their notes and their conditions.

import { compareValues, isValue } from "@chalkmark/answer-values";
import { acceptedIn, itemsOf } from "./accepted.ts";
import type { Item } from "./elements.ts";
import { type Annotated, takeNotes, tidy } from "./notes.ts";
import { listedStretches } from "./stretches.ts";
import type { Point, Scheme } from "./types.ts";

const PART_OF_QUANTITY: RegExp =
  /^(?:the |a )?(?:correct |right )?(?:(units?)|(?:numerical |final )?(?:value|number|answer|magnitude))$/i;
/** What the student does, said before what they say. */
const REPORTING: RegExp =
  /^(?:for )?(?:(?:the )?(?:response|answer|student|candidate) )?(?:(?:correctly |clearly )?(?:(?:say|stat|explain|mention|not|show|recogni[sz]|identify|identifi|indicat|point|conclud|describ)(?:e|es|s|ing)?(?: out)? that|(?:states|says|mentions|names|identifies|stating|mentioning|identifying)(?! of\b))|(?:the )?idea (?:that|of)|ref(?:\.|erences?)? to|(?:an? )?(?:statement|explanation|recognition) that) /i;
const WORKING: RegExp = /\d ?[-+x×*/÷] ?\d|\p{L} ?= ?\p{L}/u;
const SHOWS_WORKING: RegExp =
  /\bshow|\bworking|\b(?:state|write down|give) the (?:equation|formula)/i;

/** `For explaining "it is too coarse"` quotes what is wanted. */
const QUOTING: RegExp = /^for [\w ]{1,30} ["“]((?:\S+ ){3,}[^"”]+)["”]\.?$/i;
/** In "stores running programs / data", the last word has alternatives, and not the whole phrase. */
const LAST_WORD: RegExp = /^((?:[^\s/]+ ){3,})([a-z]+(?: \/ [a-z]+)+)$/;
/** In "dead / weakened pathogen", the first word has. */
const FIRST_WORD: RegExp =
  /^(\([^()]*\) )?((?:[a-z]+ \/ )*[a-z]+(?:ed|ive|er|ly|ad) \/ [a-z]+(?:ed|ive|er|ly))(?= [^/]+$)/;

export const withoutReporting = (text: string): string =>
  text.replace(QUOTING, "$1").replace(REPORTING, "");

const joinWords = (_: string, start: string | undefined, words: string): string =>
  (start ?? "") + words.replaceAll(" ", "");

type Draft = Omit<Item, "type">;

/** Makes points of items. An item without marks that stands before ones with them is the whole answer. */
export async function pointsOf(
  items: readonly Draft[],
  isChoice: boolean,
): Promise<Scheme & { points: Point[] }> {
  const noted = items.map((item) => ({ ...item, ...takeNotes(withoutReporting(item.text)) }));
  const head =
    noted[0].marks === undefined && noted.at(-1)?.marks !== undefined ? noted.shift() : undefined;
  // A refusal that closes a list of choices is about them all.
  const closing = isChoice ? (noted.at(-1)?.reject.splice(0) ?? []) : [];
  const points: Point[] = [];
  for (const [at, one] of noted.entries()) {
    const part = head && PART_OF_QUANTITY.exec(one.text);
    const [accept, ...also] = part
      ? [await acceptedIn({ ...head, accept: [...head.accept, ...one.accept] })]
      : await partsOf(one, noted.length === 1);
    const needed = one.needs === -1 ? at - 1 : one.needs;
    const point: Point = {
      accept,
      marks: one.marks ?? 1,
      also,
      inOrder: one.inOrder,
      orReverse: one.orReverse,
      needs: needed !== undefined && needed >= 0 && needed < at ? [needed] : undefined,
      label: one.label,
      reject: await itemsOf(one.reject),
      part: part ? (part[1] ? "unit" : "value") : undefined,
    };
    points.push({ ...withoutBlanks(point), accept });
  }
  return {
    answers:
      head && !points.some(({ part }) => part === "unit") ? await acceptedIn(head) : undefined,
    points: await regrouped(points),
    reject: await itemsOf([...(head?.reject ?? []), ...closing]),
    ignore: await itemsOf([head ?? [], ...noted].flat().flatMap(({ ignore }) => ignore)),
  };
}

/** "Allow CO2" under a list belongs to "carbon dioxide", wherever that stands. */
async function regrouped(points: readonly Point[]): Promise<Point[]> {
  const wordings = points.map(({ accept }) => accept.slice(0, 1));
  for (const [own, { accept, part }] of points.entries()) {
    for (const wording of accept.slice(1)) {
      const isName = own === points.length - 1 && !part && /^\p{L}[\p{L}\d ]{0,30}$/u.test(wording);
      let home = own;
      for (const [other, { accept: names }] of isName ? points.entries() : [])
        if ((await compareValues(names[0] ?? "", wording)).verdict === "same") home = other;
      wordings[home].push(wording);
    }
  }
  return points.map((point, at) => ({ ...point, accept: wordings[at] }));
}

/** The wordings of each thing that a point needs. */
async function partsOf(item: Draft & Annotated, isAlone: boolean): Promise<string[][]> {
  const isList = item.isAllNeeded || (item.inOrder && isAlone);
  const parts =
    isList && !item.text.includes(" AND ")
      ? listedStretches(item.text.replace(/ ?(?:→|->|,? then) /g, ", "), true)
      : item.text.split(/(?<=[\p{Ll}\d)]) AND (?=\(?[\p{Ll}\d]|\p{Lu}\p{Ll})/u);
  const found: string[][] = [];
  for (const [at, part] of parts.entries()) {
    // An example is another wording, and a step may be shown without the name of its quantity.
    const [text, ...examples] = part
      .replace(/ ?\((e\.?g\.?,? [^()]*)\)/, " $1")
      .split(/,? (?:e\.g\.?|eg|i\.e\.),?:? /);
    const step = /^[\p{L} ()]+ ?= ?(.*\d ?[-+x×*/÷] ?\d.*)$/u.exec(text)?.slice(1) ?? [];
    const accept = [
      ...examples,
      ...step,
      ...(at === parts.length - 1
        ? item.accept.map((note) => note.replace(FIRST_WORD, joinWords))
        : []),
    ];
    const own = tidy(text)
      .replace(/^\(\w+ ?=\) ?|^= ?|^\(?(?:so|but|then|therefore|as a result|because)\)?,? /i, "")
      .replace(LAST_WORD, joinWords)
      .replace(FIRST_WORD, joinWords);
    found.push(await acceptedIn({ ...item, text: own, accept }));
  }
  return found;
}

/** The right result of a calculation earns the marks for its steps too, unless they must be shown. */
export async function resultOf(
  { points = [], any }: Scheme,
  question: string,
): Promise<readonly string[]> {
  const [steps, result] = [points.slice(0, -1), points.at(-1)?.accept ?? []];
  const isStep = ({ accept, part }: Point): boolean =>
    !part && accept.some((one) => WORKING.test(one));
  if (any || !steps.some(isStep) || SHOWS_WORKING.test(question)) return [];
  const isResult = /^(?:\w+ ?= ?)?[-£$€]?\d/.test(result[0] ?? "") && (await isValue(result[0]));
  return isResult ? result : [];
}

/** Leaves out the fields that are empty, false or undefined. */
export function withoutBlanks<Fields extends object>(fields: Fields): Fields {
  const filled = Object.entries(fields).filter(([, value]) =>
    Array.isArray(value) ? value.length > 0 : value,
  );
  return Object.fromEntries(filled) as Fields;
}
