import { expect, test } from "vitest";
import { fixture } from "../test/files.ts";
import {
  encodeTable,
  type GradebookEntry,
  type GradebookSystem,
  gradebookTable,
  readAnswers,
} from "./index.ts";

async function written(system: GradebookSystem, students: GradebookEntry[]) {
  let text = "";
  const table = gradebookTable(system, { assignment: "Quiz", outOf: 2, students });
  for await (const chunk of encodeTable("a.csv", table)) text += chunk;
  return text;
}

async function studentsOf(name: string) {
  const [a, , b] = await readAnswers(fixture(`exports/${name}.csv`), {
    key: fixture("exports/key.csv"),
  });
  return [a, b].map(({ student = "", studentIds }, at) => ({
    student,
    studentIds,
    total: 2 - 2 * at,
    feedback: "Read more.",
  }));
}

test.each([
  [
    "canvas",
    "canvas-student-analysis",
    String(fixture("exports/canvas-gradebook.want.csv").bytes).replaceAll("\r", ""),
  ],
  [
    "moodle",
    "moodle-responses-plain",
    "Email address,Quiz,Quiz (feedback)\na@example.org,2,Read more.\nb@example.org,0,Read more.\n",
  ],
  [
    "blackboard",
    "blackboard-by-user",
    '"Last Name","First Name","Username","Quiz"\n"Pupil","A","pa","2"\n"Pupil","B","pb","0"\n',
  ],
] as const)("an export from %s goes back to it", async (system, name, expected) => {
  expect(await written(system, [...(await studentsOf(name)), { student: "Absent" }])).toBe(
    expected,
  );
});

test("Canvas takes the school's id in place of its own", async () => {
  expect(
    await written("canvas", [{ student: "Ann", studentIds: { sisId: "007" }, total: 1 }]),
  ).toBe("Student,ID,SIS User ID,SIS Login ID,Section,Quiz\nPoints Possible,,,,,2\nAnn,,007,,,1\n");
});

test.each(["canvas", "moodle", "blackboard"] as const)(
  "%s names a student with no id",
  async (system) => {
    const students = [
      { student: "Ann", studentIds: { username: "ann" }, total: 1 },
      { student: "Bob", studentIds: { name: "Bob" }, total: 1 },
    ];
    await expect(written(system, students)).rejects.toThrow(/none for "Bob"\./);
  },
);
