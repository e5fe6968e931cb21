import { checkOptions } from "../options.ts";
import { listed, ofType, withBands, withNotes, withPoints } from "./assemble.ts";
import { bandsIn } from "./bands.ts";
import { checkScheme, MOST_NEEDED, MOST_POINTS } from "./check.ts";
import type { Element } from "./elements.ts";
import { elementsOf } from "./lines.ts";
import { withoutBlanks } from "./points.ts";
import { outlineOf } from "./sections.ts";
import type { Scheme, SchemeLine, SchemeOptions } from "./types.ts";
import { asAnswer } from "./unmarked.ts";

interface Parsed {
  scheme: Scheme;
  lines: SchemeLine[];
}

const PART_MARK: RegExp = /^(.+) \((\d{1,2}(?:\.\d+)?) ?% of the marks?\)$/s;

/**
 * Reads a mark scheme as a teacher types or pastes it. Each of several texts is another way to full
 * marks. Plain text is a model answer, and lines that were not understood are listed in `unread`.
 *
 * @example
 * await readScheme("Any two of: iron, nickel, cobalt");
 * // { any: 2, outOf: 2, points: [{ accept: ["iron"], marks: 1 }, …] }
 */
export async function readScheme(
  texts: string | readonly string[],
  options: SchemeOptions = {},
): Promise<Scheme> {
  checkOptions("readScheme", options, "question outOf");
  return (await parseScheme([texts].flat(), options)).scheme;
}

/** A scheme, and what each of its lines was taken for. */
export async function parseScheme(
  texts: readonly string[],
  options: SchemeOptions,
): Promise<Parsed> {
  const read: Parsed[] = [];
  for (const text of texts)
    if (text.trim() !== "") read.push(await parseOne(text, options, read.length > 0));
  const schemes = read.map(({ scheme }) => scheme);
  // Only one text can give the points. The others then stand as model answers.
  const main = schemes.find(({ points, levels }) => points?.length || levels?.length);
  const joined = <Value>(pick: (scheme: Scheme) => readonly Value[] | undefined): Value[] => [
    ...new Set(schemes.flatMap((scheme) => pick(scheme) ?? [])),
  ];
  const unread = joined((one) => one.unread);
  const answers = joined((one) =>
    one.points?.length && one !== main
      ? [one.points.map(({ accept }) => accept[0]).join("; ")]
      : one.answers,
  );
  const scheme = withoutBlanks({
    ...main,
    // What was not understood is still better than nothing to compare answers with.
    answers:
      answers.length > 0 || main
        ? answers
        : texts.filter((text) => text.trim() !== "" && !PART_MARK.test(text)).slice(0, 1),
    partial: joined((one) => one.partial),
    reject: joined((one) => one.reject),
    ignore: joined((one) => one.ignore),
    isOpen: schemes.some(({ isOpen }) => isOpen),
    outOf: (main ?? schemes.find(({ outOf }) => outOf))?.outOf,
    unread,
  });
  return { scheme, lines: read.flatMap(({ lines }) => lines) };
}

