import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import { QUIZ_TOOLS } from "@chalkmark/corpora";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, onTestFinished, test, vi } from "vitest";
import { capture, chalkmark } from "../../test/chalkmark.ts";
import { TOOL_NAMES } from "../commands/shared-flags.ts";
import { run } from "../program.ts";

const fixture = (name: string) =>
  fileURLToPath(new URL(`../../../../packages/corpora/fixtures/exports/${name}`, import.meta.url));

function saved(text: string) {
  const path = join(scratchFolder(), "a.csv");
  writeFileSync(path, text);
  return path;
}

async function graded(file: string, ...flags: string[]) {
  const { status, stderr, json } = await chalkmark(
    "grade",
    file,
    ...flags,
    "--points",
    "correct=1",
    "--json",
  );
  expect(status, stderr).toBe(0);
  const totals = json().totals.map(
    ({ points, possible }: Record<string, number>) => `${points}/${possible}`,
  );
  return { ...json(), stderr, totals: totals.join(" ") };
}

test.each([
  ["moodle-responses-random.csv", "key.csv", "2/2 2/2"],
  ["moodle-responses-full.csv", "", "2/2 0/2"],
  ["moodle-responses-plain.csv", "key.gift", "2/2 0/2"],
  ["moodle-two-attempts.csv", "key.csv", "1/2 2/2 2/2"],
  ["blackboard-by-user.csv", "key-text.csv", "2/2 0/2"],
  ["blackboard-long-shuffled.csv", "key.csv", "2/2 2/2"],
  ["canvas-question-group.csv", "key.csv", "1/1 1/1"],
  ["gradescope.csv", "key-gradescope.csv", "2/2 null/0"],
  ["kahoot-report.xlsx", "", "2/2 1/2"],
])("%s is totalled", async (name, key, expected) => {
  const { totals, stderr } = await graded(fixture(name), ...(key ? ["--key", fixture(key)] : []));
  expect(totals).toBe(expected);
  expect(stderr.toLowerCase()).toContain(`export from ${name.split(/\W/)[0]}`);
});

test("--tool offers every tool", () => expect(TOOL_NAMES).toEqual(Object.keys(QUIZ_TOOLS)));

test("--attempt chooses one total for each student", async () => {
  const flags = ["--key", fixture("key.csv"), "--attempt", "first"];
  expect((await graded(fixture("moodle-two-attempts.csv"), ...flags)).totals).toBe("1/2 2/2");
});

test("another type of question keeps its score, and one not asked keeps its place", async () => {
  const path = saved(
    "name,id,7: Pick.,3.0,8: Why does a cork float?,1.0,9: Which gas do plants give off?,1.0\nA,1,red,2.5,,,oxygen,0.0",
  );
  const long = await graded(path, "--key", fixture("key.csv"));
  expect(long).toMatchObject({ totals: "3.5/4", otherQuestions: ["7 Pick."] });
  expect(long.results[0]).toMatchObject({ answer_status: "other type", total_points: 3.5 });
  const [wide] = (await graded(path, "--key", fixture("key.csv"), "--wide")).results;
  expect(wide).toMatchObject({
    "9: Which gas do plants give off? [predicted]": "correct",
    total_points: 3.5,
  });
});

test("grading stops when the reader leaves, unless a report needs the rest", async () => {
  const path = saved(`note,reference,answer\n${`${"n".repeat(1000)},ice,ice\n`.repeat(100)}`);
  const report = join(scratchFolder(), "report.html");
  const summaries = [];
  for (const flags of [[], ["--report", report]]) {
    const gone = Object.assign(new Error("EPIPE"), { code: "EPIPE" });
    const stdout = new Writable({ write: (_chunk, _encoding, done) => done(gone) }).on(
      "error",
      () => {},
    );
    const stderr = capture();
    expect(
      await run(["grade", path, ...flags], {
        stdout,
        stderr,
        signal: new AbortController().signal,
      }),
    ).toBe(0);
    summaries.push(/correct +100/.test(stderr.text()));
  }
  expect([...summaries, existsSync(report)]).toEqual([false, true, true]);
});

test("a TMPDIR that is no folder is named", async () => {
  const path = saved("student,reference,answer\nA,ice,ice");
  vi.stubEnv("TMPDIR", `${path}.missing`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { status, stderr } = await chalkmark("grade", path, "--points", "correct=1");
  expect([status, stderr]).toEqual([2, expect.stringContaining("TMPDIR")]);
});
