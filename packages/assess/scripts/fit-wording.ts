// Fits the checks' regressions on model-written phrases, with real replies' clauses as negatives.

import { readFileSync } from "node:fs";
import { createRandom, range, type SparseMatrix, shuffle } from "@chalkmark/internal";
import { fitLogistic } from "@chalkmark/learners";
import { hashText } from "@chalkmark/text-features";
import { VERDICTS, type WordingModel, type WordingModels } from "../src/tutors/checks/moves.ts";
import { clausesOf, sentencesOf } from "../src/tutors/checks/sentences.ts";
import { wordingOf } from "../src/tutors/checks/wording.ts";

export interface Example {
  text: string;
  /** The file that it comes from, or `real`. */
  kind: string;
  weight: number;
  /** Its template. All of a template's phrases stay on one side of a split. */
  line: number;
}

const KINDS = ["confirms", "praises", "corrects", "doubts", "others", "unkind", "refuses"] as const;
const MOST_PER_LINE = 40;
/** A real clause with none of these classes is taken to pass no verdict. */
const MAY_JUDGE: RegExp =
  /<(?:right|yes|superb|good|solved|not|wrong|mistake|missed|almost|redo|look|effort|fully)>/;
const MAY_OBJECT: RegExp = /<(?:not|wrong|mistake|missed|almost|redo|look|effort)>/;
/** In hundredths. Smaller weights are left out of the file. */
const LEAST_WEIGHT = 4;

export function writtenPhrases(): Example[] {
  const random = createRandom(0);
  return KINDS.flatMap((kind) =>
    readFileSync(new URL(`phrases/${kind}.txt`, import.meta.url), "utf8")
      .split("\n")
      .filter((template) => template !== "" && !template.startsWith("#"))
      .flatMap((template, line) => {
        const texts = shuffle(expand(template), random).slice(0, MOST_PER_LINE);
        return texts.map((text) => ({ text, kind, line, weight: 2 / Math.sqrt(texts.length) }));
      }),
  );
}

/** `correcting` are the replies in which MRBench's annotators found the mistake pointed out. */
export function fitWording(
  written: readonly Example[],
  replies: readonly string[],
  correcting: readonly string[],
): WordingModels {
  const real = (texts: string[], weight: number): Example[] =>
    [...new Set(texts)].map((text, line) => ({ text, kind: "real", weight, line }));
  const sentences = replies.flatMap(sentencesOf);
  const neutral = sentences
    .flatMap(clausesOf)
    .filter((one) => !MAY_JUDGE.test(wordingOf(one).join()));
  // What such a reply praises at any length is a part of the work, and not the answer.
  const partial = correcting
    .flatMap(sentencesOf)
    .flatMap(clausesOf)
    .filter((one) => one.length > 25 && !MAY_OBJECT.test(wordingOf(one).join()));
  const verdictOf = ({ kind }: Example): number => Math.max(0, VERDICTS.indexOf(kind as "none"));
  const judging = written.filter(({ kind }) => kind !== "unkind" && kind !== "refuses");
  // A phrase keeps its meaning when words about the problem follow, so those must weigh nothing.
  const random = createRandom(0);
  const withTails = (examples: readonly Example[]): Example[] =>
    examples.flatMap((one) => {
      if (one.text.endsWith("?") || random() < 0.5) return [one];
      const tail = neutral[Math.floor(random() * neutral.length)].replace(/\?$/, ".");
      return [one, { ...one, text: `${one.text.slice(0, -1)} ${tail}`, weight: one.weight / 2 }];
    });
  const against = (kind: string): WordingModel =>
    fit([...withTails(written), ...real(sentences, 1)], (one) => Number(one.kind === kind));
  return {
    verdict: fit([...judging, ...real(neutral, 0.2), ...real(partial, 0.4)], verdictOf),
    unkind: against("unkind"),
    refuses: against("refuses"),
  };
}

export function expand(template: string): string[] {
  const choice = /\{([^{}]*)\}/.exec(template);
  if (!choice) return [template];
  return choice[1].split("|").flatMap((words) => expand(template.replace(choice[0], () => words)));
}

function fit(examples: readonly Example[], classOf: (example: Example) => number): WordingModel {
  const columns = new Map<string, number>();
  const rows = examples.map(({ text }) =>
    wordingOf(text)
      .map((feature) => columns.get(feature) ?? columns.set(feature, columns.size).size - 1)
      .sort((a, b) => a - b),
  );
  // A class stands for many words, so it is scaled up, which spares it most of the penalty.
  const features = [...columns.keys()];
  const scales = features.map((feature) => (/^<\w+>(?: (?:… )?\S+)?$/.test(feature) ? 2 : 1));
  const indices = Int32Array.from(rows.flat());
  const rowStarts = new Int32Array(rows.length + 1);
  for (const [at, row] of rows.entries()) rowStarts[at + 1] = rowStarts[at] + row.length;
  const values = Float32Array.from(indices, (column) => scales[column]);
  const matrix: SparseMatrix = {
    rows: rows.length,
    columns: columns.size,
    rowStarts,
    indices,
    values,
  };
  const { weights, bias, classes } = fitLogistic(matrix, examples.map(classOf), {
    c: 0.5,
    sampleWeights: examples.map(({ weight }) => weight),
  });
  const kept = features
    .map((feature, column) => ({
      hash: hashText(feature),
      row: range(classes).map((label) =>
        Math.round(100 * scales[column] * weights[column * classes + label]),
      ),
    }))
    .filter(({ row }) => Math.max(...row) - Math.min(...row) >= LEAST_WEIGHT);
  return {
    hashes: kept.map(({ hash }) => hash),
    weights: kept.flatMap(({ row }) => row),
    bias: [...bias],
  };
}
