// Gathers a scheme's elements into sections: a heading, and the points under it with their notes.

import { sum } from "@chalkmark/internal";
import { analyseText } from "@chalkmark/text-features";
import type { Heading, Item, Placed } from "./elements.ts";

export interface Section extends Omit<Heading, "type" | "isTrailing"> {
  items: Placed<Item>[];
  /** It follows an "or" between two runs of points. */
  isAlternative?: boolean;
}

export interface Outline {
  sections: Section[];
  /** The notes that no point stands above. */
  notes: string[];
  /** The lines whose items turned out to be something else. */
  others: Map<number, "heading" | "unread">;
}

/** Says what to do, or what kind of thing earns the mark. */
const PROMPT: RegExp =
  /^(?:(?:describ|explain|identify|stat|nam|giv|predict|justify|calculat|develop)(?:e|ing)?|an?|each|any) /i;

/** Whether any of some elements is of one of the types. */
const has = (elements: readonly Placed[], ...types: Placed["type"][]): boolean =>
  elements.some(({ type }) => types.includes(type));

export function outlineOf(elements: readonly Placed[], outOf: number | undefined): Outline {
  const outline: Outline = { sections: [{ items: [] }], notes: [], others: new Map() };
  const told = elements.filter((one) => !has([one], "remark", "unread", "open", "band", "credit"));
  const hasMarks = told.some((one) => (one.type === "item" && one.marks) || one.type === "marks");
  for (const [at, found] of told.entries()) {
    const [before, after] = [told[at - 1], told.slice(at + 1)];
    const section = outline.sections[outline.sections.length - 1];
    const element = found.type === "item" ? (asHeading(found, before, after[0]) ?? found) : found;
    const joint = before?.type === "or" || before?.type === "and" ? before.type : undefined;
    if (element !== found) outline.others.set(element.line, "heading");
    if (element.type === "heading") addHeading(outline, element, joint === "or", after);
    else if (element.type === "item") addItem(outline, element, after, { joint, hasMarks, outOf });
    else if (element.type === "marks") addMarks(section, element.marks, after);
    else if (element.type === "note") {
      if (section.items.length === 0 || element.isGeneral) outline.notes.push(element.text);
      else ownerOf(element.text, section.items).text += `; ${element.text}`;
    } else if (element.type === "condition") {
      const { type, line, point = -1, ...conditions } = element;
      const isOfAll = conditions.inOrder || (conditions.orReverse && !has(after, "item"));
      const one = outline.sections.flatMap(({ items }) => items).at(point);
      for (const item of isOfAll ? section.items : [one ?? {}]) Object.assign(item, conditions);
    }
  }
  return {
    ...outline,
    sections: outline.sections.filter(({ items }, at) => items.length > 0 || at === 0),
  };
}

/** A heading begins a section, unless it only caps the points above it. */
function addHeading(
  { sections, others }: Outline,
  heading: Placed<Heading>,
  isAlternative: boolean,
  after: readonly Placed[],
): void {
  const { type, line, isTrailing, ...limits } = heading;
  const { items, each } = sections[sections.length - 1];
  const opens =
    !isTrailing &&
    has(after, "item") &&
    (after[0].type === "item" || !(limits.most ?? limits.total));
  // "1 mark for a reason. 1 mark for explaining it." only introduces the examples that follow.
  if (opens && limits.isList && items.every(({ text, marks }) => marks && PROMPT.test(text))) {
    for (const item of items.splice(0)) others.set(item.line, "heading");
  }
  if (opens && items.length > 0) sections.push({ items: [], each, isAlternative });
  const stated = Object.entries(limits).filter(([, value]) => value);
  Object.assign(sections[sections.length - 1], Object.fromEntries(stated));
}

/** A figure is for the point above. Beside several points, or above 1 and the only one, it is their total. */
function addMarks(section: Section, marks: number, after: readonly Placed[]): void {
  const bare = section.items.filter((item) => item.marks === undefined);
  const isTotal =
    bare.length === 0 ||
    bare.filter(({ isListed }) => isListed).length > 1 ||
    (marks > 1 && has(after, "item") && !has(after, "marks"));
  if (section.any !== undefined) return;
  if (!isTotal) bare[bare.length - 1].marks = marks;
  else if (marks !== section.items.at(-1)?.marks) section.most ??= marks;
}

