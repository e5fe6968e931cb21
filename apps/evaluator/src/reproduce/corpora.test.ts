import { corporaFolder, describeWith, scratchFolder } from "@chalkmark/internal/test";
import { expect, it } from "vitest";
import { built } from "../../test/built.ts";

describeWith("corpora", "reproduce all", () => {
  it("matches the baselines and holds its own figures", { timeout: 1_500_000 }, async () => {
    const args = ["reproduce", "all", "--data", corporaFolder, "--out", scratchFolder(), "--json"];
    const { status, stdout, stderr } = await built(args).finished;
    expect(status, stderr).toBe(0);
    const [identity, actionability, sra] = JSON.parse(stdout).experiments;
    const weightedF1 = (system: string, way: number) =>
      sra.results
        .filter((one) => one.system === system && one.way === way)
        .map((one) => one.weightedF1);
    const rounded = (values: number[]) =>
      values.map((value) => value.toFixed(3).slice(1)).join(" ");
    expect(rounded(weightedF1("majority", 5))).toBe(".229 .248 .260 .239 .249");
    expect(rounded(weightedF1("majority", 3))).toBe(".229 .248 .291 .336 .321");
    expect(rounded(weightedF1("majority", 2))).toBe(".449 .426 .412 .437 .426");
    const lexical = weightedF1("lexical", 5).reduce((a, b) => a + b) / 5;
    expect(Math.abs(lexical - 0.436)).toBeLessThan(0.03);
    // Floors a little under docs/results.md, to catch a model that gets worse.
    expect(identity.headlines[0].estimate).toBeGreaterThan(0.965);
    expect(actionability.headlines[0].estimate).toBeGreaterThan(0.615);
    expect(sra.headlines[0].estimate).toBeGreaterThan(0.62);
  });
});
