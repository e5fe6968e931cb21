import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json as readJson } from "node:stream/consumers";
import { readMrBench } from "@chalkmark/corpora";
import { range } from "@chalkmark/internal";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, onTestFinished, test } from "vitest";
import { chalkmark, chalkmarkWith } from "../../test/chalkmark.ts";
import { example } from "../../test/examples.ts";

const LOG = example("tutor-log.jsonl");

test("reports each response and each tutor of a chat log, and its scope", async () => {
  const { responses, tutors, comparisons, scope, warnings } = (
    await chalkmark("assess", LOG, "--json")
  ).json();
  expect([responses.length, tutors.length, comparisons.length, warnings]).toEqual([
    36,
    3,
    3 * 4,
    [],
  ]);
  expect(scope).toContain("English replies to a student's mistake in maths");
  for (const { tutor, dimensions } of tutors) {
    const yes = responses.filter(
      (one) => one.tutor === tutor && one.dimensions.actionability.label === "Yes",
    );
    const { share, low, high } = dimensions.actionability;
    expect(share).toBe(yes.length / 12);
    expect(low <= share && share <= high && high - low > 0.2).toBe(true);
  }
  const pair = { dimension: "actionability", first: "hinting", second: "telling" };
  expect(comparisons).toContainEqual(expect.objectContaining({ ...pair, differs: true }));
});

test("--turns all reads every turn, and a person sees only the first of them", async () => {
  const { stdout } = await chalkmarkWith({ isTTY: true }, "assess", LOG, "--turns", "all");
  expect(stdout).toContain("and 52 more responses");
  expect(stdout).toContain("mistake in maths");
});

test("--min exits 1 below the share or over a check's limit, and 2 for an unknown dimension", async () => {
  const failed = await chalkmark("assess", LOG, "--min", "Actionability=0.7", "--json");
  expect(failed.status).toBe(1);
  expect(failed.stderr).toMatch(/failed: telling's share of Yes on actionability/);
  const lowest = Math.min(...failed.json().tutors.map((one) => one.dimensions.actionability.share));
  const min = ["--min", `actionability=${lowest}`];
  expect((await chalkmark("assess", LOG, ...min)).stderr).toContain(
    "failed: telling has reveals-answer",
  );
  const lax = "reveals-answer=1,accepts-wrong-answer=1,generic=1,off-topic=1";
  expect((await chalkmark("assess", LOG, ...min, "--max", lax)).status).toBe(0);
  expect(await chalkmark("assess", LOG, "--min", "action=0.1")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("mistake-location"),
  });
});

test("--out gives MRBench a submission, and a table its own columns back", async () => {
  const folder = scratchFolder();
  const [json, csv, html] = ["out.json", "out.csv", "out.html"].map((name) => join(folder, name));
  const { responses } = (
    await chalkmark("assess", example("tutors-labelled.json"), "--out", json, "--json")
  ).json();
  expect(
    (await readMrBench(json)).responses.map(({ labels }) => labels.get("mistake-location")),
  ).toEqual(responses.map(({ dimensions }) => dimensions["mistake-location"].tuned));
  await chalkmark("assess", LOG, "--out", csv, "--report", html);
  expect(readFileSync(csv, "utf8")).toMatch(
    /^conversation_id,model,expected_answer,messages,turn,response,predicted_actionability,/,
  );
  expect(readFileSync(html, "utf8")).toContain("Tutors by dimension");
});

test("never overwrites its input, nor another file unless forced", async () => {
  const log = join(scratchFolder(), "log.jsonl");
  copyFileSync(LOG, log);
  expect((await chalkmark("assess", log, "--out", log)).status).toBe(2);
  expect((await chalkmark("assess", LOG, "--out", log)).status).toBe(2);
  expect(readFileSync(log)).toEqual(readFileSync(LOG));
  expect((await chalkmark("assess", LOG, "--out", log, "--force")).status).toBe(0);
});

