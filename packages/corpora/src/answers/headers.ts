import { aliases, headerName } from "../tables/roles.ts";
import { isStudentHeader } from "./student.ts";

/** The roles that a column of an answers table can have. */
export const ANSWER_ROLES: readonly string[] = [
  "answer",
  "reference",
  "question",
  "id",
  "question_id",
  "label",
  "student",
  "student_id",
  "email",
  "username",
  "attempt",
  "split",
  "labelled_by",
  "teacher_mark",
  "out_of",
  "export_score",
  "export_max",
];

/**
 * Usual headers, as `headerName` gives them, the most telling first.
 *
 * @example
 * findColumn(table, USUAL_HEADERS.label);
 */
export const USUAL_HEADERS = {
  answer: aliases(
    "answer, student answer, student's answer, student response, student's response, response," +
      "answer text, response text, student answer text, provided answer, given answer," +
      "your answer, learner answer, learner response, pupil answer, candidate answer," +
      "user answer, submitted answer, student answers, answers, responses, essay text",
  ) as string[],
  /** Taken for the answer only where nothing above is there. */
  vagueAnswer: aliases("submission, text, reply") as string[],
  question: aliases(
    "question, question text, questions, prompt, question prompt, item text, stem, problem",
  ) as string[],
  questionId: aliases(
    "question id, qid, question number, question no, question num, question nr, q no, q num," +
      "item id, item number, problem id, prompt id, essay set, item, q",
  ) as string[],
  id: aliases("id, answer id, response id, row id, submission id") as string[],
  label: aliases(
    "label, gold, gold label, true label, accuracy, human label, teacher label, correctness," +
      "labels, grade, score, points, mark, marks, human score, teacher score, score avg, rating," +
      "avg score, average score, mean score, domain1 score, score1",
  ) as string[],
  split: aliases("split, data split, dataset split, split name, train test, partition") as string[],
  /** These hold a split only where a cell is plainly the name of one. */
  vagueSplit: aliases("test set, set, subset, dataset, usage, phase, fold") as string[],
  labelledBy: aliases("labelled by, labeled by, marked by, graded by, label source") as string[],
  teacherMark: aliases("teacher mark, teacher's mark, teacher marks") as string[],
  outOf: aliases(
    "out of, points possible, possible points, max, maximum, max mark, max marks, maximum mark," +
      "maximum marks, marks available, available marks",
  ) as string[],
  attempt: aliases("attempt, attempt number, attempt no") as string[],
} as const;

const REFERENCE: RegExp =
  /^(?:(?:reference|ref|model|desired|correct|expected|ideal|sample|gold|right|real|true|target|teachers?|instructors?|accepted|acceptable|alternative|alternate|alt|exemplar|suggested|key)(?:answer|response|solution)s?(?:text)?|references?(?:text)?|refs?|answerkey|solutions?|(?:mark|marking|grading|scoring)?(?:scheme|rubric)|(?:marking|grading|scoring)(?:guide|criteria))(?:\d+|[a-d])?$/;

const KNOWN: ReadonlySet<string> = new Set([
  "timestamp",
  ...Object.values({ ...USUAL_HEADERS, vagueSplit: [] }).flat(),
]);

/** Whether a folded header names a reference answer, such as `modelanswer` or `reference2`. */
export function isReferenceName(name: string): boolean {
  return REFERENCE.test(name);
}

/** Whether a folded header names the student's answer. */
export function isAnswerName(name: string): boolean {
  return USUAL_HEADERS.answer.includes(name);
}

export function isAnswerHeader(header: string): boolean {
  const name = headerName(header);
  return KNOWN.has(name) || isReferenceName(name) || isStudentHeader(name);
}
