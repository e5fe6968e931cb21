import { expect, test } from "vitest";
import { listening } from "../../test/files.ts";
import { readText, textChunks } from "./decode.ts";
import { memoryFile } from "./source.ts";

async function streamed(bytes: Uint8Array, options = {}) {
  let text = "";
  for await (const chunk of textChunks(memoryFile("a.csv", bytes), options)) text += chunk;
  return text;
}

const TEXT = "answer\nthe café’s €5 “deal”\n";

test.each([
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16LE", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["UTF-16LE without a mark", Buffer.from(TEXT, "utf16le")],
  ["UTF-16BE without a mark", Buffer.from(TEXT, "utf16le").swap16()],
  ["Windows-1252", Buffer.from("answer\nthe caf\xe9\x92s \x805 \x93deal\x94\n", "latin1")],
])("reads %s", async (_, bytes) => {
  expect(await streamed(bytes)).toBe(TEXT);
  expect(await readText(memoryFile("a.csv", bytes), {})).toBe(TEXT);
});

test.each([0, 1, 2, 3])("a character split between chunks survives (offset %i)", async (offset) => {
  const [text, options] = ["a".repeat(offset) + "🌍".repeat(20_000), listening()];
  expect(await streamed(Buffer.from(text), options)).toBe(text);
  expect(options.warnings).toEqual([]);
});

test("Windows-1252 that first shows late in a file is read, with one warning", async () => {
  const options = listening();
  const text = await streamed(Buffer.from(`${"a".repeat(100_000)}\x92 caf\xe9`, "latin1"), options);
  expect(text.slice(-7)).toBe("a’ café");
  expect(options.warnings).toEqual([expect.stringContaining("Windows-1252")]);
});

test.each([0, 1, 2])("UTF-8 that first shows late is read (offset %i)", async (offset) => {
  const text = `${"a".repeat(2 ** 17 - offset)}’é\ufffd`;
  expect(await streamed(Buffer.from(text))).toBe(text);
});

test("a byte that does not fit is refused by its line", async () => {
  const bytes = Buffer.concat([
    Buffer.from("naïve café \ufffd\n"),
    Buffer.from("caf\xe9.", "latin1"),
  ]);
  await expect(streamed(bytes)).rejects.toMatchObject({ code: "bad-encoding" });
  const stray = Buffer.from("a\nb\ncaf\xe9", "latin1");
  await expect(streamed(stray, { encoding: "utf-8" })).rejects.toThrow(/line 3: .*`encoding`/);
});

test("another encoding is read by its name", async () => {
  const bytes = Buffer.from([0xe4, 0xe0]);
  expect(await streamed(bytes, { encoding: "windows-1251" })).toBe("да");
  await expect(streamed(bytes, { encoding: "klingon" })).rejects.toThrow(/no encoding "klingon"/);
});

test("UTF-16 that is cut short is refused", async () => {
  const bytes = Buffer.from(`\ufeff${TEXT}`, "utf16le").subarray(0, -1);
  await expect(streamed(bytes)).rejects.toMatchObject({ code: "bad-encoding" });
});
