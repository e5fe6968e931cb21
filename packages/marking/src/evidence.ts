import { analyseText, editDistance, memoByText } from "@chalkmark/text-features";
import { knownPoints, type Marked } from "./feedback.ts";
import type { Evidence } from "./types.ts";
import { contentStems } from "./wording.ts";

/** Finds words in the text as it was typed, since `analyseText` gives places in a normalised copy. */
const WORD: RegExp = /[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+|[.,]\d+)*/gu;

/** A scheme's wordings, and the words of its answers, come up again with each answer. */
const analysed: typeof analyseText = memoByText(analyseText, 10_000);

const stemsIn = (texts: readonly string[]): string[] => texts.map(analysed).flatMap(contentStems);
const isDenial = (text: string): boolean => analysed(text).negators > 0;

/** Finds the words of an answer that bear on the scheme. Like feedback, it follows the mark. */
export function evidenceIn(marked: Marked): Evidence[] {
  const { answer, decision, opinion, asked } = marked;
  if (opinion.ruled !== undefined && !opinion.points) {
    const [start, end] = [answer.search(/\S/), answer.trimEnd().length];
    return start < 0 ? [] : [{ start, end, earns: decision.mark > 0 }];
  }
  const { answers = [], points = [], partial = [], reject = [] } = asked.scheme;
  const ofModels = stemsIn([...answers, ...partial.map(({ answer }) => answer)]);
  const wordings = points.flatMap(({ accept }) => accept);
  const all = new Set([...ofModels, ...stemsIn(wordings)]);
  if (all.size === 0) return [];
  const mayDeny = [...answers, ...wordings].some(isDenial);
  const words = [...answer.matchAll(WORD)];
  const stems = words.map(([word]) => analysed(word).terms[0]?.key ?? "");
  const made = stemsIn(knownPoints(marked).made.flatMap((point) => points[point].accept));
  const misspelt = made.filter((wanted) => wanted.length > 4 && !stems.includes(wanted));
  const refusals = [...reject, ...points.flatMap((point) => point.reject ?? [])];
  const against = [...refusals, ...(opinion.cancelling ?? [])]
    .map((text) => stemsIn([text]))
    .filter((own) => own.every((one) => stems.includes(one)))
    .flat();
  const found: Evidence[] = [];
  for (const [at, { 0: word, index: start }] of words.entries()) {
    const own = stems[at];
    const earns =
      ofModels.includes(own) || made.includes(own) || misspelt.some((one) => isNear(one, own));
    const loses = (against.includes(own) && !all.has(own)) || (!mayDeny && isDenial(word));
    if (!earns && !loses) continue;
    const [last, end] = [found.at(-1), start + word.length];
    if (last?.earns === earns && answer.slice(last.end, start).trim() === "") last.end = end;
    else found.push({ start, end, earns });
  }
  return found;
}

function isNear(wanted: string, given: string): boolean {
  return wanted[0] === given[0] && editDistance(wanted, given) <= 2;
}
