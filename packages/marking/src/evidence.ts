import { editDistance, stem } from "@chalkmark/text-features";
import { clauseOf } from "./opinion/phrases.ts";
import type { Opinion } from "./opinion/types.ts";
import type { Scheme } from "./scheme/types.ts";
import type { Evidence } from "./types.ts";
import { isNegator, wordsOf } from "./wording.ts";

const WORD: RegExp = /[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+|[.,]\d+)*/gu;

/** Finds the words of an answer on which the first opinion of it rests. */
export function evidenceReader(scheme: Scheme): (answer: string, opinion: Opinion) => Evidence[] {
  const { answers = [], points = [], partial = [], reject = [] } = scheme;
  const ofModels = stemsIn([...answers, ...partial.map(({ answer }) => answer)]);
  const ofPoints = points.map(({ accept }) => stemsIn(accept));
  const refusals = [...reject, ...points.flatMap((point) => point.reject ?? [])];
  const isDenial = (text: string): boolean => wordsOf(text).some(isNegator);
  const mayDeny = [...answers, ...points.flatMap(({ accept }) => accept)].some(isDenial);
  const all = new Set([...ofModels, ...ofPoints.flat()]);

  return (answer: string, { ruled, points: chances, cancelling = [] }: Opinion): Evidence[] => {
    if (ruled !== undefined && !chances) {
      const [start, end] = [answer.search(/\S/), answer.trimEnd().length];
      return start < 0 ? [] : [{ start, end, earns: ruled > 0 }];
    }
    const words = [...answer.matchAll(WORD)];
    const stems = words.map(([word]) => stem(word.toLowerCase()));
    const made = ofPoints.filter((_, point) => (chances?.[point] ?? 0) > 0.5).flat();
    const misspelt = made.filter((wanted) => wanted.length > 4 && !stems.includes(wanted));
    const against = [...refusals, ...cancelling]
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
    return all.size > 0 ? found : [];
  };
}

function stemsIn(texts: readonly string[]): string[] {
  return texts.flatMap((text) => clauseOf(text).content).map((word) => stem(word.toLowerCase()));
}

function isNear(wanted: string, given: string): boolean {
  return wanted[0] === given[0] && editDistance([...wanted], [...given]) <= 2;
}