/** An item is a new point, the rest of the one above, or the start of an alternative run of points. */
function addItem(
  { sections, others }: Outline,
  item: Placed<Item>,
  after: readonly Placed[],
  { joint, hasMarks, outOf }: { joint?: "or" | "and"; hasMarks: boolean; outOf?: number },
): void {
  const { items, most } = sections[sections.length - 1];
  const above = items.at(-1);
  const isComplete =
    items.length > 1 && sum(items.map(({ marks = 0 }) => marks)) >= (most ?? outOf ?? 1);
  const beginsChain = above?.marks && after[0]?.type === "item" && after[0].line === item.line;
  // After a list, or after points with marks, a line that has neither is no further point.
  const isStray =
    !item.isListed &&
    item.marks === undefined &&
    item.line !== above?.line &&
    items.length > 1 &&
    items.every(({ isListed, marks }) => isListed || marks) &&
    !has(after, "marks", "or", "and");
  if (joint === "or" && (isComplete || beginsChain))
    sections.push({ items: [{ ...item }], isAlternative: true });
  else if (above && (joint ? joint === "or" || !above.marks : runsOn(above, item, hasMarks))) {
    above.text += (joint ? { or: " // ", and: " AND " }[joint] : " ") + item.text;
    above.marks = item.marks ?? above.marks;
  } else if (isStray) others.set(item.line, "unread");
  else items.push({ ...item });
}

/** A line above a list introduces it: "Advantages:", or "1 mark for a reason". */
function asHeading(
  item: Placed<Item>,
  before?: Placed,
  next?: Placed,
): Placed<Heading> | undefined {
  const isPrompt = PROMPT.test(item.text);
  if (
    (item.isListed && !(isPrompt && item.marks)) ||
    !next ||
    next.line === item.line ||
    (before?.type === "item" && before.line === item.line)
  )
    return undefined;
  const isAboveList =
    (next.type === "heading" &&
      next.isList &&
      !next.isTrailing &&
      (before === undefined || item.marks !== undefined) &&
      isPrompt) ||
    (next.type === "item" &&
      next.isListed &&
      next.marks === undefined &&
      (item.marks !== undefined ||
        /\b(?:are|is|includes?)$/.test(item.text) ||
        (before !== undefined &&
          /^\p{L}+(?: \p{L}+)?$/u.test(item.text) &&
          (before.type === "heading" || /s$/.test(item.text)))));
  if (!isAboveList && !(item.text.endsWith(":") && item.text.split(" ").length <= 12))
    return undefined;
  return { type: "heading", line: item.line, most: item.marks, isList: item.marks !== undefined };
}

/** Whether a line only continues the one above, as in text that was copied from a page. */
function runsOn(before: Placed<Item>, item: Placed<Item>, hasMarks: boolean): boolean {
  if (before.marks !== undefined || item.line === before.line || !/^[\p{Ll}(]/u.test(item.text))
    return false;
  const isCut = /(?:\b(?:the|a|an|of|to|and|or|in|by|with|that|is|are|for|from)|[,/])$/.test(
    before.text,
  );
  if (item.isListed) return isCut && !before.isListed;
  return (
    isCut ||
    (before.text.length > 40 &&
      !/[;.]$/.test(before.text) &&
      Boolean(before.isListed || (hasMarks && item.marks)))
  );
}

/** A note belongs to the point whose words it shares, or else to the one above it. */
function ownerOf(note: string, items: readonly Placed<Item>[]): Placed<Item> {
  const { content } = analyseText(note);
  const shared = items.map(({ text }) => {
    const { byKey } = analyseText(text.split(";")[0]);
    return content.filter(({ key, kind }) => kind === "word" && byKey.has(key)).length;
  });
  return items[shared.lastIndexOf(Math.max(...shared))];
}
