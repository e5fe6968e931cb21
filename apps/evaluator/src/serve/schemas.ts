// biome-ignore-all lint/nursery/useExplicitType: a schema's inferred type is its definition.
import { z } from "zod";
import { file, text, texts, warnings } from "./fields.ts";
import { REQUEST_LIMITS } from "./limits.ts";
import { QUIZ_SCHEMAS } from "./quizzes/schemas.ts";

const name = z.union([text, z.number()]).transform(String).pipe(z.string());

function rows<Row extends z.ZodType>(row: Row): z.ZodArray<Row> {
  return z.array(row).min(1).max(REQUEST_LIMITS.rows);
}

const answer = z.object({
  question: text.optional(),
  questionId: name.optional(),
  references: z
    .array(text)
    .max(REQUEST_LIMITS.references)
    .default([])
    .describe("Right answers. Any one is enough. A question trained with none needs none."),
  answer: text.describe("May be blank."),
  id: name.optional(),
  student: name.optional(),
});

const prediction = z.object({
  label: z.string(),
  confidence: z.number().describe("The calibrated probability of the label."),
  probabilities: z.record(z.string(), z.number()),
});

const grade = prediction.extend({
  covered: texts.describe("Parts of the reference answer that the answer has."),
  missing: texts,
  contradicted: texts,
  seen: z.boolean().describe("Whether the grader was trained on this question."),
  expected: z.number().optional().describe("Where labels are marks: their weighted mean."),
  readable: z.boolean().describe("False for a language that the grader cannot read."),
  nearest: z
    .array(z.object({ id: z.string().optional(), label: z.string(), similarity: z.number() }))
    .describe("The most similar training rows."),
});

const response = z.object({
  history: z.string().describe("The conversation, as lines that start `Tutor:` or `Student:`."),
  response: text,
  expectedAnswer: name.optional().describe("The problem's right answer, which some checks need."),
  studentCorrect: z.boolean().optional().describe("Whether the student's last answer is right."),
  dialogueId: name.optional().describe("Shared by different tutors' replies to one conversation."),
});

const dimension = prediction.extend({
  label: z.string().describe("The likeliest, or `not applicable` where no mistake came before."),
  tuned: z.string().optional().describe("The label under thresholds tuned for macro F1."),
});

const checked = z.object({
  findings: z.array(z.object({ check: z.string(), evidence: z.string(), reason: z.string() })),
  skipped: texts.describe("The checks that could not run on this response."),
});

const identification = prediction.extend({
  label: z.string().describe("A tutor, or `unknown` for a text unlike the training replies."),
  closest: z.string().describe("The tutor to name if one must be named."),
  constrained: z.boolean(),
});

const labelled = answer.extend({
  label: name,
  checked: z.boolean().optional().describe("Whether a person gave or confirmed the label."),
});

const graded = z.object({ labels: texts, grades: z.array(grade), warnings });

/** The bodies of requests and replies. They check the requests and write the OpenAPI description. */
export const SCHEMAS = {
  GradeRequest: z.strictObject({
    answers: rows(answer),
    way: z
      .literal([5, 3, 2])
      .meta({ type: "integer", enum: [5, 3, 2] })
      .optional(),
  }),
  Upload: z.strictObject({
    file: file.describe("Any file that `chalkmark grade` reads."),
    key: file.optional().describe("An answer key."),
    sheet: z.string().optional(),
    encoding: z.string().optional().describe("If not UTF-8, UTF-16 or Windows-1252."),
    column: z
      .array(z.string().regex(/^\s*[^=\s][^=]*=\s*\S/, "Write it like answer=Response"))
      .max(REQUEST_LIMITS.references)
      .optional(),
  }),
  TrainingRequest: z.strictObject({ answers: rows(labelled) }),
  TutorRequest: z.strictObject({ responses: rows(response) }),
  Graded: graded,
  GradedFile: graded.extend({ answers: z.array(answer.extend({ label: z.string().optional() })) }),
  Assessed: z.object({
    scope: z.string(),
    assessments: z.array(z.record(z.string(), dimension)),
    checks: z.array(checked),
    warnings,
  }),
  Identified: z.object({
    tutors: texts.describe("The only tutors that the model can name."),
    identifications: z.array(identification),
    warnings,
  }),
  Models: z.object({
    grader: z.object({ preset: z.string(), labels: texts }),
    limits: z.object({ bytes: z.number(), rows: z.number(), textLength: z.number() }),
  }),
  ...QUIZ_SCHEMAS,
  Health: z.object({ status: z.literal("ok"), version: z.string() }),
  Error: z.object({ error: z.object({ code: z.string(), message: z.string() }) }),
};

export type SchemaName = keyof typeof SCHEMAS;
export type Body<Name extends SchemaName> = z.output<(typeof SCHEMAS)[Name]>;

export type Labelled = z.output<typeof labelled>;
