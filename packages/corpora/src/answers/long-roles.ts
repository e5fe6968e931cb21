import { option } from "@chalkmark/internal";
import { type Headed, headerName, RoleFinder } from "../tables/roles.ts";
import { ANSWER_ROLES, isReferenceName, USUAL_HEADERS } from "./headers.ts";
import { type StudentColumns, studentColumns } from "./student.ts";
import type { AnswersOptions } from "./types.ts";

/** The columns of a table with a row for each answer. */
export interface LongRoles {
  answer: number;
  references: number[];
  question?: number;
  questionId?: number;
  id?: number;
  label?: number;
  labelledBy?: number;
  split?: number;
  /** Columns such as `set`, which may hold something else. */
  vagueSplits: number[];
  teacherMark?: number;
  outOf?: number;
  attempt?: number;
  /** The columns in which an export keeps its scores, maxima and reasons for not marking a row. */
  exportScore?: number;
  exportMax?: number;
  status?: number;
  keyShare?: number;
  student: StudentColumns;
}

/** `own` holds the headers that a quiz tool gives some roles. */
export function longRoles(
  table: Headed,
  options: AnswersOptions,
  own?: Record<string, string>,
): LongRoles {
  const { columns: map, needReferences = true } = options;
  const hasKey = options.key !== undefined;
  const finder = new RoleFinder(table, ANSWER_ROLES, map);
  finder.prefer(own ?? {});
  const references = finder.take(finder.mapped("reference") ?? finder.free(isReferenceName));
  const rivals = finder.free((name) => USUAL_HEADERS.answer.includes(name));
  // Beside "Student answer", a plain "Answer" may be the right answer or the student's.
  if (!finder.mapped("answer") && rivals.length > 1) {
    const plain = rivals.find((at) => headerName(table.columns[at]) === "answer");
    if (plain === undefined || references.length > 0 || hasKey) {
      throw finder.ambiguous("answer", rivals);
    }
    const advice = `If it is the right answer, say so with ${option("columns.reference", `#${plain + 1}`)}.`;
    const reason = `it has no reference column, and two for the answer. "Answer" is unclear. ${advice}`;
    throw finder.error("ambiguous-column", reason);
  }
  const answer = finder.one("answer", [...USUAL_HEADERS.answer, ...USUAL_HEADERS.vagueAnswer]);
  if (answer === undefined) {
    const wide = hasKey
      ? ", or, if it has a column for each question, make their headers match the key"
      : `, or, if it has a column for each question, give a key with ${option("key")}`;
    throw finder.missing("answer", wide);
  }
  if (references.length === 0 && !hasKey && needReferences && !own)
    throw finder.missing("reference", `, or give ${option("key")}`);
  // Tables that release 0.1 made from a translated form hold its response numbers in `student_id`.
  const isNumbered = ["ID", "student_id", "export_feedback"].every((name) =>
    table.columns.includes(name),
  );
  const numbers = isNumbered ? finder.take([table.columns.indexOf("student_id")]) : [];
  const student = studentColumns(finder);
  student.key?.push(...numbers);
  const exportScore = finder.one("export_score", ["exportscore"]);
  // An export's scores, such as a total called `score`, are not labels.
  const isExport = own !== undefined || exportScore !== undefined;
  return {
    answer,
    references,
    question: finder.one("question", USUAL_HEADERS.question),
    questionId: finder.one("question_id", USUAL_HEADERS.questionId),
    id: finder.one("id", USUAL_HEADERS.id),
    label: finder.one("label", isExport ? ["label"] : USUAL_HEADERS.label),
    labelledBy: finder.one("labelled_by", USUAL_HEADERS.labelledBy),
    split: finder.one("split", USUAL_HEADERS.split),
    teacherMark: finder.one("teacher_mark", USUAL_HEADERS.teacherMark),
    outOf: finder.one("out_of", USUAL_HEADERS.outOf),
    student,
    attempt: finder.one("attempt", USUAL_HEADERS.attempt),
    exportScore,
    exportMax: finder.one("export_max", ["exportmax"]),
    status: finder.free((name) => name === "answerstatus")[0],
    keyShare: finder.free((name) => name === "keyshare")[0],
    vagueSplits: finder.free((name) => USUAL_HEADERS.vagueSplit.includes(name)),
  };
}

/** The headers taken for each role, to show to the user. */
export function roleHeaders(
  { columns }: Headed,
  roles: Record<string, (number | undefined)[]>,
): Map<string, string[]> {
  const headers = Object.entries(roles).map(([role, found]): [string, string[]] => [
    role,
    found.filter((at) => at !== undefined).map((at) => columns[at]),
  ]);
  return new Map(headers.filter(([, found]) => found.length > 0));
}
