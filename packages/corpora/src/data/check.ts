import { indicesByKey, sum } from "@chalkmark/internal";
import { SRA_LABELS } from "@chalkmark/metrics-sra";
import type { Source } from "../files/source.ts";
import type { SemEvalCorpus, SemEvalSplit } from "../semeval/layout.ts";
import { readSemEval } from "../semeval/read.ts";
import { readMrBench } from "../tutors/mrbench.ts";
import type { CorpusName } from "./catalogue.ts";

export interface SemEvalCounts {
  corpus: SemEvalCorpus;
  split: SemEvalSplit;
  questions: number;
  answers: number;
  /** Answers by label, in the scheme's order. */
  labels: Record<string, number>;
}

export interface MrBenchCounts {
  dialogues: number;
  responses: number;
  /** Responses by dimension and label. */
  labels: Record<string, Record<string, number>>;
}

/** What a corpus file holds, and how that differs from what was published. */
export interface CorpusCheck {
  /** Empty if every count is as published. */
  problems: string[];
  semeval?: SemEvalCounts[];
  mrbench?: MrBenchCounts;
}

/** Questions, and answers by 5-way label. They add up to Tables 1 to 3 of Dzikovska et al. (2016). */
const SEMEVAL: readonly (readonly [SemEvalCorpus, SemEvalSplit, number, number[]])[] = [
  ["beetle", "train", 47, [1665, 919, 1049, 113, 195]],
  ["beetle", "unseen-answers", 47, [176, 112, 111, 17, 23]],
  ["beetle", "unseen-questions", 9, [344, 172, 244, 19, 40]],
  ["sciEntsBank", "train", 135, [2008, 1324, 499, 1115, 23]],
  ["sciEntsBank", "unseen-answers", 135, [233, 113, 58, 133, 3]],
  ["sciEntsBank", "unseen-questions", 15, [301, 175, 64, 193, 0]],
  ["sciEntsBank", "unseen-domains", 46, [1917, 986, 417, 1222, 20]],
];

const MRBENCH = {
  mrbenchDev: { dialogues: 300, responses: 2476, labels: 2476 * 4 },
  mrbenchTest: { dialogues: 191, responses: 1547, labels: 0 },
  mrbenchV2: { dialogues: 200, responses: 1655, labels: 1655 * 8 },
} as const;

/**
 * Counts a copy of a corpus file and compares it with the published counts. A copy that was
 * unpacked or packed again passes, although its bytes differ.
 *
 * @example
 * const { problems } = await checkCorpusFile("semeval5way", "data/semeval-5way.zip"); // []
 */
export async function checkCorpusFile(name: CorpusName, source: Source): Promise<CorpusCheck> {
  if (name === "semeval5way" || name === "semeval3way") {
    return checkSemEval(source, name === "semeval5way");
  }
  const { dialogues, responses } = await readMrBench(source);
  const pairs = responses.flatMap(({ labels }) => [...labels]);
  const labels = [...indicesByKey(pairs.map(([dimension]) => dimension))].map(
    ([dimension, rows]) => [dimension, Object.fromEntries(tally(rows.map((row) => pairs[row][1])))],
  );
  const sizes = { dialogues: dialogues.length, responses: responses.length };
  return {
    problems: differences({ ...sizes, labels: pairs.length }, MRBENCH[name]),
    mrbench: { ...sizes, labels: Object.fromEntries(labels) },
  };
}

async function checkSemEval(source: Source, isFiveWay: boolean): Promise<CorpusCheck> {
  const all = await readSemEval(source);
  const problems: string[] = [];
  const semeval = SEMEVAL.map(([corpus, split, questions, counts]): SemEvalCounts => {
    const [correct, partial, contradictory, irrelevant, nonDomain] = counts;
    const published = isFiveWay
      ? Object.fromEntries(SRA_LABELS[5].map((label, index) => [label, counts[index]]))
      : { correct, contradictory, incorrect: partial + irrelevant + nonDomain };
    const answers = all.filter((answer) => answer.corpus === corpus && answer.split === split);
    const found = tally(answers.map(({ label }) => label ?? ""));
    const labels = Object.fromEntries(
      Object.keys(published).map((label) => [label, found.get(label) ?? 0]),
    );
    const sizes = {
      questions: new Set(answers.map(({ questionId }) => questionId)).size,
      answers: answers.length,
    };
    const faults = differences(
      { ...sizes, ...labels },
      { questions, answers: sum(counts), ...published },
    );
    if (faults.length > 0) problems.push(`${corpus} ${split}: ${faults.join("; ")}`);
    return { corpus, split, ...sizes, labels };
  });
  const strays = all.length - sum(semeval.map(({ answers }) => answers));
  if (strays > 0) problems.push(`${strays} answers belong to no published corpus and split`);
  return { problems, semeval };
}

function tally(keys: string[]): Map<string, number> {
  return new Map([...indicesByKey(keys)].map(([key, rows]) => [key, rows.length]));
}

function differences(found: Record<string, number>, published: Record<string, number>): string[] {
  return Object.entries(published)
    .filter(([what, count]) => found[what] !== count)
    .map(([what, count]) => `${found[what]} ${what}, not ${count}`);
}
