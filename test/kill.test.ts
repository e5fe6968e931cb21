import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createRandom } from "@chalkmark/internal";
import { scratchFolder } from "@chalkmark/internal/test";
import { expect, it } from "vitest";
import { built } from "../apps/evaluator/test/built.ts";
import { writeTinyCorpora } from "../apps/evaluator/test/tiny-corpora.ts";
import { tinyModel } from "../packages/assess/test/dialogues.ts";
import { ROOT } from "../scripts/workspace.ts";

const KILLS = 4;

const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
const isHidden = (name) => basename(name).startsWith(".");

/** The files under a folder. While a command runs, it may remove one that is being listed. */
function filesIn(folder) {
  try {
    const names = readdirSync(folder, { recursive: true });
    return names.filter((name) => statSync(join(folder, name)).isFile());
  } catch (error) {
    if (error.code === "ENOENT") return [];
    throw error;
  }
}

function digests(folder) {
  return Object.fromEntries(
    filesIn(folder).map((name) => [name, sha256(readFileSync(join(folder, name)))]),
  );
}

/**
 * Runs a command, and kills it `delay` ms after it has begun its `files`-th new file. Counting
 * files puts the kills among the writes however fast the machine is.
 */
async function runAndKill(args, folder, { files, delay }) {
  const before = new Set(filesIn(folder));
  const seen = new Set();
  const { child, finished } = built(args);
  while (child.exitCode === null && child.signalCode === null && seen.size < files) {
    for (const name of filesIn(folder)) if (!before.has(name)) seen.add(name);
    await sleep(1);
  }
  if (delay > 0) await sleep(delay);
  child.kill("SIGKILL");
  return { ...(await finished), killed: child.signalCode === "SIGKILL" };
}

/** An output is already what it will be in the end. Work in progress matches its checksum. */
function expectWholeFiles(folder, final) {
  for (const name of filesIn(folder).filter((name) => !isHidden(name))) {
    const bytes = readFileSync(join(folder, name));
    if (name in final) expect(sha256(bytes), name).toBe(final[name]);
    else expect(sha256(bytes.subarray(40)), name).toBe(bytes.toString("hex", 8, 40));
  }
}

async function survivesKills(seed, argsFor) {
  const folder = scratchFolder();
  const args = [...argsFor(folder), "--json"];
  const undisturbed = await built(args).finished;
  expect(undisturbed.status, undisturbed.stderr).toBe(0);
  const final = digests(folder);
  const expectSameResult = ({ status, stdout, stderr }) => {
    expect(status, stderr).toBe(0);
    expect(stdout).toBe(undisturbed.stdout);
    expect(digests(folder)).toEqual(final);
  };
  const startAfresh = () => {
    for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
  };

  startAfresh();
  const random = createRandom(seed);
  for (let kills = 0, runs = 0; kills < KILLS; runs++) {
    expect(runs, "runs that it took to land the kills").toBeLessThan(10 * KILLS);
    const moment = {
      files: 1 + Math.floor(random() * 8),
      delay: random() < 0.5 ? 0 : random() * 50,
    };
    const run = await runAndKill(args, folder, moment);
    if (run.killed) {
      kills++;
      expectWholeFiles(folder, final);
    } else {
      expectSameResult(run);
      startAfresh();
    }
  }
  const saved = filesIn(folder).filter((name) => name.endsWith(".cache"));
  const writtenAt = (name) => statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs;
  const times = new Map(saved.map((name) => [name, writtenAt(name)]));
  expectSameResult(await built(args).finished);
  // Finished work that is kept was not done again.
  for (const name of saved.filter((name) => name in final)) {
    expect(writtenAt(name), name).toBe(times.get(name));
  }
}

it("train, killed at random moments, ends with the same grader", () =>
  survivesKills(1, (out) => [
    ...["train", "answers", join(ROOT, "examples/graded.csv")],
    ...["--out", join(out, "grader.chalkmark")],
  ]));

it("train, killed at random moments, ends with the same transformer", () =>
  survivesKills(2, (out) => [
    ...["train", "actionability", join(ROOT, "examples/tutors-labelled.json")],
    ...["--preset", "paper", "--backbone", tinyModel("bert"), "--epochs", "6"],
    ...["--max-tokens", "48", "--device", "cpu", "--threads", "1"],
    ...["--out", join(out, "assessor.chalkmark")],
  ]));

it("reproduce, killed at random moments, ends with the same files and figures", async () => {
  const data = await writeTinyCorpora(scratchFolder());
  await survivesKills(3, (out) => ["reproduce", "all", "--data", data, "--out", out]);
});
