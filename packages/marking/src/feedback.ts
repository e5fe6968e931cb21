import { range } from "@chalkmark/internal";
import type { Asked, Opinion } from "./opinion/types.ts";
import type { Point } from "./scheme/types.ts";

const MOST_PHRASES: number = 4;
const LONGEST_QUOTATION: number = 200;

/**
 * Tells a student the points made and missed, in the scheme's words. It follows the mark, whoever
 * gave it: full marks never come with a complaint, nor none with praise.
 */
export function feedbackOn(
  answer: string,
  mark: number,
  opinion: Opinion,
  { scheme, outOf }: Asked,
): string {
  const { points = [], answers: [model] = [] } = scheme;
  const opening =
    mark >= outOf
      ? "Correct."
      : mark > 0
        ? "Partly correct."
        : answer.trim()
          ? "Not correct."
          : "No answer was given.";
  const byPoints = points.length > 0 && (model === undefined || (mark > 0 && mark < outOf));
  const rest = byPoints
    ? onPoints(mark, opinion, { scheme, outOf })
    : model === undefined
      ? []
      : onModel(model, mark / outOf, opinion);
  return [opening, ...rest.filter(Boolean)].join(" ");
}

/** The points that a mark stands for. */
export function pointsMade(
  mark: number,
  { points: chances = [], cancelling = [] }: Opinion,
  { scheme: { points = [], any, wholeMarks }, outOf }: Omit<Asked, "text">,
): Set<number> {
  const chance = (point: number): number => chances[point] ?? 0;
  const made = new Set<number>();
  // The likeliest points, for as long as the mark has room for them.
  let room =
    mark +
    (mark < outOf ? cancelling.length * (points[0]?.marks ?? 1) + (wholeMarks ? 0.99 : 0) : 0);
  for (const point of range(points.length).sort((a, b) => chance(b) - chance(a))) {
    const { marks = 1 } = points[point];
    const isSeen =
      chance(point) > 0.5 || (any === undefined && !wholeMarks && cancelling.length === 0);
    if (marks > room + 1e-3 || !isSeen) continue;
    made.add(point);
    room -= marks;
  }
  return made;
}

function onPoints(mark: number, opinion: Opinion, asked: Omit<Asked, "text">): string[] {
  const [{ scheme, outOf }, { cancelling = [] }] = [asked, opinion];
  const { points = [], any, answers: [model] = [] } = scheme;
  const made = pointsMade(mark, opinion, asked);
  const named = (wanted: boolean): string[] =>
    points.filter((_, point) => made.has(point) === wanted).map(nameOf);
  const missed = mark < outOf ? named(false) : [];
  const wrong = mark < outOf ? cancelling.map((item) => `"${item}"`) : [];
  return [
    sentence("You gave", named(true)),
    wrong.length > 0 ? `Each extra wrong item cancels a right one: ${wrong.join(", ")}.` : "",
    any !== undefined && made.size >= any
      ? ""
      : sentence(any === undefined ? "You missed" : "You could have given", missed),
    model === undefined ? "" : sentence("A full answer is", [model]),
  ];
}

function nameOf({ accept: [first], part }: Point): string {
  return part ? `the ${part} (${first})` : first;
}

function onModel(model: string, share: number, { covered = [], missing = [] }: Opinion): string[] {
  const isBrief = model.length <= LONGEST_QUOTATION;
  if (share >= 1) return [sentence("You gave", isBrief ? [model] : covered.slice(0, MOST_PHRASES))];
  const gave =
    share > 0 && missing.length > 0 ? sentence("You gave", covered.slice(0, MOST_PHRASES)) : "";
  if (missing.length > 0 && (share > 0 || !isBrief))
    return [gave, sentence("You missed", missing.slice(0, MOST_PHRASES))];
  return [
    sentence("A full answer is", [
      isBrief ? model : `${model.slice(0, LONGEST_QUOTATION).replace(/\s+\S*$/, "")}…`,
    ]),
  ];
}

function sentence(lead: string, phrases: readonly string[]): string {
  const text = phrases.map((phrase) => phrase.replace(/\s+/g, " ").replace(/[. ]$/, "")).join("; ");
  return text && `${lead}: ${text}${/[?!…]$/.test(text) ? "" : "."}`;
}
