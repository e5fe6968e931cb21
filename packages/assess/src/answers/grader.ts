import { argmax, breathe, range } from "@chalkmark/internal";
import { collapseProbabilities, SRA_LABELS } from "@chalkmark/metrics-sra";
import { looksEnglish } from "@chalkmark/text-features";
import type { Context, MemberKinds } from "../engine/member.ts";
import { Questions } from "./input.ts";
import { checkWay } from "./labels.ts";
import { type GraderModel, type OpenModel, openModel } from "./model.ts";
import { compare } from "./reading/comparison.ts";
import { evidenceOf } from "./reading/evidence.ts";
import { plainCase } from "./reading/plain-cases.ts";
import { Rules } from "./rules.ts";
import type { Answer, AnswerInput, Grade, GradeOptions, NearAnswer, OpenGrader } from "./types.ts";

/** Answers graded between two reports of progress. What was read of them is then let go. */
const BATCH = 256;
const NEAREST = 3;

export async function graderOf(
  model: GraderModel,
  kinds: MemberKinds<AnswerInput>,
  options: Omit<Context, "seed">,
): Promise<OpenGrader> {
  const context = { ...options, seed: model.seed };
  const opened = await openModel(model, kinds, context);
  const questions = new Questions(model.questions);
  const rules = new Rules(model, opened.graded, model.plain);
  const warnOfLanguage = languageWarning(model, context);
  return {
    preset: model.preset,
    labels: [...model.labels],
    way: model.way,
    async grade(answers: readonly Answer[], options: GradeOptions = {}): Promise<Grade[]> {
      const { onProgress, signal, way } = options;
      if (way !== undefined) checkWay(way, model.way);
      signal?.throwIfAborted();
      const waiting = questions.inputsOf(answers);
      const grades: Grade[] = [];
      while (waiting.length > 0) {
        if (grades.length > 0) await breathe(signal);
        const inputs = waiting.splice(0, BATCH);
        warnOfLanguage(inputs);
        grades.push(...(await gradeBatch(inputs, model, opened, rules, options)));
        onProgress?.({ stage: "Grading", done: grades.length, total: answers.length });
      }
      return grades;
    },
    close: opened.close,
  };
}

async function gradeBatch(
  inputs: readonly AnswerInput[],
  model: GraderModel,
  opened: OpenModel,
  rules: Rules,
  { way, signal, members, rules: ruled = true }: GradeOptions,
): Promise<Grade[]> {
  const merging = way !== undefined && way !== model.way;
  const labels: readonly string[] = merging ? SRA_LABELS[way] : model.labels;
  const merged = (row: number[]): number[] =>
    merging ? collapseProbabilities([row], { way, labels: model.labels })[0] : row;
  const named = (row: number[]): Record<string, number> =>
    Object.fromEntries(labels.map((label, at) => [label, row[at]]));
  const opinions = await opened.predict(inputs, { signal });
  const before = opinions.map((opinion) => opinion.probabilities);
  const after = ruled ? await rules.apply(inputs, before) : before;
  const similarities = opened.graded.similarities(inputs);
  return inputs.map((input, row) => {
    const probabilities = merged(after[row]);
    const best = argmax(probabilities);
    const set = opened.graded.setOf(input);
    const nearest = mostAlike(similarities[row]).map(
      (other): NearAnswer => ({
        answer: set?.answers[other] as string,
        label:
          labels[argmax(merged(model.labels.map((_, at) => Number(at === set?.classes[other]))))],
        similarity: Math.min(1, Number(similarities[row][other].toFixed(4))),
      }),
    );
    return {
      label: labels[best],
      confidence: probabilities[best],
      probabilities: named(probabilities),
      seen: set !== undefined,
      ...evidenceOf(compare(input), plainCase(input) === "denied"),
      nearest,
      ...(members && {
        members: Object.fromEntries(
          opinions[row].byMember.map(([name, own]) => [name, named(merged(own))]),
        ),
      }),
    };
  });
}

function mostAlike(similarities: Float32Array): number[] {
  return range(similarities.length)
    .filter((other) => similarities[other] > 0)
    .sort((a, b) => similarities[b] - similarities[a])
    .slice(0, NEAREST);
}

/** A grader trained on the user's rows alone has learnt their language; a bundled one has not. */
function languageWarning(
  model: GraderModel,
  { onNotice }: Context,
): (inputs: readonly AnswerInput[]) => void {
  let due = onNotice !== undefined && (model.graded.length === 0 || model.bundled !== undefined);
  return (inputs: readonly AnswerInput[]): void => {
    const foreign =
      due &&
      inputs.find(
        (input) =>
          !looksEnglish(input.answer) || !looksEnglish(`${input.question} ${input.references[0]}`),
      );
    if (!foreign) return;
    due = false;
    const text = looksEnglish(foreign.answer) ? foreign.references[0] : foreign.answer;
    onNotice?.(
      `Some text does not look like English (${JSON.stringify(text.slice(0, 40))}). The bundled grader knows English only, so check these grades, or train on graded answers in your language.`,
    );
  };
}
