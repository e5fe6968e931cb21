import { gateTutors } from "@chalkmark/assess";
import { SRA_LABELS } from "@chalkmark/metrics-sra";
import { counted } from "../shell/text-table.ts";
import { languageWarnings, scopeOf } from "../tutors/scope.ts";
import { asFields } from "./as-fields.ts";
import { readUpload, trainingCsv } from "./files.ts";
import { REQUEST_LIMITS } from "./limits.ts";
import { markAnswer } from "./mark-answer.ts";
import { parseInput } from "./parse-body.ts";
import { QUIZ_OPERATIONS } from "./quizzes/operations.ts";
import { type Reply, ROUTES, type Task } from "./routes.ts";
import type { Body } from "./schemas.ts";
import type { Operations, Work } from "./work.ts";

const OPERATIONS: Operations<typeof ROUTES> = {
  models: describeModels,
  grade,
  gradeFile,
  markAnswer,
  trainingFile: (_: Work, { answers }: Body<"TrainingRequest">) => trainingCsv(answers),
  assess,
  identify,
  ...QUIZ_OPERATIONS,
};

/** Does what a request asks, and gives the body of the reply. */
export async function perform(task: Task, work: Work): Promise<Reply> {
  const route = ROUTES[task.operation];
  const reply = await OPERATIONS[task.operation](work, (await parseInput(route, task)) as never);
  return ["csv", "file"].includes(route.reply) ? (reply as Reply) : JSON.stringify(reply);
}

async function describeModels({ models }: Work): Promise<Body<"Models">> {
  const { preset, labels } = await models.grader();
  if (models.choice.assessor) await models.assessors();
  if (models.choice.identifier) await models.identifier();
  const { bytes, rows, textLength } = REQUEST_LIMITS;
  return {
    grader: { preset, labels: [...labels] },
    limits: { bytes, rows, textLength },
  };
}

async function grade(
  { models, signal }: Work,
  { answers, way }: Body<"GradeRequest">,
): Promise<Body<"Graded">> {
  const grader = await models.grader();
  const grades = await grader.grade(answers, { way, signal });
  const unread = grades.filter(({ readable }) => !readable).length;
  const warning = `This grader cannot read the language of ${counted(unread, "answer")}. The bundled one knows English only.`;
  return {
    labels: [...(way ? SRA_LABELS[way] : grader.labels)],
    grades,
    warnings: unread > 0 ? [warning] : [],
  };
}

async function gradeFile(work: Work, upload: Body<"Upload">): Promise<Body<"GradedFile">> {
  const warnings: string[] = [];
  const read = await readUpload(upload, {
    needReferences: work.models.choice.model === undefined,
    signal: work.signal,
    onWarning: (text: string): void => void warnings.push(asFields(text)),
  });
  const graded = await grade(work, { answers: read });
  // A training file that mixed the grader's labels with others could not be learnt.
  const isForeign = ({ label }: { label?: string }): boolean =>
    label !== undefined && !graded.labels.includes(label);
  const foreign = read.find(isForeign);
  if (foreign) {
    warnings.push(
      `The file's labels, such as "${foreign.label}", are not this grader's, so they are not used.`,
    );
  }
  const answers = foreign ? read.map((answer) => ({ ...answer, label: undefined })) : read;
  return { ...graded, answers, warnings: [...warnings, ...graded.warnings] };
}

async function assess(
  { models, signal }: Work,
  { responses }: Body<"TutorRequest">,
): Promise<Body<"Assessed">> {
  const bundled = !models.choice.assessor;
  const reviewed = await gateTutors(responses, { assessor: await models.assessors(), signal });
  return {
    scope: scopeOf({ bundled }),
    assessments: reviewed.responses.map(({ dimensions }) => dimensions),
    checks: reviewed.responses.map(({ findings, skipped }) => ({ findings, skipped })),
    warnings: languageWarnings(responses.map(({ response }) => response)),
  };
}

async function identify(
  { models, signal }: Work,
  { responses }: Body<"TutorRequest">,
): Promise<Body<"Identified">> {
  const identifier = await models.identifier();
  return {
    tutors: [...identifier.tutors],
    identifications: await identifier.identify(responses, { signal }),
    warnings: models.choice.identifier
      ? []
      : languageWarnings(responses.map(({ response }) => response)),
  };
}
