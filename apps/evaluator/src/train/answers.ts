import { type GradedAnswer, trainGrader } from "@chalkmark/assess";
import { type Answer, readAnswers, readKey, type SemEvalAnswer } from "@chalkmark/corpora";
import type { Fitted, TrainJob } from "./fitted.ts";
import { labelledOnly } from "./labelled.ts";

export async function fitAnswers(job: TrainJob): Promise<Fitted> {
  const byFile: GradedAnswer[][] = [];
  for (const file of job.files) byFile.push(await readGraded(file, job));
  const answers = byFile.flat();
  const { way, blend } = job.options;
  const model = await trainGrader(answers, { ...job.settings, way, blend: blend && undefined });
  return {
    model,
    noun: "answer",
    groups: answers.map(({ question, references }) => JSON.stringify([question, references])),
    details: {
      Question: answers.map(({ question, questionId }) => question ?? questionId),
      Reference: answers.map(({ references }) => references[0]),
      Answer: answers.map(({ answer }) => answer),
    },
  };
}

async function readGraded(file: string, { options, terminal }: TrainJob): Promise<GradedAnswer[]> {
  const { column: columns, sheet, keySheet } = options;
  const onWarning = (message: string): void => terminal.warn(message);
  const key =
    keySheet === undefined
      ? options.key
      : await readKey(options.key ?? file, { sheet: keySheet, onWarning });
  const read = await readAnswers(file, { columns, sheet, key, onWarning });
  const all = withoutTestSets(read);
  if (all.length < read.length) {
    terminal.note(`${file}: left out the ${read.length - all.length} answers of its test sets.`);
  }
  const words = { file, what: "a label", advice: "Name its column with --column label=HEADER." };
  return labelledOnly(all, ({ label }) => Boolean(label), words, terminal) as GradedAnswer[];
}

/** A whole SemEval corpus holds its test sets too. A test set that is given alone is meant. */
function withoutTestSets(answers: Answer[]): Answer[] {
  const splitOf = (answer: Answer): string | undefined => (answer as SemEvalAnswer).split;
  if (!answers.some((answer) => splitOf(answer) === "train")) return answers;
  return answers.filter((answer) => (splitOf(answer) ?? "train") === "train");
}
