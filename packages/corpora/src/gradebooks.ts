import { ChalkmarkError } from "@chalkmark/internal";
import { quote, quoteAll } from "./errors.ts";
import type { StudentIds } from "./records.ts";
import type { Cell } from "./tables/cell.ts";
import type { TableContent } from "./tables/types.ts";

export type GradebookSystem = "canvas" | "moodle" | "blackboard";

export interface GradebookEntry {
  student: string;
  studentIds?: StudentIds;
  /** Absent for a student who did not submit. */
  total?: number;
  feedback?: string;
}

export interface Gradebook {
  /** The header of the totals, by which the system finds its column. */
  assignment: string;
  outOf: number;
  /** One for each student. */
  students: readonly GradebookEntry[];
}

type Graded = GradebookEntry & { studentIds: StudentIds };
type Book = Omit<Gradebook, "students"> & { students: readonly Graded[] };
type Layout = (book: Book) => TableContent;

const LAYOUTS: ReadonlyMap<string, Layout> = new Map([
  ["canvas", canvas],
  ["moodle", moodle],
  ["blackboard", blackboard],
]);

/**
 * The table that a system's gradebook imports. A student with no total has no row, since a blank
 * would erase a grade that is already there.
 *
 * @example
 * const students = [{ student: "Ann", studentIds: { email: "ann@example.org" }, total: 7 }];
 * await writeTable("import.csv", gradebookTable("moodle", { assignment: "Quiz", outOf: 10, students }));
 */
export function gradebookTable(system: GradebookSystem, book: Gradebook): TableContent {
  const layout = LAYOUTS.get(system);
  if (!layout) {
    throw new ChalkmarkError(
      "bad-gradebook",
      `There is no gradebook ${quote(system)}, only ${quoteAll(LAYOUTS.keys())}.`,
    );
  }
  if (book.assignment.trim() === "")
    throw new ChalkmarkError("bad-gradebook", "The assignment needs a title.");
  const students = book.students
    .filter(({ total }) => total !== undefined)
    .map((entry) => ({ ...entry, studentIds: entry.studentIds ?? {} }));
  return layout({ ...book, students });
}

function canvas({ assignment, outOf, students }: Book): TableContent {
  const lacking = students.filter(
    ({ studentIds: { id, sisId, username } }) => !(id ?? sisId ?? username),
  );
  refuse(lacking, "Canvas needs each student's Canvas id, SIS id or login");
  const others = students.every(({ studentIds }) => studentIds.id)
    ? []
    : ["SIS User ID", "SIS Login ID"];
  const rows = students.map(({ student, studentIds: ids, total }): Cell[] => [
    ids.name ?? student,
    ids.id,
    ...[ids.sisId, ids.username].slice(0, others.length),
    ids.section,
    total,
  ]);
  return {
    columns: ["Student", "ID", ...others, "Section", assignment],
    rows: [["Points Possible", "", ...others.map(() => ""), "", outOf], ...rows],
  };
}

/** Moodle's form maps one column to the user, so all must have the same kind of id. */
function moodle({ assignment, students }: Book): TableContent {
  const kinds = [
    ["email", "Email address"],
    ["sisId", "ID number"],
    ["username", "Username"],
  ] as const;
  const [{ field, header, lacking }] = kinds
    .map(([field, header]) => ({
      field,
      header,
      lacking: students.filter(({ studentIds }) => !studentIds[field]),
    }))
    .sort((a, b) => a.lacking.length - b.lacking.length);
  refuse(
    lacking,
    "Moodle needs each student's email address, or else each one's ID number or username",
  );
  const width = students.some(({ feedback }) => feedback) ? 3 : 2;
  return {
    columns: [header, assignment, `${assignment} (feedback)`].slice(0, width),
    rows: students.map(({ studentIds, total, feedback }) =>
      [studentIds[field], total, feedback].slice(0, width),
    ),
  };
}

function blackboard({ assignment, students }: Book): TableContent {
  refuse(
    students.filter(({ studentIds }) => !studentIds.username),
    "Blackboard needs each student's username",
  );
  return {
    columns: ["Last Name", "First Name", "Username", assignment],
    rows: students.map(({ studentIds: ids, total }) => [
      ids.lastName ?? ids.name,
      ids.firstName,
      ids.username,
      total,
    ]),
  };
}

function refuse(lacking: readonly Graded[], need: string): void {
  if (lacking.length === 0) return;
  const names = quoteAll(lacking.map(({ student }) => student));
  throw new ChalkmarkError(
    "missing-student-id",
    `${need}, and the file gives none for ${names}. Add it.`,
  );
}
