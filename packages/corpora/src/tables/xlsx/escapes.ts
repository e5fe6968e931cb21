/** XLSX writes a character that XML cannot hold as `_x000B_`, and a literal `_x` as `_x005F_x`. */
const NEEDS_ESCAPE: RegExp = /_(?=x[\da-fA-F]{4})|(?![\t\n])[\p{Cc}\p{Cs}\ufffd-\uffff]/gu;

export function escapeText(text: string): string {
  return text.replace(NEEDS_ESCAPE, (character) => {
    return `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
  });
}

export function unescapeText(text: string): string {
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => {
    return String.fromCharCode(Number.parseInt(code, 16));
  });
}
