import { argmax, breathe, option, range } from "@chalkmark/internal";
import { collapseProbabilities, SRA_LABELS } from "@chalkmark/metrics-sra";
import { isForeign } from "@chalkmark/text-features";
import { countKnown } from "../engine/fingerprints.ts";
import type { Context, MemberKinds } from "../engine/member.ts";
import { checkWay, marksOf } from "./labels.ts";
import { englishOnly, nearChance } from "./language.ts";
import { chooseClass, expectedMark } from "./marks.ts";
import { type GraderModel, type OpenModel, openModel } from "./model.ts";
import { Questions, rowKeys } from "./questions.ts";
import { compare } from "./reading/comparison.ts";
import { evidenceOf } from "./reading/evidence.ts";
import { VERDICTS } from "./reading/verdicts.ts";
import { applyRules, readVerdicts } from "./rules.ts";
import type {
  Answer,
  AnswerInput,
  Grade,
  GradeOptions,
  NearAnswer,
  OpenGrader,
  Scenario,
} from "./types.ts";

/** Answers graded between two reports of progress. What was read of them is then let go. */
const BATCH = 256;
const NEAREST = 3;
/** The signatures of answers that share nothing seldom come closer than this. */
const LEAST_ALIKE = 0.3;

export async function graderOf(
  model: GraderModel,
  kinds: MemberKinds<AnswerInput>,
  options: Omit<Context, "seed">,
): Promise<OpenGrader> {
  const opened = await openModel(model, kinds, { ...options, seed: model.seed });
  const questions = new Questions(model.questions);
  const english = model.plain ? [] : englishOnly(model);
  let { onNotice } = options;
  return {
    preset: model.preset,
    labels: [...model.labels],
    way: model.way,
    marks: marksOf(model),
    trainedOn: (answers: readonly Answer[]): number =>
      countKnown(model.trained, questions.inputsOf(answers).map(rowKeys)),
    async grade(answers: readonly Answer[], options: GradeOptions = {}): Promise<Grade[]> {
      const { onProgress, signal, way } = options;
      if (way !== undefined) checkWay(way, model.way);
      signal?.throwIfAborted();
      const waiting = questions.inputsOf(answers);
      const grades: Grade[] = [];
      while (waiting.length > 0) {
        if (grades.length > 0) await breathe(signal);
        grades.push(
          ...(await gradeBatch(waiting.splice(0, BATCH), model, opened, english, options)),
        );
        onProgress?.({ stage: "Grading", done: grades.length, total: answers.length });
      }
      const unread = answers[grades.findIndex(({ readable }) => !readable)];
      if (unread) {
        onNotice?.(
          `Some text does not look like English (${JSON.stringify(String(unread.answer).slice(0, 40))}). This grader knows English only, so its grades there are guesses. Use the bundled one with ${option("encoder", "multilingual")}, or train on graded answers in your language.`,
        );
        onNotice = undefined;
      }
      return grades;
    },
    close: opened.close,
  };
}

async function gradeBatch(
  inputs: readonly AnswerInput[],
  model: GraderModel,
  { predict, graded }: OpenModel,
  english: readonly Scenario[],
  { way, signal, members, rules = true }: GradeOptions,
): Promise<Grade[]> {
  const merging = way !== undefined && way !== model.way;
  const labels: readonly string[] = merging ? SRA_LABELS[way] : model.labels;
  const marks = marksOf(model);
  const merged = (row: number[]): number[] =>
    merging ? collapseProbabilities([row], { way, labels: model.labels })[0] : row;
  const blank = Object.fromEntries(labels.map((label) => [label, 0]));
  const named = (row: number[]): Record<string, number> => {
    const record: Record<string, number> = { ...blank };
    for (let at = 0; at < labels.length; at++) record[labels[at]] = row[at];
    return record;
  };
  const opinions = await predict(inputs, { signal });
  const before = opinions.map((opinion) => opinion.probabilities);
  const verdicts = await readVerdicts(inputs, model.plain);
  const rulings = applyRules(model, graded, inputs, verdicts, before);
  const similarities = graded.similarities(inputs);
  return inputs.map((input, row) => {
    const set = graded.setOf(input);
    const readable =
      rulings[row].settled || !english.includes(set ? "seen" : "unseen") || !isForeign(input);
    const read = merged(rules ? rulings[row].probabilities : before[row]);
    const probabilities = readable || !rules ? read : nearChance(read);
    const best = chooseClass(probabilities, marks);
    const nearest = mostAlike(similarities[row]).map(
      (other): NearAnswer => ({
        id: set?.ids?.[other],
        label:
          labels[argmax(merged(model.labels.map((_, at) => Number(at === set?.classes[other]))))],
        similarity: Math.min(1, Number(similarities[row][other].toFixed(4))),
      }),
    );
    const evidence = evidenceOf(compare(input), verdicts[row] === VERDICTS.denied);
    // The label weighs all the evidence, so it prevails over a pair of words that seem to conflict.
    if (labels[best] === "correct") evidence.contradicted = [];
    const grade: Grade = {
      label: labels[best],
      confidence: probabilities[best],
      probabilities: named(probabilities),
      seen: set !== undefined,
      readable,
      covered: evidence.covered,
      missing: evidence.missing,
      contradicted: evidence.contradicted,
      nearest,
    };
    if (marks) grade.expected = expectedMark(probabilities, marks);
    if (members)
      grade.members = Object.fromEntries(
        opinions[row].byMember.map(([name, own]) => [name, named(merged(own))]),
      );
    return grade;
  });
}

function mostAlike(similarities: Float32Array): number[] {
  return range(similarities.length)
    .filter((other) => similarities[other] > LEAST_ALIKE)
    .sort((a, b) => similarities[b] - similarities[a])
    .slice(0, NEAREST);
}
