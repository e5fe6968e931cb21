import { copyFileSync, cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "@chalkmark/internal";
import { mutate, scratchFolder } from "@chalkmark/internal/test";
import { describe, expect, test } from "vitest";
import { fixture } from "../../test/fixtures.ts";
import { BackboneError } from "../errors.ts";
import { openRepository } from "../hub/repository.ts";
import { openCheckpoint } from "./checkpoint.ts";
import { readTensor, type StoredTensor } from "./stored-tensor.ts";

const open = async (folder: string) =>
  openCheckpoint(await openRepository(folder, { offline: true }), {});

function folderWith(file: string) {
  const folder = scratchFolder();
  const path = join(folder, file.endsWith(".bin") ? "pytorch_model.bin" : "model.safetensors");
  copyFileSync(fixture(`checkpoints/${file}`), path);
  return { folder, path };
}

describe.each(["plain.safetensors", "zip.bin", "zip64.bin", "protocol-4.bin", "legacy.bin"])(
  "%s",
  (file) => {
    test("gives every float type and view as row-major float32", async () => {
      const checkpoint = await open(folderWith(file).folder);
      const read = (name: string) => [...readTensor(checkpoint.get(name) as StoredTensor)];
      expect(checkpoint.get("transposed")?.shape).toEqual([3, 2]);
      expect(read("grid")).toEqual([0, 1, 2, 3, 4, 5]);
      expect(read("transposed")).toEqual([0, 3, 1, 4, 2, 5]);
      expect(read("row")).toEqual([3, 4, 5]);
      expect(read("parameter")).toEqual([0.5]);
      expect(read("float16")).toEqual([-1.5, 2 ** -24, 65504, Number.POSITIVE_INFINITY]);
      expect(read("bfloat16")).toEqual([-1.5, 2 ** 100]);
      expect(read("float64")).toEqual([0.25]);
      expect(() => read("int64")).toThrow(/only floats/);
    });

    test("is refused when cut short, empty or a Git LFS pointer", async () => {
      const { folder, path } = folderWith(file);
      for (const size of [readFileSync(path).length - 3, 0]) {
        truncateSync(path, size);
        await expect(open(folder)).rejects.toMatchObject({
          code: "damaged-weights",
          subject: path,
        });
      }
      writeFileSync(path, "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n");
      await expect(open(folder)).rejects.toThrow(/git lfs pull/);
    });

    test("gives tensors of the promised size or a typed error, however it is changed", async () => {
      const { folder, path } = folderWith(file);
      const original = readFileSync(path);
      const outcomes = new Set<string>();
      for (const seed of range(150)) {
        writeFileSync(path, mutate(original, seed));
        try {
          for (const tensor of (await open(folder)).values()) {
            if (!tensor.type.includes("F")) continue;
            expect(readTensor(tensor).length).toBe(tensor.shape.reduce((a, b) => a * b, 1));
          }
          outcomes.add("read");
        } catch (error) {
          expect(error, `seed ${seed}`).toBeInstanceOf(BackboneError);
          outcomes.add("refused");
        }
      }
      expect(outcomes.size).toBe(2);
    });
  },
);

test("a pickle that calls a function is refused by the function's name", async () => {
  await expect(open(folderWith("with-code.bin").folder)).rejects.toThrow(
    /print, and code is never run/,
  );
});

test("a missing shard or a broken index is named", async () => {
  const folder = scratchFolder();
  cpSync(fixture("mistral"), folder, { recursive: true });
  rmSync(join(folder, "model-00002-of-00002.safetensors"));
  await expect(open(folder)).rejects.toThrow(/has no model-00002-of-00002/);
  writeFileSync(join(folder, "model.safetensors.index.json"), "{}");
  await expect(open(folder)).rejects.toThrow(/index\.json.*weight_map/);
});