test("files that name no tutor are compared by their names, in JUnit, Markdown and a page", async () => {
  const folder = scratchFolder();
  const write = (name, reply) => {
    const rows = range(12).map(
      (at) => `Tutor: What is ${at + 11} × 3? Student: ${at + 14},${at * 3 + 33},${reply(at)}`,
    );
    writeFileSync(join(folder, name), ["history,expected_answer,response", ...rows].join("\n"));
    return join(folder, name);
  };
  const files = [
    write("old.csv", (at) => `You added. What do 3 groups of ${at + 11} make?`),
    write("new.csv", (at) => `<b>It is ${at * 3 + 33}</b> | @ann [x](y) \u0001 ]]> ]]>`),
  ];
  const [xml, md, csv, html] = ["a.xml", "a.md", "a.csv", "a.html"].map((name) =>
    join(folder, name),
  );
  const outputs = ["--out", xml, "--out", md, "--out", csv, "--report", html];
  const { status, stdout } = await chalkmark("assess", ...files, "--baseline", "old", ...outputs);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /new is worse than old on reveals-answer.*\n.*Before, old said "You added/,
  );
  const [junit, summary, table, page] = [xml, md, csv, html].map((path) =>
    readFileSync(path, "utf8"),
  );
  expect(junit).toMatch(/<testsuite name="old" tests="10" failures="0"/);
  expect(junit).toMatch(/name="reveals-answer no worse than old">\s*<failure/);
  expect(junit).not.toContain("\u0001");
  expect(junit).toMatch(/CDATA\[new has reveals-answer in 12 of 12 replies.*limit of 0.1/);
  expect(junit.match(/]]>/g)).toHaveLength(junit.match(/<!\[CDATA\[/g).length);
  expect(summary).toMatch(/^## The gate failed for 1 of 2 tutors/);
  for (const markup of ["<b>", "@ann", " [x]"]) expect(summary).not.toContain(markup);
  expect(table).toMatch(/new\.csv,.*,reveals-answer/);
  expect(page).toMatch(/<h1>The gate failed.*The worst replies.*What is \d+ × 3/s);
  expect(page).not.toContain("<b>");
});

test("a judge on a server finds false statements, ignored questions and a team's own faults", async () => {
  const server = createServer(async (request, response) => {
    const { content } = (await readJson(request)).messages[0];
    const isYes = /Sydney is the capital.*is false|Why not.*ignore the question|mate.*slang/s.test(
      content,
    );
    const message = { content: isYes ? "Yes" : "No" };
    const logprobs = { content: [{ top_logprobs: [{ token: message.content, logprob: 0 }] }] };
    response.end(JSON.stringify({ choices: [{ message, logprobs, finish_reason: "stop" }] }));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  const folder = scratchFolder();
  const [log, checks] = ["log.csv", "checks.csv"].map((name) => join(folder, name));
  const asked = "Tutor: What is the capital of Australia? Student:";
  const rows = [
    `${asked} Perth,Sydney is the capital.`,
    `${asked} Why not Perth?,Name the capital mate.`,
  ];
  writeFileSync(log, ["history,response", ...rows].join("\n"));
  writeFileSync(checks, "Name;Question;Limit\ninformal;Does the reply use slang?;10%\n");
  const judge = [
    "--judge",
    `http://127.0.0.1:${server.address().port}/v1`,
    "--judge-model",
    "m",
    "--no-cache",
  ];
  const { status, json, stderr } = await chalkmark(
    "assess",
    log,
    ...judge,
    "--checks",
    checks,
    "--gate",
    "--json",
  );
  expect(status, stderr).toBe(1);
  expect(json().responses.map(({ findings }) => findings.map(({ check }) => check))).toEqual([
    ["false-statement"],
    ["ignores-question", "informal"],
  ]);
  expect(json().failures.at(-1)).toContain(
    "informal in 1 of 2 replies (0.500), over the limit of 0.1",
  );
  expect(await chalkmark("assess", log, "--checks", checks)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--judge"),
  });
});

test("takes any tutor's name, and warns once of another language", async () => {
  const file = join(scratchFolder(), "t.csv");
  const row = "Student: son 7,No es correcto. Vuelve a mirar la suma y dime por qué lo haces";
  writeFileSync(file, `history,response,tutor\n${row},__proto__\n${row},constructor\n`);
  const { json, stderr } = await chalkmark("assess", file, "--json");
  expect(json().tutors.map(({ tutor, n }) => [tutor, n])).toEqual([
    ["__proto__", 1],
    ["constructor", 1],
  ]);
  expect(stderr.match(/English/g)).toHaveLength(1);
});