async function parseOne(
  typed: string,
  options: SchemeOptions,
  isFurther: boolean,
): Promise<Parsed> {
  const [, answer, percent] = PART_MARK.exec(typed) ?? [];
  if (answer)
    return {
      scheme: { partial: [{ answer, share: Number(percent) / 100 }] },
      lines: [{ text: typed, kind: "note" }],
    };
  const data = objectIn(typed);
  if (data && ["points", "answers", "levels"].some((field) => Array.isArray(data[field])))
    return { scheme: checkScheme(data, "The scheme"), lines: [{ text: typed, kind: "point" }] };
  const rubric = Object.entries(data ?? {}).map(([name, descriptor]) => `${name}: ${descriptor}`);
  const texts =
    bandsIn(rubric, options.outOf).length > 0
      ? rubric
      : typed.split(/\r\n?|\n/).filter((line) => line.trim() !== "");
  const elements = elementsOf(texts, options.outOf);
  const [first] = elements;
  // Alone, "Allow light in" is an answer.
  if (
    !isFurther &&
    first.type === "note" &&
    !/^(?:accept|do not|don't)/i.test(first.text) &&
    !elements.some(({ type }) => type === "item")
  )
    elements[0] = { ...first, type: "item" };
  const { sections, notes, others } = outlineOf(elements, options.outOf);
  const bands = ofType(elements, "band").filter(({ from, rank }) => (from ?? rank) !== undefined);
  const credits = ofType(elements, "credit");
  const items = sections.flatMap((section) => section.items);
  const pointed = listed(sections, options, bands.length > 0);
  let scheme: Scheme = pointed
    ? await withPoints(pointed, options)
    : {
        ...(await asAnswer(answerLines(elements), typed, options.question ?? "")),
        outOf: sections[0].total ?? sections[0].most ?? items[0]?.marks,
      };
  // Lines with nothing for a marker in them are one model answer, which is kept as it was typed.
  const isPlain =
    !pointed &&
    items.length > 0 &&
    !scheme.outOf &&
    elements.every(({ type }) => ["item", "heading", "marks", "and"].includes(type));
  if (isPlain && texts.length > 1 && !scheme.reject?.length && !scheme.ignore?.length)
    scheme = { answers: [typed] };
  if (!pointed && elements.some(({ type }) => type === "prose")) scheme = { outOf: scheme.outOf };
  if (bands.length > 0) scheme = await withBands(scheme, bands, options.outOf);
  scheme = await withNotes(
    scheme,
    notes,
    credits,
    options.outOf ?? scheme.outOf ?? Math.max(1, ...credits.map(({ marks = 1 }) => marks)),
  );
  const kinds: Partial<Record<Element["type"], SchemeLine["kind"]>> = {
    unread: "unread",
    prose: "unread",
    band: "level",
    item: pointed ? "point" : "answer",
    heading: "heading",
  };
  const lines = texts.map((text, line): SchemeLine => {
    const [, kind = "note"] =
      Object.entries(kinds).find(([type]) =>
        elements.some((one) => one.line === line && one.type === type),
      ) ?? [];
    return {
      text: text.trim(),
      kind: kind === "unread" ? kind : isPlain ? "answer" : (others.get(line) ?? kind),
    };
  });
  const { points = [] } = scheme;
  const isUnusable =
    points.length > MOST_POINTS ||
    new Set(points.flatMap(({ needs = [] }) => needs)).size > MOST_NEEDED ||
    points.some(({ accept, also = [] }) => [accept, ...also].some(({ length }) => length === 0)) ||
    (scheme.outOf ?? 1) < 0;
  if (isUnusable)
    return {
      scheme: { unread: [typed] },
      lines: lines.map(({ text }) => ({ text, kind: "unread" })),
    };
  const unread = lines.filter(({ kind }) => kind === "unread").map(({ text }) => text);
  const isOpen =
    scheme.isOpen || sections[0].isOpen || elements.some(({ type }) => type === "open");
  return { scheme: { ...scheme, isOpen, unread }, lines };
}

/** JSON may be a scheme as data, a rubric with a field for each level, or just an answer. */
function objectIn(typed: string): Record<string, unknown> | undefined {
  try {
    return typed.trimStart().startsWith("{") ? JSON.parse(typed) : undefined;
  } catch {
    return undefined;
  }
}

/** A model answer's lines, with the notes that follow them. */
function answerLines(elements: readonly Element[]): string[] {
  const first = elements.findIndex(({ type }) => type === "item");
  return elements.slice(first < 0 ? elements.length : first).flatMap((one) => {
    if (one.type === "item" || (one.type === "note" && !one.isGeneral)) return one.text;
    return one.type === "or" || one.type === "and" ? one.type : [];
  });
}
