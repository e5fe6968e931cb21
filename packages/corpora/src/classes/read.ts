import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileError } from "@chalkmark/internal/node";
import { CorporaError } from "../errors.ts";
import { readSemEval } from "../semeval/read.ts";
import { cellText } from "../tables/cell.ts";
import { openTable } from "../tables/open.ts";
import { cleanText } from "../text.ts";

/** The sets of real, marked answers that `readClassCorpus` knows. */
export const CLASS_CORPORA = [
  "saf-english",
  "saf-german",
  "sprag",
  "mohler",
  "stita",
  "mind-ca",
  "scientsbank",
  "beetle",
] as const;

export type ClassCorpus = (typeof CLASS_CORPORA)[number];

/** A real student's answer, with the mark that the corpus's own markers gave it. */
export interface ClassAnswer {
  corpus: ClassCorpus;
  /** `train` for all of a corpus that has no splits. */
  split: string;
  questionId: string;
  /** Empty in Stita and MIND-CA, which do not publish their questions with the answers. */
  question: string;
  /** Empty in MIND-CA. */
  references: string[];
  answer: string;
  /** A share of the maximum, from 0 to 1. SemEval's partly correct answers have a half. */
  mark: number;
  /** Whether the mark is full: at least 0.9. */
  right: boolean;
  /** SemEval's 5-way label. */
  label?: string;
  /** MIND-CA's age and gender, where they are real values. */
  pupil?: { age?: string; gender?: string };
}

type Row = Omit<ClassAnswer, "corpus" | "right">;

const SRA_MARKS: Readonly<Record<string, number>> = {
  correct: 1,
  partially_correct_incomplete: 0.5,
};

const READERS: Readonly<Record<ClassCorpus, (path: string) => Promise<Row[]>>> = {
  "saf-english": (path: string) => saf(path, "english"),
  "saf-german": (path: string) => saf(path, "german"),
  sprag,
  mohler,
  stita,
  "mind-ca": mindCa,
  scientsbank: (path: string) => semEval(path, "scientsbank"),
  beetle: (path: string) => semEval(path, "beetle"),
};

/**
 * Reads every split of a set of marked answers, in its publisher's layout. `path` is the folder
 * `saf`, `sprag` or `mind-ca`, the file `stita.xlsx` or `mohler.csv`, or SemEval's 5-way zip.
 *
 * @example
 * const answers = await readClassCorpus("sprag", "data/classes/sprag");
 */
export async function readClassCorpus(corpus: ClassCorpus, path: string): Promise<ClassAnswer[]> {
  const rows = await READERS[corpus](path);
  const stray = rows.find(({ mark }) => !(mark >= 0 && mark <= 1));
  if (rows.length === 0 || stray) {
    const fault = stray ? `a mark in question ${stray.questionId} is out of range` : "it is empty";
    throw new CorporaError("wrong-format", { file: path }, `this is not ${corpus}: ${fault}.`);
  }
  return rows.map((row) => ({ corpus, ...row, right: row.mark >= 0.9 && isFull(corpus, row) }));
}

/** SAF's markers call only a score of 1 correct. */
function isFull(corpus: ClassCorpus, { mark }: Row): boolean {
  return !corpus.startsWith("saf") || mark === 1;
}

async function saf(folder: string, language: string): Promise<Row[]> {
  const splits = {
    training: "train",
    unseen_answers: "unseen-answers",
    unseen_questions: "unseen-questions",
  };
  const rows: Row[] = [];
  for (const [name, split] of Object.entries(splits)) {
    for (const path of await filesIn(join(folder, name, language), ".xml")) {
      const questionId = basename(path, ".xml");
      for (const { question, references, answer, label } of await readSemEval(path))
        rows.push({ split, questionId, question, references, answer, mark: Number(label) });
    }
  }
  return rows;
}

/** The mean of two markers' scores out of 5. A few rows have none. */
async function sprag(folder: string): Promise<Row[]> {
  const listed = await records(join(folder, "Question_data.csv"), ["QuestionID", "QuestionText"]);
  const questions = new Map(listed.map(([id, text]) => [id, text]));
  const headers = ["QuestionID", "ReferenceAnswer", "StudentAnswer", "avg_score"];
  return (await records(join(folder, "refstdcombined.csv"), headers))
    .filter(([, , , score]) => score !== "")
    .map((cells) => rowOf([...cells, questions.get(cells[0]) ?? ""], 5));
}

/** The mean of two markers' scores out of 5. */
async function mohler(path: string): Promise<Row[]> {
  const headers = ["id", "desired_answer", "student_answer", "score_avg", "question"];
  return (await records(path, headers)).map((cells) => rowOf(cells, 5));
}

async function stita(path: string): Promise<Row[]> {
  const headers = ["question_id", "real_answer", "answer", "score"];
  return (await records(path, headers)).map((cells) => rowOf(cells, 1));
}

/** A row of a corpus that has no splits, and one reference for each answer. */
function rowOf(cells: readonly string[], outOf: number): Row {
  const [questionId, reference, answer, score, question = ""] = cells;
  const mark = Number(score) / outOf;
  return { split: "train", questionId, question, references: [reference], answer, mark };
}

async function mindCa(folder: string): Promise<Row[]> {
  const rows: Row[] = [];
  for (const path of await filesIn(folder, ".xlsx")) {
    const headers = ["Answer", "Score", "Age", "Gender"];
    for (const [answer, score, age, gender] of await records(path, headers)) {
      if (score === "" || score === "-99") continue;
      const real = (value: string): string | undefined =>
        value !== "" && Number(value) >= 0 && Number(value) <= 100 ? value : undefined;
      rows.push({
        split: "train",
        questionId: basename(path, "_Text.xlsx"),
        question: "",
        references: [],
        answer,
        mark: Number(score) / 2,
        pupil: { age: real(age), gender: real(gender) },
      });
    }
  }
  return rows;
}

async function semEval(path: string, wanted: ClassCorpus): Promise<Row[]> {
  return (await readSemEval(path))
    .filter(({ corpus }) => corpus?.toLowerCase() === wanted)
    .map(({ split = "train", questionId, question, references, answer, label = "" }) => ({
      ...{ split, questionId, question, references, answer, label },
      mark: SRA_MARKS[label] ?? 0,
    }));
}

/** The texts under some headers, row by row. */
async function records(path: string, headers: string[]): Promise<string[][]> {
  const table = await openTable(path, { headers });
  const places = headers.map((header) => table.columns.indexOf(header));
  if (places.includes(-1)) {
    const reason = `it has no column "${headers[places.indexOf(-1)]}".`;
    throw new CorporaError("wrong-format", { file: path }, reason);
  }
  const rows: string[][] = [];
  for await (const { cells } of table.rows())
    rows.push(places.map((at) => cleanText(cellText(cells[at]))));
  return rows;
}

async function filesIn(folder: string, extension: string): Promise<string[]> {
  const names = await readdir(folder).catch((error: unknown) => {
    throw fileError("read", folder, error);
  });
  return names
    .filter((name) => name.endsWith(extension))
    .sort()
    .map((name) => join(folder, name));
}
