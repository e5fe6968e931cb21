import { argmax, breathe, type JobOptions, option, range } from "@chalkmark/internal";
import { collapseProbabilities, SRA_LABELS } from "@chalkmark/metrics-sra";
import { checkOptions } from "../engine/errors.ts";
import { countKnown } from "../engine/fingerprints.ts";
import type { Judge } from "../engine/judge.ts";
import { FROZEN_DECODER } from "../engine/judge-member.ts";
import type { MemberKinds } from "../engine/member.ts";
import { byLabel, type Prediction, toPrediction } from "../engine/prediction.ts";
import { checkAnswer } from "./input.ts";
import { blendJudge } from "./judge-blend.ts";
import { checkWay, marksOf } from "./labels.ts";
import { englishOnly, isUnreadable, nearChance } from "./language.ts";
import { chooseClass, expectedMark } from "./marks.ts";
import { type GraderModel, type OpenModel, openModel } from "./model.ts";
import { Questions, rowKeys } from "./questions.ts";
import { compare } from "./reading/comparison.ts";
import { evidenceOf } from "./reading/evidence.ts";
import { VERDICTS } from "./reading/verdicts.ts";
import { applyRules, readVerdicts, yieldToContradiction } from "./rules.ts";
import type {
  Answer,
  AnswerInput,
  Grade,
  GradeOptions,
  LoadGraderOptions,
  NearAnswer,
  OpenGrader,
  Scenario,
} from "./types.ts";

/** Answers graded between two reports of progress. What was read of them is then let go. */
const BATCH = 256;
const NEAREST = 3;
/** The signatures of answers that share nothing seldom come closer than this. */
const LEAST_ALIKE = 0.3;

/** An answer's grade by its words and the rules, before a judge reads it and a label is chosen. */
interface Draft {
  details: Omit<Grade, keyof Prediction>;
  probabilities: number[];
  /** A rule went by its form, or it was graded before, so a judge has nothing to add. */
  settled: boolean;
}

export async function graderOf(
  model: GraderModel,
  kinds: MemberKinds<AnswerInput>,
  options: Omit<LoadGraderOptions, "preset">,
): Promise<OpenGrader> {
  const opened = await openModel(model, kinds, { ...options, seed: model.seed });
  const questions = new Questions(model.questions);
  const english = model.plain ? [] : englishOnly(model);
  const marks = marksOf(model);
  // A model that was trained with the judge as a member has weighed it already.
  const judge = model.members.some(({ kind }) => kind === FROZEN_DECODER)
    ? undefined
    : options.judge;
  let { onNotice } = options;
  return {
    preset: model.preset,
    labels: [...model.labels],
    way: model.way,
    marks,
    trainedOn: (answers: readonly Answer[]): number =>
      countKnown(model.trained, questions.inputsOf(answers).map(rowKeys)),
    async grade(answers: readonly Answer[], options: GradeOptions = {}): Promise<Grade[]> {
      checkOptions("grade", options, "way members rules onProgress signal");
      const { onProgress, signal, way, rules = true } = options;
      if (way !== undefined) checkWay(way, model.way);
      signal?.throwIfAborted();
      const labels = way !== undefined && way !== model.way ? SRA_LABELS[way] : model.labels;
      const waiting = questions.inputsOf(answers);
      const drafts: Draft[] = [];
      while (waiting.length > 0) {
        if (drafts.length > 0) await breathe(signal);
        drafts.push(
          ...(await draftBatch(waiting.splice(0, BATCH), model, opened, english, labels, options)),
        );
        onProgress?.({ stage: "Grading", done: drafts.length, total: answers.length });
      }
      if (judge) await addJudge(judge, answers, drafts, { onProgress, signal });
      const unread = answers[drafts.findIndex(({ details }) => !details.readable)];
      if (unread) {
        onNotice?.(
          `Some text does not look like English (${JSON.stringify(String(unread.answer).slice(0, 40))}). This grader knows English only, so its grades there are guesses. Use the bundled one with ${option("encoder", "multilingual")}, or train on graded answers in your language.`,
          "not-english",
        );
        onNotice = undefined;
      }
      return drafts.map(({ probabilities: read, details }): Grade => {
        const probabilities = details.readable || !rules ? read : nearChance(read);
        const best = chooseClass(probabilities, marks);
        // The rest of the evidence has outweighed any words that seem to conflict.
        if (best === 0) details.contradicted = [];
        if (marks) details.expected = expectedMark(probabilities, marks);
        return Object.assign(toPrediction(labels, probabilities, best), details);
      });
    },
    close: opened.close,
  };
}

