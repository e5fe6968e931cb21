import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { file, grid } from "../../test/files.ts";
import { memoryFile } from "./source.ts";
import { unzip } from "./zip.ts";

const open = (bytes: Uint8Array) => unzip(memoryFile("a.zip", bytes), () => true);

function statingSize(size: number) {
  const bytes = Buffer.from(zipSync({ "a.xml": Buffer.alloc(1000) }));
  bytes.writeUInt32LE(size, bytes.indexOf("PK\x01\x02") + 24);
  return bytes;
}

test("a zip that unpacks past the limit is refused before it is unpacked", async () => {
  await expect(open(statingSize(2 ** 30))).rejects.toMatchObject({ code: "too-large" });
});

test("a zip that understates its size is damaged, not cut short silently", async () => {
  await expect(open(statingSize(10))).rejects.toMatchObject({ code: "damaged-file" });
});

test("a changed byte is caught", async () => {
  const bytes = Buffer.from(zipSync({ "a.xml": Buffer.from("correct") }, { level: 0 }));
  bytes.write("k", bytes.indexOf("correct"));
  await expect(open(bytes)).rejects.toMatchObject({ code: "damaged-file" });
});

test("gzipped text is read, unless it is cut short", async () => {
  const bytes = gzipSync("a,b\n1,2\n");
  expect((await grid(file("a.csv.gz", bytes))).flat()).toEqual(["a", "b", "1", "2"]);
  await expect(grid(file("a.csv.gz", bytes.subarray(0, 14)))).rejects.toThrow(/damaged/);
});
