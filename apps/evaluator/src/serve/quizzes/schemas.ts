// biome-ignore-all lint/nursery/useExplicitType: a schema's inferred type is its definition.
import { z } from "zod";
// The page takes its types from this file, and must not need the package built, or Node's types.
import type { Scheme } from "../../../../../packages/marking/src/scheme/types.ts";
import { file, text, texts, warnings } from "../fields.ts";
import { REQUEST_LIMITS } from "../limits.ts";

const short = z.string().max(200);
const some = z.array(text).max(REQUEST_LIMITS.references);
const count = z.int();
const version = count.describe("The quiz's, as last seen. A later one refuses the change.");
const fileRole = z.enum(["answers", "key", "unused"]);
const rules = z.looseObject({}) as z.ZodType<Scheme>;
const ticks = z.array(count.min(0)).max(1000);
const outOf = z.number().positive().max(1000);

const readingSettings = z.strictObject({
  columns: z
    .record(short, some)
    .optional()
    .describe("For a role such as `answer`: headers, or numbers like `#3`. An empty list is none."),
  keyColumns: z
    .record(short, some)
    .optional()
    .describe("The same for the key's `question`, `question_id`, `reference` and `out_of`."),
  questions: some.optional().describe("Headers of further columns that each hold a question."),
  tool: short.optional().describe("In place of the quiz tool that was recognised, or `none`."),
  sheet: short.optional(),
  keySheet: short.optional().describe("Of the key or, without one, of the answers' workbook."),
  encoding: short.optional(),
  matchBy: z
    .enum(["id", "text", "hand"])
    .optional()
    .describe("`id` trusts ids where texts differ. `hand` leaves the key's schemes to be copied."),
});

const scheme = z.strictObject({
  references: some.optional().describe("Schemes or model answers, in place of the file's."),
  outOf: outOf.optional(),
});
const edit = scheme.extend({
  rules: rules.optional().describe("A scheme as data, in place of `references`."),
  leftOut: z.boolean().optional(),
});

const output = z.strictObject({
  attempt: z.enum(["best", "first", "last"]).optional().describe("Which one counts."),
  feedback: z
    .enum(["full", "no-answers", "none"])
    .optional()
    .describe("What sheets and gradebooks carry. `no-answers` gives no model answer away."),
});

/** Each value replaces the one that stands, so a change that is sent twice does no harm. */
const setupChange = z.strictObject({
  name: short.trim().min(1).optional(),
  fileRoles: z.record(short, fileRole).optional().describe("By file. Any other file is removed."),
  reading: readingSettings.optional(),
  edits: z.record(short, edit).optional().describe("By question. An empty one undoes an edit."),
  rescale: z
    .record(short, z.strictObject({ outOf, marks: z.enum(["scale", "keep"]) }))
    .optional()
    .describe("By question: moves given marks to another maximum, in proportion or as they are."),
  rescore: z
    .record(short, z.number().min(0))
    .optional()
    .describe("By answer: the mark that its ticks are to have. See a question's `rescorings`."),
  learnFrom: z.array(short).max(20).optional().describe("Quizzes whose marks teach this one."),
  pairs: z
    .record(short, z.record(short, short))
    .optional()
    .describe(
      "For each of those, its question for each question here. By default, the sure matches.",
    ),
  output: output.optional(),
});

const keyQuestion = z.object({ name: z.string(), references: texts, outOf: z.number().optional() });

const question = z.object({
  id: z.string(),
  label: z.string().optional().describe("Its id in the file."),
  text: z.string(),
  references: texts,
  fileReferences: texts.describe("Those of the file and the key, which an edit replaces."),
  outOf: z.number(),
  hasOutOf: z.boolean().describe("False where nothing states the maximum, which is then 1."),
  proposedOutOf: z
    .number()
    .optional()
    .describe("The scheme's maximum, where marks were given under another. See `rescale`."),
  scheme: texts.describe("How the scheme was read, a line for each part. See `rules.unread` too."),
  rules: rules.describe("The scheme as data, as `@chalkmark/marking` has it."),
  rescorings: z
    .array(z.object({ answer: z.string(), from: z.number(), to: z.number() }))
    .describe("Ticked answers whose marks the scheme would now change. They stay until `rescore`."),
  lostTicks: count.describe(
    "How many answers keep a mark whose ticked points have left the scheme.",
  ),
  warnings,
  edit: edit.optional(),
  answers: count,
  marked: count.describe("How many a person has marked."),
  earlierMarks: count,
  samples: texts,
});

