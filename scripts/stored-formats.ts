import { readFile } from "node:fs/promises";
import { join } from "node:path";
import {
  type AssessedResponse,
  type AttributedResponse,
  loadAssessor,
  loadGrader,
  loadIdentifier,
  trainAssessor,
  trainGrader,
  trainIdentifier,
} from "@chalkmark/assess";
import { readAnswers, readResponses } from "@chalkmark/corpora";
import {
  type Classifier,
  type FineTuneOptions,
  fineTune,
  loadClassifier,
  type Progress,
} from "@chalkmark/fine-tune";
import { ROOT } from "./workspace.ts";

export const FIXTURES: string = join(ROOT, "test/fixtures");

/** The rows to train on. A fixture keeps its own, so that examples/ is free to change. */
export interface Rows {
  answers: { question?: string; references: string[]; answer: string; label: string }[];
  responses: (AssessedResponse & AttributedResponse)[];
}

export interface StoredFormat {
  /** Trains something small and saves it at `path`. */
  save(path: string, rows: Rows): Promise<void>;
  /** Opens the file, which it may change, and gives class probabilities for `rows`. */
  predict(path: string, rows: Rows): Promise<number[][]>;
}

const CPU = { device: "cpu", threads: 1 } as const;
const STOPPED_AT_STEP = 3;

/** Every kind of file that one release saves and a later one must open. */
export const STORED_FORMATS: ReadonlyMap<string, StoredFormat> = new Map([
  ["grader", { save: saveGrader, predict: grade }],
  ["assessor", { save: saveAssessor, predict: assess }],
  ["identifier", { save: saveIdentifier, predict: identify }],
  ["classifier", { save: saveClassifier, predict: classify }],
  ["checkpoint", { save: saveCheckpoint, predict: resume }],
]);

export async function exampleRows(): Promise<Rows> {
  const answers = await readAnswers(join(ROOT, "examples/graded.csv"));
  const { responses } = await readResponses(join(ROOT, "examples/tutors-labelled.json"));
  return {
    answers: answers.slice(0, 30).map(({ question, references, answer, label = "" }) => ({
      question,
      references,
      answer,
      label,
    })),
    responses: responses.slice(0, 18).map(({ dialogueId, history, response, tutor, labels }) => ({
      dialogueId,
      history,
      response,
      tutor,
      labels: { actionability: labels.get("actionability") },
    })),
  };
}

/** The format version in a stored file's header. */
export async function versionOf(path: string): Promise<number> {
  const header = /\{"kind":"[^"]+","version":(\d+)/.exec(await readFile(path, "latin1"));
  if (header) return Number(header[1]);
  throw new Error(`${path} has no header.`);
}

async function saveGrader(path: string, { answers }: Rows): Promise<void> {
  // A blend would tie the fixture to the bundled grader, which is retrained from time to time.
  await (await trainGrader(answers, { blend: false })).save(path);
}

async function grade(path: string, { answers }: Rows): Promise<number[][]> {
  // With its reference reworded, a question goes to the members for unseen questions.
  const unseen = answers.map((row) => ({ ...row, references: [`So: ${row.references[0]} too`] }));
  // The rules are code, and may be mended for old models too.
  const grades = await (await loadGrader(path)).grade([...answers, ...unseen], { rules: false });
  return grades.map(({ probabilities }) => Object.values(probabilities));
}

async function saveAssessor(path: string, { responses }: Rows): Promise<void> {
  await (await trainAssessor(responses)).save(path);
}

async function assess(path: string, { responses }: Rows): Promise<number[][]> {
  const assessments = await (await loadAssessor(path)).assess(responses);
  return assessments.map(({ actionability }) => Object.values(actionability.probabilities));
}

async function saveIdentifier(path: string, { responses }: Rows): Promise<void> {
  await (await trainIdentifier(responses)).save(path);
}

async function identify(path: string, { responses }: Rows): Promise<number[][]> {
  const found = await (await loadIdentifier(path)).identify(responses, { constrain: false });
  return found.map(({ probabilities }) => Object.values(probabilities));
}

function tuning({ responses }: Rows): FineTuneOptions {
  return {
    // The files store this path, so it is relative to the root, where scripts and tests run.
    model: "./packages/backbones/fixtures/bert",
    texts: responses.map(({ response }) => response),
    labels: responses.map(({ tutor }) => tutor),
    epochs: 2,
    batchSize: 4,
    maxTokens: 48,
    learningRate: 0.005,
    headLearningRate: 0.03,
    earlyStopping: false,
    ...CPU,
  };
}

async function probabilitiesOf(classifier: Classifier, rows: Rows): Promise<number[][]> {
  const predictions = await classifier.classify(tuning(rows).texts).finally(classifier.close);
  return predictions.map(({ probabilities }) => probabilities);
}

async function saveClassifier(path: string, rows: Rows): Promise<void> {
  await (await fineTune(tuning(rows))).save(path, { int8: true });
}

async function classify(path: string, rows: Rows): Promise<number[][]> {
  return probabilitiesOf(await loadClassifier(path, CPU), rows);
}

async function saveCheckpoint(checkpoint: string, rows: Rows): Promise<void> {
  const stop = new AbortController();
  const onProgress = onStep((step) => step === STOPPED_AT_STEP && stop.abort());
  await fineTune({ ...tuning(rows), checkpoint, onProgress, signal: stop.signal }).catch(
    (error: unknown) => {
      if (error !== stop.signal.reason) throw error;
    },
  );
}

async function resume(checkpoint: string, rows: Rows): Promise<number[][]> {
  const onProgress = onStep((step) => {
    if (step <= STOPPED_AT_STEP) throw new Error("Training began again instead of resuming.");
  });
  return probabilitiesOf(await fineTune({ ...tuning(rows), checkpoint, onProgress }), rows);
}

function onStep(listener: (step: number) => unknown): FineTuneOptions["onProgress"] {
  return ({ stage, done }: Progress): unknown => stage.startsWith("Fine-tuning") && listener(done);
}
