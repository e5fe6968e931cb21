import { join } from "node:path";
import { openMeaningReader, trainBundledGrader } from "@chalkmark/assess";
import { type ClassAnswer, type ClassCorpus, readClassCorpus } from "@chalkmark/corpora";
import { createRandom, indicesByKey, pick, shuffle } from "@chalkmark/internal";
import { prepareClass } from "../src/open.ts";
import type { Practice } from "./fitting.ts";

interface Source {
  corpus: ClassCorpus;
  path: string;
  /** How many answers to each question are used, which is about a class's worth. */
  answers: number;
  weight: number;
}

const SOURCES: readonly Source[] = [
  { corpus: "scientsbank", path: "semeval-5way.zip", answers: 45, weight: 1.5 },
  { corpus: "beetle", path: "semeval-5way.zip", answers: 100, weight: 1 },
  { corpus: "saf-english", path: "classes/saf", answers: 100, weight: 0.8 },
  { corpus: "saf-german", path: "classes/saf", answers: 150, weight: 0.3 },
  { corpus: "mind-ca", path: "classes/mind-ca", answers: 80, weight: 0.4 },
  { corpus: "stita", path: "classes/stita.xlsx", answers: 0, weight: 0 },
];
const TAUGHT: readonly ClassCorpus[] = ["scientsbank", "beetle", "saf-english", "stita"];

/** No table scores these: questions that are in no training split, and all of MIND-CA. */
function isForPractice({ corpus, split }: ClassAnswer): boolean {
  return corpus === "mind-ca" || split === "unseen-questions" || split === "unseen-domains";
}

/** Each practice corpus twice, as right or wrong and with its own marks, with a prior that never saw it. */
export async function practiceClasses(
  data: string,
  preset: "fast" | "accurate",
  folder?: string,
): Promise<Practice[]> {
  const all = new Map<ClassCorpus, ClassAnswer[]>();
  for (const { corpus, path } of SOURCES)
    all.set(corpus, await readClassCorpus(corpus, join(data, path)));
  const meanings = preset === "accurate" ? openMeaningReader({ folder }) : undefined;
  const classes: Practice[] = [];
  for (const { corpus, answers, weight } of SOURCES) {
    if (weight === 0 || (meanings && !TAUGHT.includes(corpus))) continue;
    const others = TAUGHT.filter(
      (name) => name.slice(0, 3) !== corpus.slice(0, 3) && corpus !== "mind-ca",
    );
    const taught = others.map((name) => ({
      name,
      rows: (all.get(name) ?? []).filter(({ split }) => split === "train"),
    }));
    const grader =
      taught.length > 0 ? await trainBundledGrader(taught, { preset, folder }) : undefined;
    const own = (all.get(corpus) ?? []).filter(isForPractice);
    const rows = [...indicesByKey(own.map(({ questionId }) => questionId)).values()].flatMap(
      (places, seed) => pick(own, shuffle(places, createRandom(seed)).slice(0, answers)),
    );
    const { questions, prepared } = await prepareClass(
      rows.map((row) => ({ ...row, scheme: { answers: row.references } })),
      { grader, meanings },
    );
    await grader?.close();
    const marked = (markOf: (row: ClassAnswer) => number): Practice["questions"] =>
      questions.map(({ answers, index }) => ({
        prepared: prepared[index],
        marks: pick(rows, answers).map(markOf),
      }));
    classes.push(
      {
        name: `${corpus}, right or wrong`,
        weight,
        questions: marked(({ right }: ClassAnswer) => Number(right)),
      },
      {
        name: `${corpus}, marks`,
        weight: weight / 2,
        questions: marked(({ mark }: ClassAnswer) => mark),
      },
    );
  }
  await meanings?.close();
  return classes;
}
