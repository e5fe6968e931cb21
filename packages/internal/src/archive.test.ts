import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { mutate } from "../test/index.ts";
import { bytesSource, packArchive, unpackArchive } from "./archive.ts";
import { isChalkmarkError } from "./errors.ts";

const format = { kind: "model", version: 2 };
const content = {
  name: "é",
  limit: Number.NEGATIVE_INFINITY,
  layers: [Float32Array.of(1.5, -2, 3).subarray(1), Int8Array.of(-1), Float64Array.of(0.1)],
};
const bytes = Buffer.concat(packArchive(format, content, createHash("sha256")));
const unpack = (as, data) => unpackArchive(as, bytesSource(data, "f"), createHash("sha256"));

it("gives back JSON, typed arrays and infinities", async () => {
  expect(await unpack(format, bytes)).toEqual({ version: 2, content });
});

it("opens an older version, and names a newer one, another kind or another file", async () => {
  expect((await unpack({ ...format, version: 3 }, bytes)).version).toBe(2);
  await expect(unpack({ ...format, version: 1 }, bytes)).rejects.toThrow(/format 2.*Upgrade/);
  await expect(unpack({ ...format, kind: "cache" }, bytes)).rejects.toThrow(/holds a model/);
  await expect(unpack(format, Buffer.from("a,b"))).rejects.toThrow(/not a Chalkmark model/);
});

it("refuses every mutation, and survives those whose checksum was mended", async () => {
  let refused = 0;
  for (let seed = 0; seed < 1000; seed++) {
    const damaged = mutate(bytes, seed);
    if (!damaged.equals(bytes)) await expect(unpack(format, damaged)).rejects.toThrow(/^f is/);
    if (damaged.length < 40) continue;
    createHash("sha256").update(damaged.subarray(40)).digest().copy(damaged, 8);
    try {
      await unpack(format, damaged);
    } catch (error) {
      expect(isChalkmarkError(error), `seed ${seed}`).toBe(true);
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(500);
});
