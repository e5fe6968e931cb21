import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import { describe, expect, it } from "vitest";
import { tinyModel } from "../../../../packages/assess/test/dialogues.ts";
import { chalkmark } from "../../test/chalkmark.ts";
import { writeTinyCorpora } from "../../test/tiny-corpora.ts";

async function workplace() {
  const data = await writeTinyCorpora(scratchFolder());
  const out = scratchFolder();
  const reproduce = (...args: string[]) =>
    chalkmark(
      "reproduce",
      ...args,
      "--data",
      data,
      "--out",
      out,
      "--device",
      "cpu",
      "--threads",
      "1",
    );
  return { data, out, reproduce };
}

const readJson = async (path: string) => JSON.parse(await readFile(path, "utf8"));
const SMALL = ["--epochs", "1", "--max-tokens", "48", "--folds", "2"];
const backbones = (...names: string[]) => names.flatMap((name) => ["--backbone", tinyModel(name)]);

describe("reproduce", () => {
  it("saves predictions that score as printed, with the seed, a submission and a report", async () => {
    const { data, out, reproduce } = await workplace();
    const report = join(out, "report.html");
    const run = await reproduce("all", "--seed", "7", "--json", "--report", report);
    expect(run.status, run.stderr).toBe(0);
    const [identity, actionability, sra] = run.json().experiments;

    for (const { results } of [identity, actionability]) {
      const { file, name, macroF1 } = results.at(-1);
      const scored = await chalkmark("score", join(data, "mrbench_v3_devset.json"), file, "--json");
      expect(scored.json().results).toMatchObject([{ name, macroF1 }]);
    }
    const ours = sra.results.filter(({ system, way }) => system === "fast" && way === 3);
    const scored = await chalkmark(
      "score",
      join(data, "semeval-5way.zip"),
      ours[0].file,
      "--way",
      "3",
      "--json",
    );
    expect(scored.json().results).toMatchObject(
      ours.map(({ name, n, weightedF1 }) => ({ name, n, weightedF1 })),
    );
    expect(sra.results).toHaveLength(3 * 3 * 5);

    for (const { low, estimate, high } of [identity, actionability, sra].flatMap(
      (one) => one.headlines,
    )) {
      expect([low, estimate, high]).toEqual([low, estimate, high].toSorted((a, b) => a - b));
    }
    expect(await readJson(join(out, "identity/fast/run.json"))).toMatchObject({
      version: 1,
      seed: 7,
    });
    const [dialogue] = await readJson(identity.submission);
    expect(dialogue.tutor_responses.Tutor_2.annotation).toEqual({ Tutor_Identification: "Warm" });
    expect(await readFile(report, "utf8")).toContain("Feature importance");
  });

  it("predicts the same when tutors' keys are renamed and reordered", async () => {
    const { data, reproduce } = await workplace();
    const labels = async () => {
      const [{ submission, headlines }] = (await reproduce("identity", "--json")).json()
        .experiments;
      const pairs = (await readJson(submission)).map(({ tutor_responses }) =>
        Object.values(tutor_responses)
          .map((entry) => JSON.stringify(entry))
          .sort(),
      );
      return { pairs, figure: headlines[0].estimate };
    };
    const before = await labels();
    for (const file of ["mrbench_v3_devset.json", "mrbench_v3_testset.json"]) {
      const dialogues = await readJson(join(data, file));
      for (const dialogue of dialogues) {
        const entries = Object.entries(dialogue.tutor_responses).reverse();
        const renamed = entries.map(([key, entry], at) => [
          file.includes("test") ? `T${at}` : key,
          entry,
        ]);
        dialogue.tutor_responses = Object.fromEntries(renamed);
      }
      await writeFile(join(data, file), JSON.stringify(dialogues));
    }
    expect(await labels()).toEqual(before);
  });

  it("runs the paper's recipe on a tiny model of every architecture", async () => {
    const { reproduce } = await workplace();
    const tracks = {
      identity: ["deberta", "longformer", "bigbird", "qwen2", "mistral", "roberta"],
      actionability: ["bert", "mpnet", "llama", "qwen2"],
    };
    for (const [track, names] of Object.entries(tracks)) {
      const run = await reproduce(
        track,
        "--preset",
        "paper",
        ...backbones(...names),
        ...SMALL,
        "--json",
      );
      expect(run.status, run.stderr).toBe(0);
      expect(run.stderr).toMatch(/Estimate for all: about \d+ min .* GB of memory/);
      const [{ settings, results }] = run.json().experiments;
      expect(results.map(({ system }) => system)).toEqual(expect.arrayContaining(names));
      const qwen = settings.members.find(({ name }) => name === "qwen2").settings;
      expect(qwen.lora.rank).toBe(track === "identity" ? 64 : 256);
    }
  });

  it("runs one part, and says which are left", async () => {
    const { reproduce } = await workplace();
    const { status, stdout } = await reproduce(
      "actionability",
      "--folds",
      "2",
      "--member",
      "n-grams",
    );
    expect(status).toBe(0);
    expect(stdout).toContain('--member "boosted trees" --fold 2');
    expect(stdout).not.toContain("n-grams");
  });

  it("gives a verdict on each of the paper's claims", async () => {
    const { reproduce } = await workplace();
    const run = await reproduce("--ablations", ...backbones("bert"), ...SMALL, "--json");
    expect(run.status, run.stderr).toBe(0);
    const claims = run.json().experiments.flatMap(({ tables }) => tables[0].rows);
    expect(claims).toHaveLength(4 + 2 + 3 + 3 + 1 + 1 + 2);
    const tuned = claims.filter(([claim]) => /context|mask|GeM|dropout|instruction/.test(claim));
    for (const row of claims) {
      const [low, high, verdict] = row.slice(-3);
      // A random model that is trained for one epoch has learnt nothing.
      if (tuned.includes(row)) expect(verdict).toBe("untested");
      else expect(verdict === "inconclusive").toBe(low <= 0 && high >= 0);
    }
  });

  it("lists jobs that run in one folder, and combines them without training again", async () => {
    const { reproduce } = await workplace();
    const whole = ["identity", "--preset", "paper-small", ...backbones("bert"), ...SMALL, "--json"];
    const { jobs, combine } = (await reproduce(...whole, "--list-jobs")).json();
    expect(jobs.map(({ member, fold }) => [member, fold])).toEqual([
      ["bert", 1],
      ["bert", 2],
    ]);
    const shell = (line: string) =>
      chalkmark(
        ...execFileSync("sh", ["-c", `printf '%s\\n' ${line}`], { encoding: "utf8" })
          .trim()
          .split("\n")
          .slice(1),
      );
    const runs = await Promise.all(jobs.map(({ command }) => shell(command)));
    expect(runs.map(({ status }) => status)).toEqual([0, 0]);
    expect((await reproduce(...whole, "--list-jobs")).json().jobs).toEqual([]);
    const { status, stdout, stderr } = await shell(combine[0]);
    expect(status, stderr).toBe(0);
    expect(stderr).toContain("Estimate for the meta-models");
    expect(stderr).not.toContain("Estimate for bert");
    expect(stdout).toContain("bert, paper's protocol");
  });

  it.each([
    [["identity", "--preset", "ets"], /"ets" cannot run identity/],
    [["sra", "--ablations"], /are for identity and actionability/],
    [["identity", "--list-jobs", "--fold", "1"], /Leave out --member and --fold/],
    [["tutor-checks", "--preset", "paper"], /For tutor-checks use fast/],
    [["identity", "--fold", "6"], /no fold 6/],
    [["identity", "--member", "oracle"], /no member "oracle"/],
  ])("refuses %j", async (args, message) => {
    const { status, stderr } = await (await workplace()).reproduce(...args);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});
