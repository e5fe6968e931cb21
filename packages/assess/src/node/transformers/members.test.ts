import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { argmax, range } from "@chalkmark/internal";
import { scratchFolder } from "@chalkmark/internal/test";
import { describe, expect, test, vi } from "vitest";
import type { Context, Member, Training } from "../../engine/member.ts";
import { type FineTunedSettings, fineTunedMember } from "./fine-tuned.ts";
import { frozenMember } from "./frozen.ts";

const model = fileURLToPath(new URL("../../../../backbones/fixtures/bert", import.meta.url));
const context: Context = { seed: 1, device: "cpu", threads: 1 };
const toText = ({ text }: { text: string }) => text;

const rows = range(24);
const training: Training<{ text: string }> = {
  inputs: rows.map((row) => ({ text: `${row % 2 ? "a a a" : "the the"} ${"ten"[row % 3]}` })),
  groups: rows.map((row) => String(row >> 2)),
  targets: [
    { name: "word", labels: ["the", "a", "unused"], classes: rows.map((row) => row % 2) },
    {
      name: "partial",
      labels: ["a", "the"],
      classes: rows.map((row) => (row < 8 ? -1 : 1 - (row % 2))),
    },
  ],
};

async function expectToLearn<Settings, State>(
  member: Member<{ text: string }, Settings, State>,
  settings: Settings,
  given: Context,
) {
  const state = structuredClone(await member.fit(training, settings, given));
  const predictor = await member.open(state, settings, given);
  const [word, partial] = await predictor.predict(training.inputs);
  expect(await predictor.predict([])).toEqual([[], []]);
  await predictor.close?.();
  expect(word[0]).toHaveLength(3);
  expect(word.map(argmax)).toEqual(rows.map((row) => row % 2));
  expect(partial.map(argmax)).toEqual(rows.map((row) => 1 - (row % 2)));
  return state;
}

describe("the fine-tuned member", () => {
  const member = fineTunedMember<{ text: string }, FineTunedSettings & { template: string }>(
    toText,
  );
  const settings = {
    model,
    template: "a task's own setting",
    epochs: 6,
    batchSize: 4,
    frozenLayers: 1,
    learningRate: 0.01,
    headLearningRate: 0.05,
  };

  test("learns each target, and names the device once", async () => {
    const onNotice = vi.fn();
    await expectToLearn(member, settings, { ...context, onNotice });
    expect(onNotice.mock.calls).toEqual([[expect.stringContaining("cpu")]]);
  });

  test("resumes from the context's folder, and leaves no checkpoint behind", async () => {
    const folder = scratchFolder();
    const stop = new AbortController();
    const steps: number[] = [];
    const onProgress: Context["onProgress"] = ({ stage, done }) => {
      if (stage.startsWith("Fine-tuning") && steps.push(done) === 7) stop.abort();
    };
    const stopped = member.fit(training, settings, {
      ...context,
      folder,
      onProgress,
      signal: stop.signal,
    });
    await expect(stopped).rejects.toThrow(/abort/);
    const resumed = await member.fit(training, settings, { ...context, folder, onProgress });
    expect(steps.slice(5, 9)).toEqual([6, 7, 8, 9]);
    expect(resumed).toEqual(await member.fit(training, settings, context));
    expect(readdirSync(folder)).toEqual([]);
  });

  test("estimates a fit", async () => {
    const all = { ...settings, earlyStopping: false } as const;
    expect(await member.estimate(training, all, context)).toMatchObject({
      steps: 36,
      device: "cpu",
    });
  });
});

describe("the frozen member", () => {
  const settings = { model, layers: [1, 2], c: 10 };

  test("learns each target, and embeds each distinct text once, even across processes", async () => {
    const folder = scratchFolder();
    const embedded: number[] = [];
    const onProgress: Context["onProgress"] = ({ stage, total }) => {
      if (stage.startsWith("Embedding")) embedded.push(total);
    };
    const first = await expectToLearn(frozenMember(toText), settings, {
      ...context,
      folder,
      onProgress,
    });
    expect(first.means).toHaveLength(32);
    await expectToLearn(frozenMember(toText), { ...settings, c: 5 }, { ...context, onProgress });

    vi.resetModules();
    const fresh = (await import("./frozen.ts")).frozenMember(toText);
    expect(await expectToLearn(fresh, settings, { ...context, folder, onProgress })).toEqual(first);
    expect(embedded).toEqual([6]);
    expect(readdirSync(join(folder, readdirSync(folder)[0]))).toHaveLength(1);
  });
});
