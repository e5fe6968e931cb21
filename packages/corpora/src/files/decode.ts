import { isUtf8 } from "node:buffer";
import { CorporaError, placed } from "../errors.ts";
import type { InputFile, ReadOptions } from "./source.ts";

/** A well-formed multi-byte UTF-8 sequence, or else one high byte, in text read as Latin-1. */
const HIGH_BYTES: RegExp =
  /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;

/** Decodes the next chunk of a file, or what is left over when there is none. */
type Decoder = (chunk?: Buffer) => string;

/** The text of a file, piece by piece: UTF-8, UTF-16 or Windows-1252, without a byte-order mark. */
export async function* textChunks(file: InputFile, options: ReadOptions): AsyncGenerator<string> {
  const decode = decoderFor(file, options);
  let atStart = true;
  for await (const chunk of file.chunks()) {
    options.signal?.throwIfAborted();
    const text = decode(chunk);
    yield atStart ? text.replace(/^\ufeff+/, "") : text;
    atStart = false;
  }
  yield decode();
}

/** The whole text of a file, within the size limit. */
export async function readText(file: InputFile, options: ReadOptions): Promise<string> {
  const decode = decoderFor(file, options);
  return (decode(await file.bytes()) + decode()).replace(/^\ufeff+/, "");
}

/** The start of a file's text, for telling formats apart. */
export function headText(file: InputFile): string {
  return decoderFor(file, {})(file.head).replace(/^\ufeff+/, "");
}

function decoderFor(file: InputFile, { onWarning }: ReadOptions): Decoder {
  const wide = utf16Order(file.head);
  if (wide) {
    const decoder = new TextDecoder(wide, { fatal: true });
    return (chunk?: Buffer): string => {
      try {
        return decoder.decode(chunk, { stream: chunk !== undefined });
      } catch (cause) {
        const reason = "its UTF-16 text is damaged or cut short. Save it again, as UTF-8.";
        throw new CorporaError("bad-encoding", { file: file.name }, reason, { cause });
      }
    };
  }
  let held: Buffer = Buffer.alloc(0);
  let warned = false;
  return (chunk?: Buffer): string => {
    const bytes =
      held.length === 0 && chunk ? chunk : Buffer.concat(chunk ? [held, chunk] : [held]);
    const whole = bytes.subarray(0, chunk ? lastBoundary(bytes) : bytes.length);
    held = bytes.subarray(whole.length);
    if (isUtf8(whole)) return whole.toString("utf8");
    const advice = "If letters look wrong, save it as UTF-8.";
    const message = `it is not UTF-8, so it was read as Windows-1252. ${advice}`;
    if (!warned) onWarning?.(placed({ file: file.name }, message));
    warned = true;
    return decodeLegacy(whole);
  };
}

/** Knows UTF-16 by its byte-order mark, or by the zero in every other byte of Latin text. */
function utf16Order(head: Buffer): "utf-16le" | "utf-16be" | undefined {
  if (head[0] === 0xff && head[1] === 0xfe) return "utf-16le";
  if (head[0] === 0xfe && head[1] === 0xff) return "utf-16be";
  const sample = head.subarray(0, 512);
  const zeros = [0, 0];
  for (const [index, byte] of sample.entries()) if (byte === 0) zeros[index % 2]++;
  const [even, odd] = zeros;
  if (odd > sample.length / 4 && even < odd / 8) return "utf-16le";
  if (even > sample.length / 4 && odd < even / 8) return "utf-16be";
  return undefined;
}

/** Where to cut so that no UTF-8 sequence is split between two chunks. */
function lastBoundary(bytes: Buffer): number {
  for (let at = bytes.length - 1; at >= Math.max(0, bytes.length - 3) && bytes[at] >= 0x80; at--) {
    if (bytes[at] >= 0xc0) return at;
  }
  return bytes.length;
}

/** Windows-1252, except that UTF-8 is kept where it prevails, as in two exports pasted together. */
function decodeLegacy(bytes: Buffer): string {
  const decoder = new TextDecoder("windows-1252");
  // Without `stream`, some releases of Node read Windows-1252 as Latin-1 and lose curly quotes.
  const windows = (part: Buffer): string => decoder.decode(part, { stream: true });
  const latin = bytes.toString("latin1");
  let balance = 0;
  for (const [found] of latin.matchAll(HIGH_BYTES)) balance += found.length > 1 ? found.length : -1;
  if (balance <= 0) return windows(bytes);
  return latin.replace(HIGH_BYTES, (found) => {
    const part = Buffer.from(found, "latin1");
    return isUtf8(part) ? part.toString("utf8") : windows(part);
  });
}
