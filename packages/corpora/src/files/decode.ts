import { isAscii } from "node:buffer";
import { option } from "@chalkmark/internal";
import iconv from "iconv-lite";
import { CorporaError, placed, quote } from "../errors.ts";
import { pacer } from "./pace.ts";
import { type InputFile, memoryFile, type ReadOptions } from "./source.ts";

/** With more to choose from, the detector misjudges short files. */
const ENCODINGS: string[] = [
  "utf-8",
  "utf-8-sig",
  "windows-1252",
  "utf-16",
  "utf-16le",
  "utf-16be",
];
const ADVICE: string = `Save it as UTF-8, or name its encoding with ${option("encoding")}.`;

/** The text of a file, piece by piece. A byte that does not fit its encoding is an error. */
export async function* textChunks(file: InputFile, options: ReadOptions): AsyncGenerator<string> {
  const encoding = await encodingOf(file, options);
  const decoder = iconv.getDecoder(encoding);
  const pace = pacer(options.signal);
  const isWide = /utf-?16|ucs-?2/i.test(encoding);
  let [line, size, previous]: [number, number, Buffer] = [1, 0, Buffer.alloc(0)];
  const misfit = (before: string): CorporaError => {
    const where = { file: file.name, place: `line ${line + count(before, "\n")}` };
    return new CorporaError("bad-encoding", where, `a byte here is not ${encoding}. ${ADVICE}`);
  };
  for await (const chunk of file.chunks()) {
    await pace();
    const text = decoder.write(chunk);
    // The decoder writes U+FFFD for a byte that does not fit, but a file may also hold that sign.
    const signs = isWide ? 0 : count(text, "\ufffd");
    if (signs > 0 && signs > count(Buffer.concat([previous.subarray(-2), chunk]), "\ufffd")) {
      throw misfit(text.slice(0, text.indexOf("\ufffd")));
    }
    yield size === 0 ? text.replace(/^\ufeff+/, "") : text;
    [line, size, previous] = [line + count(text, "\n"), size + chunk.length, chunk];
  }
  const rest = decoder.end() ?? "";
  if (isWide ? size % 2 === 1 : rest.includes("\ufffd")) throw misfit("");
  yield rest;
}

/** The whole text of a file, within the size limit. */
export async function readText(file: InputFile, options: ReadOptions): Promise<string> {
  let text = "";
  for await (const chunk of textChunks(memoryFile(file.name, await file.bytes()), options))
    text += chunk;
  return text;
}

/** The start of a file's text, for telling formats apart. */
export async function headText(file: InputFile, { encoding }: ReadOptions): Promise<string> {
  const head = memoryFile(file.name, file.head);
  return iconv.decode(file.head, await encodingOf(head, { encoding })).replace(/^\ufeff+/, "");
}

async function encodingOf(file: InputFile, { encoding, onWarning }: ReadOptions): Promise<string> {
  if (encoding !== undefined) {
    if (iconv.encodingExists(encoding)) return String(encoding);
    const reason = `there is no encoding ${quote(encoding)}. Try one such as utf-8, windows-1251 or shift_jis.`;
    throw new CorporaError("bad-encoding", { file: file.name }, reason);
  }
  // Plain letters tell the detector nothing, so its sample begins where they end.
  const sample: Buffer[] = [];
  for await (const chunk of file.chunks()) {
    if ((sample.length > 0 || !isAscii(chunk) || chunk.includes(0)) && sample.push(chunk) > 1)
      break;
  }
  if (sample.length === 0) return "utf-8";
  const { detect } = await import("jschardet");
  const found = detect(Buffer.concat(sample), { detectEncodings: ENCODINGS }).encoding ?? "utf-8";
  if (/1252/.test(found)) {
    const message = `it was read as Windows-1252. If letters look wrong, name its encoding with ${option("encoding")}.`;
    onWarning?.(placed({ file: file.name }, message));
  }
  return found.replace(/-sig$/i, "");
}

function count(within: string | Buffer, part: string): number {
  let found = 0;
  for (let at = within.indexOf(part); at >= 0; at = within.indexOf(part, at + 1)) found++;
  return found;
}