const answer = z.object({
  id: z.string(),
  question: z.string(),
  student: count.optional().describe("A place in the quiz's `students`."),
  text: z.string(),
  evidence: z.array(z.object({ start: count, end: count, earns: z.boolean() })),
  mark: z.number(),
  markedBy: z.enum(["teacher", "same-answer", "rule", "model"]),
  confidence: z.number(),
  checkOrder: count.optional().describe("1 for the answer that would teach the most."),
  group: count.describe("Shared by a question's answers that say the same."),
  feedback: z.string(),
  teacherMark: z.number().optional().describe("A typed mark, which is final even beside ticks."),
  ticks: ticks
    .optional()
    .describe("The places, in `rules.points`, of those that the teacher ticked."),
  suggestedTicks: ticks.optional(),
  reason: z.object({ code: z.string(), text: z.string() }).optional().describe("Why to check it."),
  isFeedbackEdited: z.boolean().optional(),
  comment: z.string().optional(),
  split: z.string().optional().describe("Names the part of its group that it was split into."),
});

const progress = z.object({
  question: z.string(),
  unchecked: count.describe("Answers whose words no person has marked."),
  probablyWrong: z.number(),
  toCheck: count.describe("How many more to mark, to reach 95% agreement."),
  isGuessing: z.boolean(),
  stage: z.enum(["guessing", "unread", "rough", "checking", "confirming", "done"]),
  canStop: z.boolean(),
  advice: z.string().describe("What to do next, for the teacher."),
});

const questionMarks = progress.extend({
  revision: count.describe("A reply with a higher one is newer."),
  answers: z.array(answer),
  spread: z.array(z.object({ mark: z.number(), answers: count })),
  points: z
    .array(z.object({ name: z.string(), answers: count, ticked: count }))
    .describe("How many answers make each point."),
  commonMistakes: z.array(z.object({ text: z.string(), mark: z.number(), answers: count })),
});

const anyValue = z.union([z.number(), z.string().max(REQUEST_LIMITS.textLength), ticks]).nullable();
const changeOf = <Field extends string, Value extends z.ZodType>(field: Field, value: Value) =>
  z.strictObject({
    answer: short,
    field: z.literal(field),
    value: value.nullable().describe("`null` withdraws it."),
    seen: z
      .array(anyValue)
      .max(1000)
      .describe("The values that it may replace. Any other is a conflict, and is kept."),
  });
const change = z.discriminatedUnion("field", [
  changeOf("mark", z.number()),
  changeOf("comment", z.string().min(1).max(2000)),
  changeOf("feedback", z.string().max(2000)),
  changeOf("ticks", ticks),
  changeOf("split", short),
]);

const files = z.array(file).max(2).describe("An export, its key, or both, in either order.");

