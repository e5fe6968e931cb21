import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, onTestFinished, test } from "vitest";
import { chalkmark } from "../../test/chalkmark.ts";

/** A server whose model likes any answer about a stream. */
async function mockJudge() {
  const server = createServer(async (request, response) => {
    const yes = (await text(request)).includes("stream") ? 0.9999 : 0.0001;
    const top_logprobs = [
      { token: "Yes", logprob: Math.log(yes) },
      { token: "No", logprob: Math.log(1 - yes) },
    ];
    const choice = { message: { content: "Yes" }, logprobs: { content: [{ top_logprobs }] } };
    response.end(JSON.stringify({ choices: [choice] }));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => new Promise((resolve) => server.close(resolve).closeAllConnections()));
  return `http://127.0.0.1:${server.address().port}/v1`;
}

test.each([
  ["mark", ({ suggested_mark: mark, confidence }) => (mark === 1 ? confidence : 1 - confidence)],
  ["grade", (row) => row.p_correct],
])("%s heeds the judge that its flags name", async (command, chanceOf) => {
  const file = join(scratchFolder(), "class.csv");
  const asked = "Why does the bulb light?,The current keeps flowing round the circuit.";
  writeFileSync(
    file,
    `question,reference,answer\n${asked},A steady stream of charge moves along\n`,
  );
  const chance = async (...flags) =>
    chanceOf((await chalkmark(command, file, "--json", ...flags)).json().results[0]);
  const judged = await chance("--judge", await mockJudge(), "--judge-model", "m", "--no-cache");
  expect(judged).toBeGreaterThan((await chance()) + 0.1);
  expect(await chalkmark(command, file, "--judge-model", "m")).toMatchObject({ status: 2 });
});
