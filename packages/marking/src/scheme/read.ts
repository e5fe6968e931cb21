import { isValue } from "@chalkmark/answer-values";
import { sum } from "@chalkmark/internal";
import { acceptedIn, itemsOf } from "./accepted.ts";
import { MOST_POINTS } from "./check.ts";
import { asksForOne, numberAskedFor } from "./counts.ts";
import { takeHeadings } from "./headings.ts";
import { isNote, takeNotes, tidy, withoutRemarks } from "./notes.ts";
import { listedStretches, markedStretches, type Stretch } from "./points.ts";
import { withoutShorthand } from "./shorthand.ts";
import type { Point, Scheme, SchemeLine } from "./types.ts";

/** What else is known of the question, which helps to tell a list of points from a sentence. */
export interface SchemeOptions {
  question?: string;
  outOf?: number;
}

interface Limits {
  any?: number;
  most?: number;
  wholeMarks?: boolean;
}

const PART_OF_QUANTITY: RegExp =
  /^(?:the |a )?(?:correct |right )?(?:(units?)|(?:numerical )?(?:value|number|answer|magnitude))$/i;
const EXAMPLES: RegExp = /^(?:e\.?g\.?|for example|examples?(?: include)?|such as)[:,]? /i;
const ASKS_FOR_NAMES: RegExp = /\b(?:name|list|which|what are|identify)\b/i;
const WORKING: RegExp = /\d ?[-+x×*/÷] ?\d|\p{L} ?= ?\p{L}/u;
const SHOWS_WORKING: RegExp =
  /\bshow|\bworking|\b(?:state|write down|give) the (?:equation|formula)/i;
const PART_MARK: RegExp = /^(.+) \((\d{1,2}(?:\.\d+)?) ?% of the marks?\)$/s;
/** Longer text is no scheme that someone typed, and is taken whole. */
const MOST_LETTERS: number = 4000;

/**
 * Reads a mark scheme as a teacher types it. Each of several texts is another way to full marks.
 * Plain text is a model answer.
 *
 * @example
 * await readScheme("Any two of: iron, nickel, cobalt");
 * // { any: 2, outOf: 2, points: [{ accept: ["iron"], marks: 1 }, …] }
 */
export async function readScheme(
  texts: string | readonly string[],
  options: SchemeOptions = {},
): Promise<Scheme> {
  const given = [texts].flat().filter((text) => text.trim() !== "");
  const all = given.filter((text) => !PART_MARK.test(text));
  const partial = given.flatMap((text) => {
    const [, answer, percent] = PART_MARK.exec(text) ?? [];
    return answer ? [{ answer, share: Number(percent) / 100 }] : [];
  });
  const read: Scheme[] = [];
  for (const [at, text] of all.entries()) read.push(await readOne(text, options, at > 0));
  // Only one text can give the points. The others then stand as model answers.
  const pointed = read.find(({ points }) => points);
  const joined = (
    pick: (scheme: Scheme, at: number) => readonly string[] | undefined,
  ): string[] => [...new Set(read.flatMap((scheme, at) => pick(scheme, at) ?? []))];
  const scheme: Scheme = {
    answers: joined((one) =>
      one.points && one !== pointed
        ? [one.points.map(({ accept }) => accept[0]).join("; ")]
        : one.answers,
    ),
    points: pointed?.points,
    any: pointed?.any,
    wholeMarks: pointed?.wholeMarks,
    partial,
    reject: joined(({ reject }) => reject),
    ignore: joined(({ ignore }) => ignore),
    outOf: (pointed ?? read.find(({ outOf }) => outOf))?.outOf,
  };
  return Object.fromEntries(
    Object.entries(scheme).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value)),
  );
}

export async function parseScheme(
  texts: readonly string[],
  options: SchemeOptions,
): Promise<{ scheme: Scheme; lines: SchemeLine[] }> {
  const scheme = await readScheme(texts, options);
  const kind = scheme.points ? "point" : "answer";
  return { scheme, lines: texts.map((text) => ({ text, kind })) };
}

const spaced = (text: string): string => text.replace(/[^\S\n]+/g, " ").replace(/ ?\n\s*/g, "\n");

async function readOne(typed: string, options: SchemeOptions, isFurther: boolean): Promise<Scheme> {
  if (typed.startsWith('{"')) return JSON.parse(typed);
  if (typed.length > MOST_LETTERS) return { answers: [typed] };
  const plain = withoutShorthand(withoutRemarks(spaced(typed)).trim());
  const { most, any, perPoint, ...headed } = takeHeadings(plain);
  const isHeaded = any !== undefined || perPoint !== undefined;
  const marked = markedStretches(headed.text);
  if (marked === "prose") return { answers: [typed], outOf: most };
  const stated = marked?.filter(({ marks }) => marks !== undefined) ?? [];
  if (marked && (stated.length > 1 || (stated.length === 1 && marked.length > 1)))
    return withResult(await withPoints(marked, { any, most }), options.question);
  // One figure alone is the whole question's: "Condensation (2 marks)".
  const outOf = most ?? stated[0]?.marks;
  const text = stated[0]?.text ?? headed.text;
  const asked = numberAskedFor(options.question ?? "");
  if (isHeaded) {
    const stretches = listedStretches(text, true);
    const total = options.outOf ?? outOf;
    // "Name two and explain each" asks for more than two points.
    const asksOnly =
      asked !== undefined &&
      (total === undefined
        ? !/\b(?:explain|why)\b/i.test(options.question ?? "")
        : total === asked * (perPoint ?? 1));
    const wanted = any ?? (asksOnly && asked < stretches.length ? asked : undefined);
    const marks = perPoint ?? (total !== undefined && wanted ? total / wanted : 1);
    const limits = { any: wanted, most: outOf, wholeMarks: perPoint === undefined };
    if (stretches.length > MOST_POINTS) return { answers: [typed] };
    if (stretches.length > 1)
      return withPoints(
        stretches.map(({ text }) => ({ text, marks })),
        limits,
      );
  }
  return (
    (await unheaded(text, options.question ?? "", options.outOf ?? outOf)) ??
    whole(text, typed, outOf, isFurther)
  );
}

