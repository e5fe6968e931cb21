import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createRandom, shuffle } from "@chalkmark/internal";
import { scratchFolder } from "@chalkmark/internal/test";
import { score } from "@chalkmark/metrics-sra";
import { describe, expect, it } from "vitest";
import { dialogues, tinyModel } from "../../test/dialogues.ts";
import { loadAssessor, loadIdentifier } from "./model.ts";
import { trainAssessor, trainIdentifier } from "./train.ts";

const rows = dialogues(40);
const fresh = dialogues(6, 1);
const accuracyOf = ({ gold, predicted }) => score(gold, predicted).accuracy;

describe("trainIdentifier", () => {
  it("learns the tutors, and predicts the same after saving and loading", async () => {
    const path = join(scratchFolder(), "model");
    const trained = await trainIdentifier(rows);
    expect(accuracyOf(trained.heldOut[0])).toBeGreaterThan(0.95);
    const predictions = await trained.identify(fresh);
    expect(predictions.map(({ label }) => label)).toEqual(fresh.map(({ tutor }) => tutor));
    await trained.save(path);
    expect(await (await loadIdentifier(path)).identify(fresh)).toEqual(predictions);
    const retyped = rows
      .slice(0, 3)
      .map((row) => ({ ...row, response: ` ${row.response.toUpperCase()}` }));
    const others = rows.slice(0, 4).map((row) => ({ ...row, history: "Student: 9" }));
    expect((await loadIdentifier(path)).trainedOn([...retyped, ...others])).toBe(3);
    await expect(loadAssessor(path)).rejects.toThrow(/identifies tutors, not one that assesses/);
  });

  it("scores at chance on shuffled tutors", async () => {
    const random = createRandom(3);
    const shuffled = dialogues(100);
    for (let start = 0; start < shuffled.length; start += 3) {
      const tutors = shuffle(["Brisk", "Warm", "Formal"], random);
      for (const [at, tutor] of tutors.entries()) shuffled[start + at].tutor = tutor;
    }
    const { heldOut } = await trainIdentifier(shuffled);
    expect(Math.abs(accuracyOf(heldOut[0]) - 1 / 3)).toBeLessThan(0.1);
  });

  it("applies the constraint only where it can hold", async () => {
    const identifier = await trainIdentifier(rows);
    const [first] = fresh;
    const twins = [first, { ...first, response: `${first.response} Go on.` }];
    const distinct = async (given, options) =>
      new Set((await identifier.identify(given, options)).map(({ label }) => label)).size;
    expect(await distinct(twins)).toBe(2);
    expect(await distinct(twins, { constrain: false })).toBe(1);
    expect(await distinct([...twins, ...twins])).toBe(1);
    const repeating = await trainIdentifier([...rows, { ...rows[0], response: "Wrong. Again." }]);
    expect((await repeating.identify(twins)).map((one) => one.constrained)).toEqual([false, false]);
  });

  it("treats a tutor called __proto__ like any other", async () => {
    const renamed = rows.map((row) => ({
      ...row,
      tutor: row.tutor === "Brisk" ? "__proto__" : row.tutor,
    }));
    const [result] = await (await trainIdentifier(renamed)).identify(fresh);
    expect(result.label).toBe("__proto__");
    expect(new Map(Object.entries(result.probabilities)).get("__proto__")).toBe(result.confidence);
  });

  it("learns from unlabelled responses a phrase that no labelled one has", async () => {
    const unlabelled = dialogues(20, 2).map(({ dialogueId, history, response, tutor }) => ({
      dialogueId,
      history,
      response: tutor === "Warm" ? `Bravissimo! ${response}` : response,
    }));
    const probe = [{ history: "", response: "Bravissimo" }];
    const [before] = await (await trainIdentifier(rows)).identify(probe);
    const [after] = await (await trainIdentifier(rows, { unlabelled })).identify(probe);
    expect(after.probabilities.Warm).toBeGreaterThan(before.probabilities.Warm);
  });
});

