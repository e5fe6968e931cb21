import { ChalkmarkError, option } from "@chalkmark/internal";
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
  onWarning?: (message: string) => void;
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

/** Canvas takes a column with these words for one of its own sums, and ignores it. */
function isCanvasSum(title: string): boolean {
  return (
    (/Final|Current/.test(title) && /Score|Grade|Points/.test(title)) ||
    (/Override/.test(title) && /Score|Grade/.test(title))
  );
}

function canvas({ assignment, outOf, students }: Book): TableContent {
  if (isCanvasSum(assignment))
    throw new ChalkmarkError(
      "bad-gradebook",
      `Canvas would ignore a column called ${quote(assignment)}, since it takes Final, Current or Override beside Score, Grade or Points for one of its own sums. Choose another title.`,
    );
  const lacking = students.filter(
    ({ studentIds: { id, sisId, username } }) => !(id ?? sisId ?? username),
  );
  refuse(lacking, "Canvas needs each student's Canvas id, SIS id or login", "student_id");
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
    only: { formats: ["csv"], reason: "Canvas imports only CSV. End its name in .csv." },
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
    "email",
  );
  const width = students.some(({ feedback }) => feedback) ? 3 : 2;
  return {
    columns: [header, assignment, `${assignment} (feedback)`].slice(0, width),
    only: {
      formats: ["csv", "tsv"],
      reason: "Moodle imports grades from CSV. End its name in .csv.",
    },
    rows: students.map(({ studentIds, total, feedback }) =>
      [studentIds[field], total, feedback].slice(0, width),
    ),
  };
}

function blackboard({ assignment, outOf, students, onWarning }: Book): TableContent {
  refuse(
    students.filter(({ studentIds }) => !studentIds.username),
    "Blackboard needs each student's username",
    "username",
  );
  if (!/\|\s*\d+\s*$/.test(assignment))
    onWarning?.(
      `Blackboard may import ${quote(assignment)} as a new text column worth no points. To fill a column of grades, download the Grade Center with Work Offline, and give that column's whole header as the title, such as "${assignment} [Total Pts: ${outOf}] |123456".`,
    );
  return {
    csv: { quoteAll: true },
    columns: ["Last Name", "First Name", "Username", assignment],
    rows: students.map(({ studentIds: ids, total }) => [
      ids.lastName ?? ids.name,
      ids.firstName,
      ids.username,
      total,
    ]),
  };
}

function refuse(lacking: readonly Graded[], need: string, role: string): void {
  if (lacking.length === 0) return;
  const names = quoteAll(lacking.map(({ student }) => student));
  throw new ChalkmarkError(
    "missing-student-id",
    `${need}, and the file gives none for ${names}. Add it, or if a column holds it under another header, name that with ${option(`columns.${role}`, "HEADER")}.`,
  );
}