async function draftBatch(
  inputs: readonly AnswerInput[],
  model: GraderModel,
  { predict, graded }: OpenModel,
  english: readonly Scenario[],
  labels: readonly string[],
  { way, signal, members, rules = true }: GradeOptions,
): Promise<Draft[]> {
  const merged = (row: number[]): number[] =>
    way !== undefined && way !== model.way
      ? collapseProbabilities([row], { way, labels: model.labels })[0]
      : row;
  const predictions = await predict(inputs, { signal });
  const before = predictions.map((prediction) => prediction.probabilities);
  const verdicts = await readVerdicts(inputs, model.plain);
  const rulings = applyRules(model, graded, inputs, verdicts, before);
  const isBundled = model.questions.length === 0 && model.way === 5;
  const similarities = graded.similarities(inputs);
  return inputs.map((input, row) => {
    const set = graded.setOf(input);
    const { settled, probabilities: ruled } = rulings[row];
    const evidence = evidenceOf(compare(input), verdicts[row] === VERDICTS.denied);
    const isDisputed = isBundled && !settled && evidence.contradicted.length > 0;
    const probabilities = isDisputed ? yieldToContradiction(ruled) : ruled;
    const nearest = mostAlike(similarities[row]).map(
      (other): NearAnswer => ({
        id: set?.ids?.[other],
        label:
          labels[argmax(merged(model.labels.map((_, at) => Number(at === set?.classes[other]))))],
        similarity: Math.min(1, Number(similarities[row][other].toFixed(4))),
      }),
    );
    const details: Draft["details"] = {
      seen: set !== undefined,
      readable: settled || !english.includes(set ? "seen" : "unseen") || !isUnreadable(input),
      ...evidence,
      nearest,
    };
    if (members)
      details.members = Object.fromEntries(
        predictions[row].byMember.map(([name, own]) => [name, byLabel(labels, merged(own))]),
      );
    return {
      details,
      probabilities: merged(rules ? probabilities : before[row]),
      settled: settled && rules,
    };
  });
}

/** The judge reads all the open answers in one call, so that those to one question share its work. */
async function addJudge(
  judge: Judge,
  answers: readonly Answer[],
  drafts: Draft[],
  job: JobOptions,
): Promise<void> {
  const open = range(drafts.length).filter((row) => !drafts[row].settled);
  if (open.length === 0) return;
  const wholes = open.map((row) => answers[row].whole ?? answers[row]);
  // Several passages may be cut from one answer.
  const places = new Map([...new Set(wholes)].map((whole, at) => [whole, at]));
  const rows = [...places].map(([whole, at]) => {
    const { question, references, answer } = checkAnswer(whole, at);
    return { question, references: references.filter(Boolean), answer };
  });
  const read = await judge.read(rows, job);
  for (const [at, whole] of wholes.entries()) {
    const [draft, logOdds] = [drafts[open[at]], read[places.get(whole) as number]];
    if (logOdds === undefined) continue;
    const blended = blendJudge(draft.probabilities, logOdds, draft.details.readable);
    draft.probabilities = blended.probabilities;
    Object.assign(draft.details, { logOdds: blended.logOdds, readable: true });
  }
}

function mostAlike(similarities: Float32Array): number[] {
  return range(similarities.length)
    .filter((other) => similarities[other] > LEAST_ALIKE)
    .sort((a, b) => similarities[b] - similarities[a])
    .slice(0, NEAREST);
}
