import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { mutate } from "../../test/index.ts";
import { isChalkmarkError } from "../errors.ts";
import { packArchive, unpackArchive } from "./archive.ts";

const format = { kind: "model", version: 2 };
const content = {
  name: "é",
  limit: Number.NEGATIVE_INFINITY,
  layers: [Float32Array.of(1.5, -2, 3).subarray(1), Int8Array.of(-1), Float64Array.of(0.1)],
};
const bytes = Buffer.concat(packArchive(format, content));

it("gives back JSON, typed arrays and infinities", () => {
  expect(unpackArchive(format, bytes, "f")).toEqual({ version: 2, content });
});

it("opens an older version, and names a newer one, another kind or another file", () => {
  expect(unpackArchive({ ...format, version: 3 }, bytes, "f").version).toBe(2);
  expect(() => unpackArchive({ ...format, version: 1 }, bytes, "f")).toThrow(/format 2.*Upgrade/);
  expect(() => unpackArchive({ ...format, kind: "cache" }, bytes, "f")).toThrow(/holds a model/);
  expect(() => unpackArchive(format, Buffer.from("a,b"), "f")).toThrow(/not a Chalkmark model/);
});

it("refuses every mutation, and survives those whose checksum was mended", () => {
  let refused = 0;
  for (let seed = 0; seed < 1000; seed++) {
    const damaged = mutate(bytes, seed);
    if (!damaged.equals(bytes)) expect(() => unpackArchive(format, damaged, "f")).toThrow(/^f is/);
    if (damaged.length < 40) continue;
    createHash("sha256").update(damaged.subarray(40)).digest().copy(damaged, 8);
    try {
      unpackArchive(format, damaged, "f");
    } catch (error) {
      expect(isChalkmarkError(error), `seed ${seed}`).toBe(true);
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(500);
});
