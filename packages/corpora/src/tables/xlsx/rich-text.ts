import { childrenOf, childText, findAll, type XmlElement, type XmlNode } from "../../files/xml.ts";
import { unescapeText } from "./escapes.ts";

/** A cell's text, in runs where their fonts differ. A run that does not say has the cell's font. */
export type RichText = string | { text: string; isStruck?: boolean }[];

/** A string item, without its phonetic guides. */
export function richText(item: XmlElement): RichText {
  const words = (run: XmlElement): string => unescapeText(childText(run, "t"));
  const runs = childrenOf(item, "r");
  if (runs.length === 0) return words(item);
  return [item, ...runs].map((run) => ({
    text: words(run),
    isStruck: childrenOf(run, "rPr").map(strikes)[0],
  }));
}

/** For each cell style, whether it strikes the cell's words out. */
export function struckStyles(styles: XmlNode[]): boolean[] {
  const fonts = findAll(findAll(styles, "fonts"), "font").map(strikes);
  return findAll(findAll(styles, "cellXfs"), "xf").map(
    ({ attributes }) => fonts[Number(attributes.fontId)] ?? false,
  );
}

/** The words that stand. `onStruck` is told if any were struck out. */
export function standingText(text: RichText, isCellStruck: boolean, onStruck: () => void): string {
  if (typeof text === "string" && !isCellStruck) return text;
  let standing = "";
  for (const run of typeof text === "string" ? [{ text }] : text) {
    if (!(run.isStruck ?? isCellStruck)) standing += run.text;
    else if (run.text.trim() !== "") onStruck();
  }
  return standing;
}

function strikes(font: XmlElement): boolean {
  return childrenOf(font, "strike").some(
    ({ attributes }) => !/^(0|false)$/.test(attributes.val ?? ""),
  );
}
