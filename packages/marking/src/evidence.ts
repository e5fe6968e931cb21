import { analyseText, editDistance } from "@chalkmark/text-features";
import { knownPoints } from "./feedback.ts";
import type { Asked, Opinion } from "./opinion/types.ts";
import type { Decision } from "./sheet.ts";
import type { Evidence } from "./types.ts";

/** Finds words in the text as it was typed, since `analyseText` gives places in a normalised copy. */
const WORD: RegExp = /[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+|[.,]\d+)*/gu;

type Reader = (answer: string, decision: Decision, opinion: Opinion) => Evidence[];

/** Finds the words of an answer that bear on the scheme. Like feedback, it follows the mark. */
export function evidenceReader(asked: Asked): Reader {
  const { answers = [], points = [], partial = [], reject = [] } = asked.scheme;
  const ofModels = stemsIn([...answers, ...partial.map(({ answer }) => answer)]);
  const ofPoints = points.map(({ accept }) => stemsIn(accept));
  const refusals = [...reject, ...points.flatMap((point) => point.reject ?? [])];
  const isDenial = (text: string): boolean => analyseText(text).negators > 0;
  const mayDeny = [...answers, ...points.flatMap(({ accept }) => accept)].some(isDenial);
  const all = new Set([...ofModels, ...ofPoints.flat()]);

  return (answer: string, decision: Decision, opinion: Opinion): Evidence[] => {
    const { ruled, points: chances, cancelling = [] } = opinion;
    if (ruled !== undefined && !chances) {
      const [start, end] = [answer.search(/\S/), answer.trimEnd().length];
      return start < 0 ? [] : [{ start, end, earns: decision.mark > 0 }];
    }
    const words = [...answer.matchAll(WORD)];
    const stems = words.map(([word]) => analyseText(word).terms[0]?.key ?? "");
    const made = knownPoints(decision, opinion, asked).made.flatMap((point) => ofPoints[point]);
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
  return texts.flatMap((text) => analyseText(text).content).map(({ key }) => key);
}

function isNear(wanted: string, given: string): boolean {
  return wanted[0] === given[0] && editDistance([...wanted], [...given]) <= 2;
}