describe("trainAssessor", () => {
  it("learns several dimensions, with some labels missing or spelled loosely", async () => {
    const labelled = rows.map((row, at) => ({
      ...row,
      labels: {
        actionability: ` ${row.labels.actionability.toLowerCase()} `,
        tone: at % 4 === 0 ? undefined : row.tutor === "Warm" ? "kind" : "cold",
      },
    }));
    const assessor = await trainAssessor(labelled);
    expect(assessor.dimensions).toEqual([
      { name: "actionability", labels: ["Yes", "To some extent", "No"] },
      { name: "tone", labels: ["cold", "kind"] },
    ]);
    expect(assessor.heldOut.map(({ rows }) => rows.length)).toEqual([120, 90]);
    const results = await assessor.assess(fresh);
    expect(results.map((one) => one.actionability.label)).toEqual(
      fresh.map(({ labels }) => labels.actionability),
    );
    expect(await assessor.assess([])).toEqual([]);
  });

  it("scores at chance on shuffled labels", async () => {
    const many = dialogues(100);
    const labels = shuffle(
      many.map((row) => row.labels),
      createRandom(5),
    );
    const { heldOut } = await trainAssessor(
      many.map((row, at) => ({ ...row, labels: labels[at] })),
    );
    expect(Math.abs(accuracyOf(heldOut[0]) - 1 / 3)).toBeLessThan(0.1);
  });

  it("writes the same model whatever the rows' order, ids, tutors or trailing spaces", async () => {
    const folder = scratchFolder();
    const disguised = shuffle([...rows], createRandom(1)).map((row) => ({
      ...row,
      tutor: "someone",
      dialogueId: `other ${row.dialogueId}`,
      response: `${row.response}\u00a0`,
    }));
    await (await trainAssessor(rows)).save(join(folder, "a"));
    await (await trainAssessor(disguised)).save(join(folder, "b"));
    expect((await readFile(join(folder, "b"))).equals(await readFile(join(folder, "a")))).toBe(
      true,
    );
  });

  it("fits a transformer once, and the combiner on the rows held out from it", async () => {
    const path = join(scratchFolder(), "model");
    const notices: string[] = [];
    const options = { preset: "paper", backbone: tinyModel("bert"), epochs: 1, maxTokens: 48 };
    const onNotice = (notice) => notices.push(notice);
    const assessor = await trainAssessor(rows, { ...options, device: "cpu", threads: 1, onNotice });
    expect(assessor.heldOut[0].rows).toHaveLength(24);
    expect(notices.join()).toMatch(/Estimate for bert on the cpu device: about \d+ min/);
    await assessor.save(path);
    const loaded = await loadAssessor(path, { device: "cpu", threads: 1 });
    expect(await loaded.assess(fresh)).toEqual(await assessor.assess(fresh));
    await Promise.all([assessor.close(), loaded.close()]);
  });

  it.each([
    [
      rows.slice(0, 3).map((row, at) => ({ ...row, labels: { a: `${at}` } })),
      {},
      /2 different conversations/,
    ],
    [rows.map((row) => ({ ...row, labels: { a: "Yes" } })), {}, /needs from 2 to 50 .* 1: "Yes"/],
    [rows.map((row) => ({ ...row, labels: {} })), {}, /No response has a label/],
    [[...rows, { history: "", labels: {} }], {}, /Response 121 needs "response"/],
    [rows, { preset: "ets" }, /no preset "ets"/],
    [rows, { epochs: 2 }, /"fast" has no transformer/],
  ])("refuses rows or options that cannot serve (%#)", async (given, options, message) => {
    await expect(trainAssessor(given, options)).rejects.toThrow(message);
  });

  it("refuses a model that was cut short", async () => {
    const path = join(scratchFolder(), "model");
    await (await trainAssessor(rows)).save(path);
    await writeFile(path, (await readFile(path)).subarray(0, 5000));
    await expect(loadAssessor(path)).rejects.toThrow(/is damaged/);
  });
});