/** Without a heading, items are points only if there is a mark for each, or the question asks for some. */
async function unheaded(
  listed: string,
  question: string,
  outOf: number | undefined,
): Promise<Scheme | undefined> {
  const text = listed.replace(EXAMPLES, "");
  const asked = numberAskedFor(question);
  const strictly = listedStretches(text, false);
  const stretches = strictly.length > 1 ? strictly : listedStretches(text, true);
  const count = stretches.length;
  const isBrief = (most: number): boolean =>
    stretches.every((stretch) => takeNotes(stretch.text).text.split(" ").length <= most);
  const isCode = stretches.some((stretch) => /[=:{}]|\w\(/.test(takeNotes(stretch.text).text));
  if (count < 2 || count > MOST_POINTS || isCode) return undefined;
  const namesSome =
    asked !== undefined &&
    asked > 1 &&
    asked <= count &&
    isBrief(strictly.length > 1 && outOf === asked ? 12 : 3);
  if (namesSome && (asked < count || outOf === asked))
    return withPoints(
      stretches.map(({ text }) => ({ text, marks: (outOf ?? 1) / asked })),
      { any: asked, most: outOf ?? 1, wholeMarks: true },
    );
  const isChoice = text !== listed || (asksForOne(question) && !/ and |\d, ?\d/.test(text));
  if (isChoice && (asked ?? 1) === 1 && text.includes(",") && isBrief(3))
    return withPoints(
      stretches.map(({ text }) => ({ text, marks: outOf ?? 1 })),
      { any: 1 },
    );
  const namesEach = ASKS_FOR_NAMES.test(question) && isBrief(2) && !/\d|\/| or /.test(text);
  const hasMarkEach = outOf === count && (strictly.length > 1 ? isBrief(20) : namesEach);
  return hasMarkEach ? withPoints(stretches, {}) : undefined;
}

async function withPoints(
  stretches: readonly Stretch[],
  { any, most, wholeMarks }: Limits,
): Promise<Scheme> {
  const noted = stretches.map(({ text, marks }) => ({ ...takeNotes(text), marks }));
  const isHeaded = noted[0].marks === undefined && noted.at(-1)?.marks !== undefined;
  const head = isHeaded ? noted.shift() : undefined;
  // A refusal that closes a list of choices is about them all.
  const closing = any === undefined ? [] : (noted.at(-1)?.reject.splice(0) ?? []);
  const points: Point[] = [];
  for (const one of noted) {
    const part = head && PART_OF_QUANTITY.exec(one.text);
    const reject = await itemsOf(one.reject);
    points.push({
      accept: await acceptedIn(part ? { ...head, accept: [...head.accept, ...one.accept] } : one),
      marks: one.marks ?? 1,
      ...(reject.length > 0 && { reject }),
      ...(part && { part: part[1] ? ("unit" as const) : ("value" as const) }),
    });
  }
  const best = points.map(({ marks = 1 }) => marks).sort((a, b) => b - a);
  const isAnswer = head && !points.some(({ part }) => part === "unit");
  // "12 cm (1 mark for 3 × 4)": the answer itself is worth more than its working.
  const headMarks = isAnswer && points.length === 1 ? 1 : 0;
  return {
    answers: isAnswer ? await acceptedIn(head) : undefined,
    points: points.filter(({ accept }) => accept.length > 0),
    any,
    wholeMarks: wholeMarks && !best.every(Number.isInteger),
    reject: await itemsOf([...(head?.reject ?? []), ...closing]),
    ignore: await itemsOf([head ?? [], ...noted].flat().flatMap(({ ignore }) => ignore)),
    outOf: most ?? Number((sum(best.slice(0, any)) + headMarks).toFixed(6)),
  };
}

/** The right result of a calculation earns the marks for its steps too, unless they must be shown. */
async function withResult(scheme: Scheme, question: string = ""): Promise<Scheme> {
  const { points = [], answers, any } = scheme;
  const [steps, result] = [points.slice(0, -1), points.at(-1)?.accept ?? []];
  const isStep = ({ accept, part }: Point): boolean => !part && WORKING.test(accept[0]);
  if (answers || any || steps.length === 0 || !steps.every(isStep) || SHOWS_WORKING.test(question))
    return scheme;
  const isResult = /^(?:\w+ ?= ?)?[-£$€]?\d/.test(result[0] ?? "") && (await isValue(result[0]));
  return isResult ? { ...scheme, answers: result } : scheme;
}

async function whole(
  text: string,
  typed: string,
  outOf: number | undefined,
  isFurther: boolean,
): Promise<Scheme> {
  const lines = text.split("\n");
  const opens = isFurther || /^(?:accept|do not|don't)/i.test(text);
  const noted = takeNotes(
    lines
      .map((line, at) => (at > 0 && isNote(line) ? `; ${line}` : `\n${line}`))
      .join("")
      .trim(),
    { opens },
  );
  const answers = await acceptedIn(noted);
  // Text with no shorthand in it goes to the grader exactly as it was typed.
  const isPlain = answers.length === 1 && answers[0] === tidy(spaced(typed));
  return {
    answers: isPlain ? [typed] : answers,
    reject: await itemsOf(noted.reject),
    ignore: await itemsOf(noted.ignore),
    outOf,
  };
}
