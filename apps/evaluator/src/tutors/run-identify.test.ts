import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readMrBench } from "@chalkmark/corpora";
import { indicesByKey } from "@chalkmark/internal";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { chalkmark } from "../../test/chalkmark.ts";
import { example } from "../../test/examples.ts";

const FILE = example("tutors-labelled.json");

async function constrainedIn(name, content) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, content);
  return (await chalkmark("identify", file, "--json"))
    .json()
    .responses.map((one) => one.constrained);
}

test("gives a dialogue's responses different tutors, and says whom it knows", async () => {
  const out = join(scratchFolder(), "submission.json");
  const { stdout } = await chalkmark("identify", FILE, "--out", out);
  expect(stdout).toContain("nine tutors and no others");
  expect(stdout).toContain("36 of 36");
  const { responses } = await readMrBench(out);
  expect(
    indicesByKey(responses.map(({ dialogue, labels }) => `${dialogue} ${labels.get("identity")}`))
      .size,
  ).toBe(36);
  expect((await chalkmark("identify", FILE, "--no-constraint", "--json")).json().constrained).toBe(
    0,
  );
});

test("leaves the constraint off where a tutor repeats, or there are too many or too few", async () => {
  const crowd = Array.from({ length: 10 }, (_, at) => `h4,Try ${at}.,t${at}`);
  const rows = ["h1,No.,a", "h1,Yes.,b", "h2,No.,a", "h2,Yes.,a", "h3,No.,a", ...crowd];
  expect(await constrainedIn("t.csv", ["history,response,tutor", ...rows].join("\n"))).toEqual([
    true,
    true,
    ...Array(13).fill(false),
  ]);
});

test("unnamed rows and chats may all be by one model", async () => {
  expect(await constrainedIn("t.csv", "history,response\nh,No.\nh,Try again.")).toEqual([
    false,
    false,
  ]);
  const chat = (content) =>
    JSON.stringify({
      messages: [
        { role: "user", content: "7" },
        { role: "assistant", content },
      ],
    });
  expect(await constrainedIn("t.jsonl", `${chat("No.")}\n${chat("Try again.")}`)).toEqual([
    false,
    false,
  ]);
});
