import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import { describe, expect, it } from "vitest";
import { dialogues } from "../../test/dialogues.ts";
import { studyAssessor, studyIdentifier } from "./study.ts";

const rows = dialogues(30);

describe("a study", () => {
  it("keeps dialogues that share a history in one fold", async () => {
    const copies = rows.map((row) => ({
      ...row,
      dialogueId: `copy ${row.dialogueId}`,
      history: row.history.replace(" ", "  "),
    }));
    const { folds } = (await studyIdentifier([...rows, ...copies])).evaluate("identity");
    expect(folds.slice(rows.length)).toEqual(folds.slice(0, rows.length));
    expect(new Set(folds)).toEqual(new Set([1, 2, 3, 4, 5]));
  });

  it("shows rivals to an identifier's members, and like training not to an assessor's", async () => {
    const rivals = new Set();
    const even = (labels) => labels.map(() => 1 / labels.length);
    const spy = {
      async fit({ inputs, targets }) {
        for (const { others } of inputs) rivals.add(others.length > 0);
        return targets.map(({ labels }) => even(labels));
      },
      open: async (shares) => ({
        predict: async (inputs) => shares.map((row) => inputs.map(() => row)),
      }),
    };
    const options = {
      folds: 2,
      kinds: { spy },
      preset: { members: [{ name: "spy", kind: "spy" }] },
    };
    await studyAssessor(rows, options);
    expect([...rivals]).toEqual([false]);
    await studyIdentifier(rows, options);
    expect(rivals).toContain(true);
  });

  it("runs members and folds apart, and combines them to the result of one run", async () => {
    const folder = scratchFolder();
    const part = (only) => studyAssessor(rows, { folder, folds: 2, only });
    await expect(part({ members: ["n-grams"] })).rejects.toMatchObject({
      missing: [
        { member: "boosted trees", fold: 1 },
        { member: "boosted trees", fold: 2 },
      ],
    });
    await expect(part({ folds: [2] })).rejects.toMatchObject({
      missing: [{ member: "boosted trees", fold: 1 }],
    });
    const combined = await part({ members: ["boosted trees"], folds: [1] });
    const whole = await studyAssessor(rows, { folds: 2 });
    expect(combined.evaluate("actionability")).toEqual(whole.evaluate("actionability"));
  });

  it("reports each fold of a vote, which can take minutes", async () => {
    const seen = [];
    const study = await studyIdentifier(rows, { folds: 2, onProgress: (at) => seen.push(at) });
    seen.length = 0;
    const combiner = { method: "vote", voters: [{ method: "stack" }] };
    study.evaluate("identity", { recipe: { combiner }, onScoredRows: true });
    const stage = "Fitting the vote, by the paper's protocol";
    expect(seen).toEqual([0, 1, 2].map((done) => ({ stage, done, total: 2 })));
  });

  it("fits each meta-model once, whichever system or run asks for it", async () => {
    const folder = scratchFolder();
    const stacks = () => readdirSync(folder).filter((name) => name.startsWith("meta-model"));
    const voters = ["leaf-wise", "depth-wise"].map((learner) => ({
      method: "stack",
      learner,
      boosting: { rounds: 3, minLeafRows: 2 },
    }));
    const vote = { recipe: { combiner: { method: "vote", voters } } };
    const study = await studyIdentifier(rows, { folder, folds: 2 });
    for (const combiner of voters) study.evaluate("identity", { recipe: { combiner } });
    const written = () => stacks().map((name) => statSync(join(folder, name)).ino);
    const before = written();
    expect(before).toHaveLength(2 * 2);

    const again = await studyIdentifier(rows, { folder, folds: 2 });
    const fresh = (await studyIdentifier(rows, { folds: 2 })).evaluate("identity", vote);
    expect(again.evaluate("identity", vote)).toEqual(fresh);
    expect(written()).toEqual(before);
    writeFileSync(join(folder, stacks()[0]), "damaged");
    expect(again.evaluate("identity", vote)).toEqual(fresh);
  });

  it("chooses a member's epoch on the scored rows only by the paper's protocol", async () => {
    const tutors = [...new Set(rows.map(({ tutor }) => tutor))].sort();
    const always = (inputs) => [inputs.map(() => [0.8, 0.1, 0.1])];
    const truly = ({ response }) => rows.find((row) => row.response === response).tutor;
    const overfitter = {
      fit: async ({ watched }) => [
        [watched.map((input) => tutors.map((tutor) => (tutor === truly(input) ? 0.8 : 0.1)))],
        always(watched),
      ],
      byEpoch: (state) => state,
      open: async () => ({ predict: async (inputs) => always(inputs) }),
    };
    const study = await studyIdentifier(rows, {
      preset: {
        members: [{ name: "it", kind: "overfitter" }],
        recipe: { combiner: { method: "mean" } },
      },
      kinds: { overfitter },
    });
    expect(study.evaluate("identity").accuracy).toBeLessThan(0.6);
    expect(study.evaluate("identity", { onScoredRows: true }).accuracy).toBe(1);
  });

  it("names a stack's features, and labels the unlabelled responses", async () => {
    const unlabelled = dialogues(4, 9);
    const study = await studyIdentifier(rows, { unlabelled });
    const combiner = { method: "stack", learner: "depth-wise", boosting: { rounds: 10 } };
    const { importance } = study.evaluate("identity", { recipe: { combiner, pseudolabels: true } });
    expect(importance.reduce((total, { share }) => total + share, 0)).toBeCloseTo(1, 4);
    expect(importance.filter(({ member }) => member)).toHaveLength(3 * 3);
    expect(study.labelUnlabelled("identity")).toEqual(unlabelled.map(({ tutor }) => tutor));
    expect(() => study.evaluate("identity", { members: ["oracle"] })).toThrow(/no member "oracle"/);
  });
});
