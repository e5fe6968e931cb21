import { type ColumnMap, type Headed, headerName, RoleFinder } from "../tables/roles.ts";
import { ANSWER_ROLES, isReferenceName, USUAL } from "./headers.ts";
import { type StudentColumns, studentColumns } from "./student.ts";

/** The columns of a table with a row for each answer. */
export interface LongRoles {
  answer: number;
  references: number[];
  question?: number;
  questionId?: number;
  id?: number;
  label?: number;
  student: StudentColumns;
}

export function longRoles(table: Headed, map: ColumnMap | undefined, hasKey: boolean): LongRoles {
  const finder = new RoleFinder(table, ANSWER_ROLES, map);
  const references = finder.take(finder.mapped("reference") ?? finder.free(isReferenceName));
  const rivals = finder.free((name) => USUAL.answer.includes(name));
  // Beside "Student answer", a plain "Answer" may be the right answer or the student's.
  if (!finder.mapped("answer") && rivals.length > 1) {
    const plain = rivals.find((at) => headerName(table.columns[at]) === "answer");
    if (plain === undefined || references.length > 0 || hasKey) {
      throw finder.ambiguous("answer", rivals);
    }
    const advice = `If it is the right answer, add --column reference=#${plain + 1}.`;
    const reason = `it has no reference column, and two for the answer. "Answer" is unclear. ${advice}`;
    throw finder.error("ambiguous-column", reason);
  }
  const answer = finder.one("answer", [...USUAL.answer, ...USUAL.vagueAnswer]);
  if (answer === undefined) {
    const wide = hasKey
      ? ", or, if it has a column for each question, make their headers match the key"
      : ", or, if it has a column for each question, give a key with --key";
    throw finder.missing("answer", wide);
  }
  if (references.length === 0 && !hasKey) throw finder.missing("reference", ", or give --key");
  return {
    answer,
    references,
    question: finder.one("question", USUAL.question),
    questionId: finder.one("question_id", USUAL.questionId),
    id: finder.one("id", USUAL.id),
    label: finder.one("label", USUAL.label),
    student: studentColumns(finder),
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
