// Joins the elements of one typed scheme into its data.

import { indicesByKey, range, sum } from "@chalkmark/internal";
import { acceptedIn, itemsOf } from "./accepted.ts";
import { mostOf } from "./arithmetic.ts";
import { tableOf, withMarks } from "./bands.ts";
import { asksForOne, numberAskedFor } from "./counts.ts";
import type { Band, Element, Item, Placed } from "./elements.ts";
import { takeNotes } from "./notes.ts";
import { pointsOf, resultOf, withoutReporting } from "./points.ts";
import type { Section } from "./sections.ts";
import { listedStretches } from "./stretches.ts";
import type { PointGroup, Scheme, SchemeOptions } from "./types.ts";
import { asList } from "./unmarked.ts";

/** Says what an answer is like, and not what it says. */
const DESCRIBES: RegExp =
  /^(?:for )?(?:an? |the |any |each )?(?:correct(?:ly)?|valid|relevant|suitable|appropriate|clear(?:ly)?|full|complete|partial(?:ly)?|detailed|basic|limited|simple|some|explain\w*|explanation|describ\w+|description|develop\w+|defin\w+|identif\w+|justif\w+|response|answer|student|candidate|working|method|reason|example)\b/i;

export function ofType<Type extends Element["type"]>(
  elements: readonly Placed[],
  type: Type,
): (Placed & { type: Type })[] {
  return elements.filter((one): one is Placed & { type: Type } => one.type === type);
}

const itemsFrom = (texts: readonly string[], line: number): Placed<Item>[] =>
  texts.map((text) => ({ type: "item", text, line }));

/** Cuts a section's one line into its items where it is a list. Undefined if the sections hold no points. */
export function listed(
  sections: readonly Section[],
  { question = "", outOf }: SchemeOptions,
  hasBands: boolean,
): Section[] | undefined {
  const cut = sections.map((section): Section => {
    const [item, other] = section.items;
    const isBare =
      item &&
      !other &&
      (section.any || section.each || hasBands || (section.isList && item.text.includes(";")));
    if (!isBare || item.isAllNeeded) return section;
    const texts = listedStretches(item.text, true);
    return texts.length < 2
      ? section
      : { ...section, most: section.most ?? item.marks, items: itemsFrom(texts, item.line) };
  });
  const items = cut.flatMap((section) => section.items);
  const [first] = cut;
  const total = outOf ?? first.total ?? first.most ?? items[0]?.marks;
  const bullets = items.filter(({ isListed }) => isListed).length;
  // The bullets of one model answer are no points unless the marks can be shared among them.
  const isBulleted =
    bullets > 1 &&
    !items.some(({ text }) => /[{}]|\w\(.*\);$/.test(text)) &&
    (total === undefined ||
      (total === 1 ? asksForOne(question) : total <= bullets || total % bullets === 0));
  const hasConditions = items.some(
    (one) => one.inOrder || one.isAllNeeded || one.orReverse || one.needs !== undefined,
  );
  const isHeaded =
    first.isList ||
    cut.some(({ any, each, most }) => any || each || (most && bullets > 1)) ||
    hasBands;
  if (
    items.length > 1 &&
    (isBulleted || isHeaded || hasConditions || items.some(({ marks }) => marks))
  )
    return cut;
  if (items.length === 0) return undefined;
  if (hasConditions || hasBands) return [{ ...first, each: total, items }];
  const found = asList(
    items.map(({ text }) => text).join("\n"),
    question,
    total,
    Boolean(first.isOpen),
  );
  if (!found) return undefined;
  const { texts, ...limits } = found;
  const isLines = texts.length === items.length;
  return [{ ...first, ...limits, items: isLines ? items : itemsFrom(texts, items[0].line) }];
}

/** The points of some sections, with their caps and chains. */
export async function withPoints(
  given: readonly Section[],
  { question = "", outOf }: SchemeOptions,
): Promise<Scheme> {
  const stated = given.findLast(({ total }) => total)?.total;
  const sections = given.flatMap((section) => chainsIn(section, outOf ?? stated));
  const [only] = given.length === 1 ? given : [];
  const total = outOf ?? stated ?? only?.most;
  const any = only && sections.length === 1 ? numberWanted(only, question, total) : undefined;
  const worthIn = ({ each, any: own, most, items }: Section): number | undefined => {
    const [marks, count] = only ? [total, any] : [most, own];
    if (each ?? (marks && count)) return each ?? (marks ?? 1) / (count ?? 1);
    const [first, ...rest] = items;
    const isHead =
      only && !first.isListed && first.marks === undefined && rest.every((one) => one.marks);
    return isHead && rest.length > 0 ? undefined : 1;
  };
  const items = sections.flatMap((section) => {
    const worth = worthIn(section);
    return section.items.map((item) => ({ ...item, marks: item.marks ?? worth }));
  });
  const read = await pointsOf(items, any !== undefined);
  let next = 0;
  const groups = sections.flatMap((section, at): PointGroup[] => {
    const all = range(section.items.length).map(() => next++);
    const points = all.filter((point) => (items[point].marks ?? 1) > 0);
    const most = section.any ? section.any * (worthIn(section) ?? 1) : section.most;
    const isCapped =
      most !== undefined && most < sum(points.map((point) => items[point].marks ?? 1));
    const isChain = section.isAlternative || sections[at + 1]?.isAlternative;
    if (sections.length === 1 || !(isCapped || isChain)) return [];
    return [
      { points, ...(isCapped && { most }), ...(section.isAlternative && { isAlternative: true }) },
    ];
  });
  const scheme = { ...read, any: any && Math.min(any, read.points.length), groups };
  const result = read.answers ?? (await resultOf(scheme, question));
  // "12 cm (1 mark for 3 × 4)": the answer itself is worth more than its working.
  const headMarks = read.answers && read.points.length === 1 ? 1 : 0;
  const isDescribed = read.points.some(
    ({ accept, part }) => !part && accept.every((one) => DESCRIBES.test(one)),
  );
  return {
    ...scheme,
    answers: result,
    isOpen: given.some(({ isOpen }) => isOpen) || (isDescribed && result.length === 0),
    wholeMarks:
      any !== undefined && !only?.each && read.points.some(({ marks = 1 }) => marks % 1 > 0),
    outOf: stated ?? only?.most ?? mostOf(scheme) + headMarks,
  };
}

