import { messageOf } from "@chalkmark/internal";
import { CorporaError, type Place, quote } from "../errors.ts";
import { LIMITS, tooDeep } from "../limits.ts";

/**
 * `JSON.parse` that loses nothing: a repeated key is an error, and a number whose digits would
 * change (`1.10`, a 19-digit id) becomes text. Python's `NaN` is null; a trailing comma is allowed.
 */
export function parseJson(text: string, file: string, firstLine: number = 1): unknown {
  const at = (position: number): Place => {
    let line = firstLine;
    for (let end = text.indexOf("\n"); end >= 0 && end < position; line++) {
      end = text.indexOf("\n", end + 1);
    }
    return { file, place: `line ${line}` };
  };
  const mended = screen(text, at);
  try {
    return JSON.parse(mended);
  } catch (cause) {
    const message = messageOf(cause);
    const position = /at position (\d+)/.exec(message)?.[1];
    const where = position || !text.includes("\n") ? at(Number(position ?? 0)) : { file };
    const reason = message.replace(/ (in JSON )?at position.*/s, "").replace(/\s+/g, " ");
    throw new CorporaError("bad-json", where, `this is not valid JSON (${reason}).`, { cause });
  }
}

/** What a text holds if it is strict JSON, for a cell that may well be something else. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Checks nesting and keys, and rewrites the tokens that `JSON.parse` would change or refuse. */
function screen(text: string, at: (position: number) => Place): string {
  const tokens = /["{}[\]:]|,(?=\s{0,200}[}\]])|-?\d[\d.eE+-]*|NaN/g;
  const openKeys: (Set<string> | undefined)[] = [];
  let [mended, copied, stringStart, stringEnd] = ["", 0, 0, 0];
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const [token] = match;
    if (token === '"') {
      stringStart = match.index + 1;
      stringEnd = closingQuote(text, stringStart);
      tokens.lastIndex = stringEnd + 1;
    } else if (token === "{" || token === "[") {
      openKeys.push(token === "{" ? new Set() : undefined);
      if (openKeys.length > LIMITS.nesting) throw tooDeep(at(match.index));
    } else if (token === "}" || token === "]") {
      openKeys.pop();
    } else if (token === ":") {
      const key = text.slice(stringStart, stringEnd);
      const keys = openKeys.at(-1);
      if (keys?.has(key)) {
        const reason = `the key ${quote(key)} occurs twice in one object. Rename or remove one.`;
        throw new CorporaError("bad-json", at(match.index), reason);
      }
      keys?.add(key);
    } else if (token === "," || token === "NaN" || losesDigits(token)) {
      const replacement = token === "," ? " " : token === "NaN" ? "null" : `"${token}"`;
      mended += text.slice(copied, match.index) + replacement;
      copied = tokens.lastIndex;
    }
  }
  return mended + text.slice(copied);
}

function closingQuote(text: string, from: number): number {
  for (let end = text.indexOf('"', from); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return text.length;
}

function losesDigits(number: string): boolean {
  if (/^-?\d+$/.test(number)) return String(Number(number)) !== number;
  return /^\d+\.\d*0$/.test(number) && !Number.isInteger(Number(number));
}

/** Cuts apart objects that follow one another, as `jq` prints them. */
export function splitDocuments(text: string): { text: string; line: number }[] {
  if (!/^\s*\{/.test(text)) return [{ text, line: 1 }];
  let next = 1;
  return text.split(/(?<=\}\r?\n)(?=\{)/).map((part, index, parts) => {
    const line = next;
    if (index + 1 < parts.length) next += part.split("\n").length - 1;
    return { text: part, line };
  });
}