/** The bodies and queries of the marking page's routes. */
export const QUIZ_SCHEMAS = {
  NewQuiz: z.strictObject({
    file: files.default([]),
    example: z.literal("true").optional().describe("In place of files: a model-written class."),
  }),
  QuizFiles: z.strictObject({
    file: files.min(1),
    role: fileRole.optional().describe("For one file. The file that had the role becomes unused."),
    version: z.coerce.number().pipe(version).optional(),
  }),
  QuizChange: setupChange.extend({
    version: version.optional(),
    seen: setupChange.optional().describe("The values that it replaces. Others refuse the change."),
  }),
  JudgeQuery: z.strictObject({ question: short.optional().describe("The one to read first.") }),
  JudgeSwitch: z.strictObject({ on: z.boolean().describe("True also agrees to any download.") }),
  JudgeStatus: z.object({
    state: z.enum(["off", "reading", "done", "failed"]),
    unread: texts.describe("The questions whose suggestions still rest on words alone."),
    progress: z
      .object({ question: z.string(), stage: z.string(), done: z.number(), total: z.number() })
      .optional(),
    failure: z.string().optional(),
    host: z.string().optional().describe("Where the answers are sent, if not to this machine."),
    downloadBytes: z.number().optional().describe("Absent once the model is on this machine."),
    diskBytes: z.number().optional(),
  }),
  MatchQuery: z.strictObject({ earlier: short.describe("The id of another quiz.") }),
  Matches: z.object({
    earlier: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        marked: count,
        samples: texts,
        references: texts,
        outOf: z.number(),
        hasOutOf: z.boolean(),
      }),
    ),
    pairs: z.array(
      z.object({
        question: z.string(),
        earlier: z.string(),
        isSure: z.boolean().describe("False where nothing but an id is the same."),
      }),
    ),
  }),
  OneAnswer: scheme.extend({ question: text.optional(), answer: text }),
  OneMark: answer
    .pick({ text: true, evidence: true, mark: true, confidence: true, feedback: true })
    .extend({ outOf: z.number(), scheme: texts, isGuessing: z.boolean(), warnings }),
  SchemeDraft: scheme,
  MarkChanges: z.strictObject({ changes: z.array(change).min(1).max(REQUEST_LIMITS.rows) }),
  AnswerQuery: z.strictObject({
    student: z.coerce.number().int().optional().describe("One student's whole paper."),
    search: short.optional().describe("Words of an answer or a comment."),
  }),
  TableQuery: z.strictObject({ format: z.enum(["xlsx", "csv"]).default("xlsx") }),
  GradebookQuery: z.strictObject({
    system: z.enum(["canvas", "moodle", "blackboard"]),
    assignment: short.optional().describe("The column's title. By default, the quiz's name."),
    attempt: output.shape.attempt,
    outOf: z.coerce
      .number()
      .positive()
      .optional()
      .describe("The column's maximum, to which totals are scaled."),
  }),
  Quizzes: z.object({
    stored: z.boolean().describe("False if they last only as long as the server."),
    quizzes: z.array(
      z.object({
        ...{ id: z.string(), name: z.string(), version: count, changed: z.string() },
        ...{ questions: count, answers: count, marked: count },
        learnFrom: texts,
      }),
    ),
  }),
  Quiz: z.object({
    id: z.string(),
    name: z.string(),
    version: count,
    problem: z.string().optional().describe("What must be mended before it can be marked."),
    warnings,
    files: z.array(
      z.object({ id: z.string(), role: fileRole, name: z.string(), sheets: texts, headers: texts }),
    ),
    reading: readingSettings,
    headers: texts,
    roles: z.record(z.string(), texts).describe("The headers that were taken for each role."),
    tool: z.string().optional(),
    tools: z.record(z.string(), z.string()).describe("The names of the tools that can be read."),
    wide: z.boolean().describe("Whether the file has a row for each student."),
    unclearMarks: z.string().optional().describe("A column that may hold a person's marks."),
    fileMarks: count.describe("How many marks a person gave in the file."),
    key: z
      .array(keyQuestion)
      .describe("Schemes to copy: the key's, and those of questions that have gone."),
    students: z.array(z.object({ name: z.string(), attempt: count.optional() })),
    questions: z.array(question),
    comments: texts.describe("Those in use, the commonest first."),
    learnFrom: texts,
    pairs: setupChange.shape.pairs.unwrap(),
    output,
  }),
  SchemeRead: z.object({ scheme: texts, outOf: z.number(), warnings }),
  QuestionMarks: questionMarks,
  MarksSaved: z.object({
    conflicts: z
      .array(z.object({ change: count, value: anyValue }))
      .describe("The places of the changes that were not made, with the value that stands."),
    questions: z.array(questionMarks),
  }),
  Answers: z.object({
    revision: count,
    found: count.describe("How many there are. A search gives the first 200."),
    answers: z.array(answer),
    otherMarks: z
      .array(z.object({ question: z.string(), mark: z.number(), outOf: z.number() }))
      .describe("In a paper: the quiz tool's scores for questions of other types."),
  }),
  Totals: z.object({
    students: z
      .array(
        z.object({
          mark: z.number().optional(),
          outOf: z.number(),
          unchecked: count,
          counts: z.boolean().describe("Whether this is the student's attempt that counts."),
        }),
      )
      .describe("In the order of the quiz's `students`. One who did not submit has no mark."),
    questions: z.array(progress),
    warnings,
  }),
  Deleted: z.object({ deleted: z.string() }),
};

export type ReadingSettings = z.output<typeof readingSettings>;
export type FileRole = z.output<typeof fileRole>;
export type SetupChange = z.output<typeof setupChange>;
export type Output = z.output<typeof output>;
export type Edit = z.output<typeof edit>;
export type KeyQuestion = z.output<typeof keyQuestion>;
export type QuizQuestion = z.output<typeof question>;
export type QuizAnswer = z.output<typeof answer>;
export type Progress = z.output<typeof progress>;
export type Change = z.output<typeof change>;
