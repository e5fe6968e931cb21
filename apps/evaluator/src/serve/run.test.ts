import { readFileSync } from "node:fs";
import { loadGrader } from "@chalkmark/assess";
import { readAnswers } from "@chalkmark/corpora";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { chalkmark } from "../../test/chalkmark.ts";
import { example } from "../../test/examples.ts";
import { startServer } from "../../test/server.ts";
import { checkToken } from "./run.ts";
import { SCHEMAS } from "./schemas.ts";

vi.mock("./assets.ts", () => import("../../test/source-assets.ts"));

const answer = { references: ["The water evaporates into the air."], answer: "It evaporates." };
let server: Awaited<ReturnType<typeof startServer>>;

beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

function upload(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return server.post("/v1/grade-file", form);
}
const exampleFile = (name) => new File([readFileSync(example(name))], name);
const many = (count) =>
  Array.from({ length: count }, (_, at) => ({ ...answer, answer: `It dries up in ${at} hours.` }));

test("listens on loopback, and grades as the library does", async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const answers = [answer, { ...answer, answer: "" }];
  const { grades } = SCHEMAS.Graded.parse(
    await (await server.post("/v1/grade", { answers })).json(),
  );
  expect(grades).toEqual(await (await loadGrader()).grade(answers));
  expect(grades[1].label).toBe("non_domain");
});

test("takes a body that comes in chunks, with no length", async () => {
  const body = new Blob([JSON.stringify({ answers: [answer] })]).stream();
  const reply = await server.post("/v1/grade", {}, { body, duplex: "half" });
  expect((await reply.json()).grades).toHaveLength(1);
});

test("warns each time that the text is not English, and logs none of it", async () => {
  const answers = [{ ...answer, answer: "Porque el agua se evapora con el calor del sol" }];
  for (const _ of [1, 2]) {
    expect((await (await server.post("/v1/grade", { answers })).json()).warnings[0]).toContain(
      "English",
    );
  }
  expect(server.log()).toBe("");
});

test("assesses and identifies", async () => {
  const history = "Tutor: What is 3 times 4?\nStudent: 7";
  const responses = ["Did you add them? Try again.", "It is 12."].map((response) => ({
    history,
    response,
    dialogueId: 1,
    expectedAnswer: 12,
  }));
  const assessed = SCHEMAS.Assessed.parse(
    await (await server.post("/v1/assess", { responses })).json(),
  );
  expect(Object.keys(assessed.assessments[1])).toContain("actionability");
  const reveals = ({ findings }) => findings.some(({ check }) => check === "reveals-answer");
  expect(assessed.checks.map(reveals)).toEqual([false, true]);
  const { identifications } = SCHEMAS.Identified.parse(
    await (await server.post("/v1/identify", { responses })).json(),
  );
  expect(identifications[0].closest).not.toBe(identifications[1].closest);
});

test("grades a wide table with its key, and a table with named columns", async () => {
  const wide = await (
    await upload({ file: exampleFile("form-export.csv"), key: exampleFile("key.csv") })
  ).json();
  expect(SCHEMAS.GradedFile.parse(wide).grades).toHaveLength(24);
  const file = new File(["reference,Wrote,score\nIt melts.,It melts,3\n"], "own.csv");
  const own = await (await upload({ file, column: "answer=Wrote" })).json();
  expect(own.answers).toEqual([{ references: ["It melts."], answer: "It melts" }]);
  expect(own.warnings[0]).toContain('such as "3"');
});

test("a model's label in an upload is not taken for a person's", async () => {
  const csv = "reference,answer,label,labelled_by\na,a,correct,person\na,b,correct,model\n";
  const { answers } = await (await upload({ file: new File([csv], "again.csv") })).json();
  expect(answers.map(({ label }) => label)).toEqual(["correct", undefined]);
});

test("the training file reads back as it was sent, with formulas disarmed", async () => {
  const answers = [
    { id: "007", question: "Why?", references: ["a", 'b, "c"'], answer: "=1+1", label: "correct" },
    {
      student: "S1",
      questionId: "1.10",
      references: ["x | y"],
      answer: "two\nlines",
      label: "irrelevant",
    },
  ];
  const csv = await (await server.post("/v1/training-file", { answers })).text();
  expect(csv).not.toContain(",=1+1");
  expect(await readAnswers({ name: "a.csv", bytes: Buffer.from(csv) })).toMatchObject(answers);
});

test.each([
  ["{", 400, "cannot be read as JSON"],
  ["[".repeat(100_000) + "]".repeat(100_000), 400, "nested too deeply"],
  [{ answers: [{ answer: "x" }] }, 400, "reference"],
  [{ answers: [answer], wya: 3 }, 400, "wya"],
  [{ answers: [{ ...answer, answer: "x".repeat(100_001) }] }, 413, "answers[0].answer"],
  [{ answers: many(20_001) }, 413, "20000"],
  [{ answers: Array(600_000).fill(0) }, 413, "values"],
])("bad body %# is refused with its cause", async (body, status, reason) => {
  const reply = await server.post("/v1/grade", body);
  expect([reply.status, (await reply.json()).error.message]).toEqual([
    status,
    expect.stringContaining(reason),
  ]);
});

test("an upload must be a file: a path is not read", async () => {
  expect((await upload({ file: example("class.csv") })).status).toBe(400);
  const reply = await upload({ file: new File(["a,b\n1,2\n"], "odd.csv") });
  expect([reply.status, (await reply.json()).error.message]).toEqual([
    400,
    expect.stringMatching(/odd.csv.*the column field "answer=/),
  ]);
});

test("the health route answers while a model runs", async () => {
  let finished = false;
  const grading = server.post("/v1/grade", { answers: many(3000) }).finally(() => {
    finished = true;
  });
  let checks = 0;
  while (!finished && checks < 5) checks += Number((await fetch(`${server.url}/health`)).ok);
  expect({ checks, finished }).toEqual({ checks: 5, finished: false });
  expect((await (await grading).json()).grades).toHaveLength(3000);
});

test("will not start beyond loopback without a token", () => {
  expect(() => checkToken("0.0.0.0", undefined)).toThrow("needs a token");
  expect(() => checkToken("0.0.0.0", "")).toThrow("The token must be");
  expect(() => checkToken("0.0.0.0", "sesame")).not.toThrow();
});

test("will not start with a bad model or on a port in use", async () => {
  expect(await chalkmark("serve", "--port", "0", "--model", example("class.csv"))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is not a Chalkmark model"),
  });
  expect((await chalkmark("serve", "--port", new URL(server.url).port)).stderr).toContain(
    "the port is in use",
  );
});

test("Ctrl-C in the middle of a request ends the server cleanly", async () => {
  const grading = server.post("/v1/grade", { answers: many(20_000) }).catch(() => "cut off");
  await fetch(`${server.url}/v1/models`);
  expect(await server.stop()).toBe(0);
  expect(await grading).toBe("cut off");
});
