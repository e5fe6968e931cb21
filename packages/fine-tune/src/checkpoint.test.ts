import { fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { isChalkmarkError } from "@chalkmark/internal";
import { readArchive, writeArchive } from "@chalkmark/internal/node";
import { mutate, scratchFolder } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { cpu, job, labels, texts, train } from "../test/tiny.ts";
import type { Checkpoint } from "./checkpoint.ts";
import { openClassifier, type Progress } from "./index.ts";

const FORMAT = { kind: "training checkpoint", version: 1 };
const newPath = () => join(scratchFolder(), "run.checkpoint");

function stepRecorder(stopAt?: number) {
  const steps: number[] = [];
  const stop = new AbortController();
  const onProgress = ({ stage, done }: Progress) => {
    if (!stage.startsWith("Fine-tuning")) return;
    steps.push(done);
    if (done === stopAt) stop.abort();
  };
  return { steps, options: { onProgress, signal: stop.signal } };
}

test.each([
  [2, {}],
  [6, { frozenLayers: 1, lora: { rank: 2, dropout: 0.1 } }],
  [7, { earlyStopping: { share: 0.25 }, embeddings: "used", accumulate: 2 }],
])("a run stopped after step %i resumes to the same result, with %j", async (stopAt, changes) => {
  const checkpoint = newPath();
  await expect(train({ ...changes, checkpoint, ...stepRecorder(stopAt).options })).rejects.toThrow(
    /abort/,
  );
  const { steps, options } = stepRecorder();
  const resumed = await train({ ...changes, checkpoint, ...options });
  expect(steps[0]).toBe(stopAt + 1);
  expect(resumed.state()).toEqual((await train(changes)).state());

  const again = stepRecorder();
  expect((await train({ ...changes, checkpoint, ...again.options })).state()).toEqual(
    resumed.state(),
  );
  expect(again.steps).toEqual([]);
});

test("a process that is killed, twice, resumes to the same result", async () => {
  const changes = { epochs: 12, checkpoint: newPath(), checkpointSeconds: 0 };
  for (const killAt of [4, 15]) {
    const child = fork(
      fileURLToPath(new URL("../test/until-killed.ts", import.meta.url)),
      [JSON.stringify({ ...job, ...changes })],
      { execArgv: ["--import", "tsx"], cwd: fileURLToPath(new URL("../../..", import.meta.url)) },
    );
    child.on("message", (step) => Number(step) >= killAt && child.kill("SIGKILL"));
    expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
    const unfinished = `.run.checkpoint.${child.pid}-0123abcd.tmp`;
    writeFileSync(join(dirname(changes.checkpoint), unfinished), "half written");
  }
  const { steps, options } = stepRecorder();
  const resumed = await train({ ...changes, checkpointSeconds: 300, ...options });
  expect(steps[0]).toBeGreaterThanOrEqual(15);
  expect(resumed.state()).toEqual((await train({ epochs: 12 })).state());
  expect(readdirSync(dirname(changes.checkpoint))).toEqual(["run.checkpoint"]);
});

test("a checkpoint of other data or settings is refused, and left as it is", async () => {
  const first = { checkpoint: newPath(), epochs: 1 };
  await train(first);
  const bytes = readFileSync(first.checkpoint);
  for (const [changes, message] of [
    [{ learningRate: 0.5 }, /its learningRate was 0.005, and is now 0.5/],
    [{ pooling: "gem" }, /its pooling was not set/],
    [{ texts: texts.with(3, "ten") }, /texts, labels/],
    [{ labels: labels.with(0, "a") }, /texts, labels/],
  ] as const) {
    await expect(train({ ...first, ...changes })).rejects.toThrow(message);
  }
  expect(readFileSync(first.checkpoint).equals(bytes)).toBe(true);
});

test("a mutated checkpoint gives a result or a typed error", async () => {
  const changes = { checkpoint: newPath(), epochs: 2, frozenLayers: 2, earlyStopping: {} };
  await expect(train({ ...changes, ...stepRecorder(8).options })).rejects.toThrow(/abort/);
  const bytes = readFileSync(changes.checkpoint);
  const content = (await readArchive(FORMAT, changes.checkpoint)).content as Checkpoint;
  const outcome = () => train(changes).then(() => true, isChalkmarkError);
  for (let seed = 0; seed < 20; seed++) {
    writeFileSync(changes.checkpoint, mutate(bytes, seed));
    expect(await outcome(), `seed ${seed}`).toBe(true);
  }
  // These get past the checksum, as the file of a faulty writer would.
  for (const part of ["run", "progress", "trainer"] as const) {
    for (const key of Object.keys(content[part])) {
      for (const value of [null, -1, [], [{}]]) {
        await writeArchive(FORMAT, changes.checkpoint, {
          ...content,
          [part]: { ...content[part], [key]: value },
        });
        expect(await outcome(), `${part}.${key} = ${JSON.stringify(value)}`).toBe(true);
      }
    }
  }
});

test("a run and a classifier that stored fourBit as true keep their even levels", async () => {
  const changes = { lora: { rank: 2 }, epochs: 1 };
  const checkpoint = newPath();
  const stopped = train({ ...changes, fourBit: "even", checkpoint, ...stepRecorder(3).options });
  await expect(stopped).rejects.toThrow(/abort/);
  const content = (await readArchive(FORMAT, checkpoint)).content as Checkpoint;
  content.run.settings.fourBit = "true";
  await writeArchive(FORMAT, checkpoint, content);
  const resumed = await train({ ...changes, fourBit: true, checkpoint });
  const { settings, ...state } = resumed.state();
  expect(settings.fourBit).toBe("even");

  const opened = await openClassifier({ ...state, settings: { ...settings, fourBit: true } }, cpu);
  expect(await opened.logits(texts).finally(opened.close)).toEqual(await resumed.logits(texts));
  expect((await train({ ...changes, fourBit: true })).state().settings.fourBit).toBe("nf4");
});
