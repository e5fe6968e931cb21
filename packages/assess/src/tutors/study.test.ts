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
