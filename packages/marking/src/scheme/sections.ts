// Gathers a scheme's elements into sections: a heading, and the points under it with their notes.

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

export function outlineOf(elements: readonly Placed[], outOf: number | undefined): Outline {
  const outline: Outline = { sections: [{ items: [] }], notes: [], others: new Map() };
  const { sections, notes, others } = outline;
  const all: Placed<Item>[] = [];
  const told = elements.filter(
    ({ type }) => !["remark", "unread", "open", "band", "credit"].includes(type),
  );
  const hasMarks = told.some((one) => (one.type === "item" && one.marks) || one.type === "marks");
  let joint: "or" | "and" | undefined;
  for (const [at, found] of told.entries()) {
    const [section, last, next] = [sections[sections.length - 1], all.at(-1), told[at + 1]];
    const element = found.type === "item" ? (asHeading(found, told[at - 1], next) ?? found) : found;
    if (element.type === "heading") {
      if (element !== found) others.set(element.line, "heading");
      const { type, line, isTrailing, ...limits } = element;
      const opens =
        !isTrailing &&
        told.slice(at).some((one) => one.type === "item") &&
        (next?.type === "item" || !(limits.most ?? limits.total));
      // "1 mark for a reason. 1 mark for explaining it." only introduces the examples that follow.
      if (
        opens &&
        limits.isList &&
        section.items.every(({ text, marks }) => marks && PROMPT.test(text))
      ) {
        for (const item of section.items.splice(0)) others.set(item.line, "heading");
      }
      if (opens && section.items.length > 0)
        sections.push({ items: [], each: section.each, isAlternative: joint === "or" });
      const stated = Object.entries(limits).filter(([, value]) => value);
      Object.assign(sections[sections.length - 1], Object.fromEntries(stated));
      joint = undefined;
    } else if (element.type === "or" || element.type === "and") joint = element.type;
    else if (element.type === "note") {
      const owner = section.items.length > 0 ? ownerOf(element.text, section.items) : undefined;
      if (owner) owner.text += `; ${element.text}`;
      else notes.push(element.text);
    } else if (element.type === "marks") {
      const bare = section.items.filter(({ marks }) => marks === undefined);
      // One figure beside several points, or a high one beside the first of them, is their total.
      const isTotal =
        bare.filter(({ isListed }) => isListed).length > 1 ||
        bare.length === 0 ||
        section.any !== undefined ||
        (element.marks > 1 &&
          told.slice(at).some((one) => one.type === "item") &&
          !told.slice(at + 1).some((one) => one.type === "marks"));
      if (isTotal)
        section.most ??= section.any || element.marks === last?.marks ? undefined : element.marks;
      else bare[bare.length - 1].marks = element.marks;
    } else if (element.type === "condition") {
      const { type, line, point, ...conditions } = element;
      const isOfAll =
        conditions.inOrder ||
        (conditions.orReverse && !told.slice(at).some(({ type }) => type === "item"));
      for (const item of isOfAll ? section.items : [all[point ?? all.length - 1] ?? {}])
        Object.assign(item, conditions);
    } else if (element.type === "item") {
      const earned = section.items.reduce((total, { marks = 0 }) => total + marks, 0);
      const isWhole = section.items.length > 1 && earned >= (section.most ?? outOf ?? 1);
      const before = section.items.length > 0 ? last : undefined;
      if (
        before &&
        joint === "or" &&
        (isWhole || (before.marks && next?.type === "item" && next.line === element.line))
      )
        sections.push({ items: [], isAlternative: true });
      else if (
        before &&
        (joint === "or" ||
          (joint === "and" && !before.marks) ||
          (!joint && runsOn(before, element, hasMarks)))
      ) {
        const gap = joint === "or" ? " // " : joint === "and" ? " AND " : " ";
        Object.assign(before, {
          text: before.text + gap + element.text,
          marks: element.marks ?? before.marks,
        });
        joint = undefined;
        continue;
      }
      // After a list, or after points with marks, a line that has neither is no further point.
      const isStray =
        !element.isListed &&
        element.marks === undefined &&
        element.line !== before?.line &&
        section.items.length > 1 &&
        section.items.every((one) => one.isListed || one.marks) &&
        !told.slice(at).some(({ type }) => type === "marks" || type === "or" || type === "and");
      if (isStray) {
        others.set(element.line, "unread");
        continue;
      }
      all.push({ ...element });
      sections[sections.length - 1].items.push(all[all.length - 1]);
      joint = undefined;
    }
  }
  return { ...outline, sections: sections.filter(({ items }, at) => items.length > 0 || at === 0) };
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
