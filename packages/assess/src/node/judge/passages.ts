import type { JudgedAnswer, Passage } from "../../engine/judge.ts";

/** Bytes of a text that are read at once, which is about 900 English tokens. */
const WINDOW_BYTES = 4000;
/** Windows overlap by about a long sentence, so that no statement is read only in halves. */
const OVERLAP_BYTES = 400;

/** An answer as the judge reads it: in one passage or, if it is long, in several. Blank ones have none. */
export function answerPassages({ question = "", references, answer }: JudgedAnswer): Passage[] {
  const asked = tidy(question);
  const accepted = references.map(tidy).filter(Boolean).join("\nOr: ");
  if (accepted === "") return [];
  const context = `${asked && `Question: ${asked}\n\n`}Reference answer: ${accepted}\n\nStudent's answer:`;
  return quotedPassages(context, answer);
}

/** A person's text in quotation marks after `context`, in overlapping windows that cover all of it. */
export function quotedPassages(context: string, text: string): Passage[] {
  return windowsOf(tidy(text)).map((window) => ({ context, text: ` "${window}"` }));
}

/** Only the prompt has empty lines, so no text can pass for one of its parts. */
export function tidy(text: string): string {
  const lines = String(text)
    .normalize("NFC")
    .split(/[\r\n]+/);
  return lines
    .map((line) => line.trimEnd())
    .filter(Boolean)
    .join("\n")
    .trim();
}

function windowsOf(text: string): string[] {
  if (Buffer.byteLength(text) <= WINDOW_BYTES) return text === "" ? [] : [text];
  // A script without spaces is cut after every 40 characters.
  const words = text.match(/\s{0,40}\S{1,40}/gu) ?? [];
  const sizes = words.map((word) => Buffer.byteLength(word));
  const windows: string[] = [];
  for (let start = 0, end = 0; end < words.length; ) {
    let bytes = 0;
    for (end = start; bytes + sizes[end] <= WINDOW_BYTES; end++) bytes += sizes[end];
    windows.push(words.slice(start, end).join("").trim());
    for (start = end, bytes = 0; bytes < OVERLAP_BYTES && start > 0; start--)
      bytes += sizes[start - 1];
  }
  return windows;
}

/**
 * Reads the windows of many texts in one call, and gives each text its own results. A text has none
 * if it has no window, or if any of its windows could not be read: half a text is not a reading.
 */
export async function readWindows<Result>(
  texts: readonly Passage[][],
  read: (passages: Passage[]) => Promise<(Result | undefined)[]>,
): Promise<(Result[] | undefined)[]> {
  const results = await read(texts.flat());
  let end = 0;
  return texts.map(({ length }) => {
    end += length;
    const own = results.slice(end - length, end).filter((result) => result !== undefined);
    return length > 0 && own.length === length ? own : undefined;
  });
}
