// Control characters, which can drive a terminal, and the marks that reorder the text around them.
const UNSAFE: RegExp = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Text that a terminal can only show: control characters, bar line breaks and tabs, are spelled out. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) =>
    character === "\n" || character === "\t" ? character : spellOut(character),
  );
}

/** `printable`, on one line, and cut with an ellipsis past `limit` characters. */
export function printableLine(text: string, limit: number = Number.POSITIVE_INFINITY): string {
  const line = printable(text.replace(/\s+/g, " ").trim());
  if (line.length <= limit) return line;
  return `${line.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

function spellOut(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