/** "Name two and explain each" asks for more than two points. */
function numberWanted(
  { any, each = 1, items, isList }: Section,
  question: string,
  total: number | undefined,
): number | undefined {
  const asked = numberAskedFor(question);
  if (any !== undefined) return Math.min(any, items.length);
  if (asked === undefined || asked >= items.length || items.some(({ marks }) => marks))
    return undefined;
  const asksOnly =
    total === undefined ? !/\b(?:explain|why)\b/i.test(question) : total === asked * each;
  return asksOnly && (isList || items.every(({ isListed }) => isListed)) ? asked : undefined;
}

/** Lines that each earn all the marks are worked examples, of which the best counts. */
function chainsIn(section: Section, outOf: number | undefined): Section[] {
  const lines = [...indicesByKey(section.items.map(({ line }) => line)).values()];
  const chains = lines.map((own) => own.map((at) => section.items[at]));
  const totals = chains.map((chain) => sum(chain.map(({ marks = 0 }) => marks)));
  const most =
    outOf ?? section.most ?? (section.isChained ? Math.max(...totals) : Number.POSITIVE_INFINITY);
  const areChains =
    chains.length > 1 && chains.every((chain) => chain.length > 1) && Math.max(...totals) >= most;
  return areChains ? chains.map((items, at) => ({ items, isAlternative: at > 0 })) : [section];
}

/** Adds a table or levels to a scheme's points. Where there are none, the bands may hold them. */
export async function withBands(
  scheme: Scheme,
  found: readonly Band[],
  outOf: number | undefined,
): Promise<Scheme> {
  const bands = withMarks(found, outOf).sort((a, b) => b.to - a.to);
  const [top] = bands;
  const own = listedStretches(
    withoutReporting(top.text).replace(
      /^(?:lists|gives|includes|all (?:\w+ )?of):? |^all \w+: /i,
      "",
    ),
    true,
  ).map((text) => ({ text }));
  const { points } = scheme.points?.length ? { points: scheme.points } : await pointsOf(own, false);
  const rows = scheme.points?.length ? bands : [{ ...top, text: "" }, ...bands.slice(1)];
  const counts = tableOf(rows, points.length);
  const rest = { ...scheme, any: undefined, outOf: top.to };
  if (counts) return { ...rest, points: points.map((point) => ({ ...point, marks: 1 })), counts };
  const levels = bands.map(({ from, to, text }) => ({ from, to, descriptor: text }));
  if (scheme.points?.length) {
    const marks = Math.max(1, top.to / points.length);
    return {
      ...rest,
      levels,
      wholeMarks: marks % 1 > 0,
      points: points.map((point) => ({ ...point, marks })),
    };
  }
  // A band that says what the answer says is an alternative to the others.
  const earning = bands.filter(({ to }) => to > 0);
  const areAnswers = earning.every(
    ({ text, isNamed, from, to }) =>
      from === to &&
      text !== "" &&
      (withoutReporting(text) !== text ||
        (!isNamed && !DESCRIBES.test(text) && !/\b(?:response|student)s?\b/i.test(text))),
  );
  if (!areAnswers) return { ...rest, levels };
  const read = await pointsOf(
    earning.map(({ text, to }) => ({ text: text.replace(/ (?:only|alone)$/, ""), marks: to })),
    false,
  );
  const groups = earning.map((_, at) => ({ points: [at], ...(at > 0 && { isAlternative: true }) }));
  return { ...rest, ...read, groups, levels: top.isNamed ? levels : undefined };
}

/** Adds the notes and whole answers that belong to no point. */
export async function withNotes(
  scheme: Scheme,
  notes: readonly string[],
  credits: readonly { text: string; marks?: number }[],
  outOf: number,
): Promise<Scheme> {
  const noted = takeNotes(notes.join("; "), { opens: true });
  const answers = [...(scheme.answers ?? []), ...(await itemsOf(noted.accept))];
  const partial: { answer: string; share: number }[] = [];
  for (const { text, marks = outOf } of credits) {
    const wordings = await acceptedIn(takeNotes(text));
    // Where the unit has a mark of its own, the number alone must not pass for the whole answer.
    const unit = wordings[0]?.replace(/^[-\d.,]+ ?/, "");
    const hasUnitMark =
      unit !== wordings[0] && scheme.points?.some(({ accept }) => accept.includes(unit));
    if (marks >= outOf) answers.push(...(hasUnitMark ? [] : wordings));
    else partial.push(...wordings.map((answer) => ({ answer, share: marks / outOf })));
  }
  return {
    ...scheme,
    answers,
    partial,
    reject: [...(scheme.reject ?? []), ...(await itemsOf(noted.reject))],
    ignore: [...(scheme.ignore ?? []), ...(await itemsOf(noted.ignore))],
  };
}
