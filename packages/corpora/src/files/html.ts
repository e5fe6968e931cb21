import type { DomNode, FormatCallback, RecursiveCallback } from "html-to-text";
import { cleanText } from "../text.ts";

const NAMES: string =
  "a|b|i|u|s|p|br|hr|em|strong|span|div|font|sub|sup|del|ins|strike|mark|small|big|code|pre|" +
  "blockquote|ul|ol|li|h[1-6]|img|table|thead|tbody|tr|td|th|colgroup|col|caption|figure|" +
  "figcaption|center|html|head|meta|link|body|style|script|o:p|math|m[ino]|mrow|semantics";
const ATTRIBUTES: string = String.raw`(?:\s+[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s<>"']+))*`;
/** What follows the `<` of a tag. `a<b and c>d` is none, since "and" has no value. */
const TAG: string = String.raw`\/?(?:${NAMES})${ATTRIBUTES}\s*\/?>`;
const ANY_TAG: RegExp = new RegExp(`<${TAG}`, "i");
const STRAY: RegExp = new RegExp(`<(?!${TAG}|!--)`, "gi");
/** An opening tag alone, as in `List<B>`, proves nothing. */
const SURE_TAG: RegExp = new RegExp(
  String.raw`<\/(?:${NAMES})>|<(?:br|hr)\s*\/?>|<img\s|^<p>`,
  "i",
);
const ENTITY: RegExp = /&(?:#\d{2,6}|#x[\da-f]{2,5}|[a-z]{2,8}\d{0,2});/i;
const ABOUT_MARKUP: RegExp = /\b(x?html5?|xml|markup|(which|what) tags?)\b/i;

type BlockTextBuilder = Parameters<FormatCallback>[2];

let converter: Promise<(html: string) => string> | undefined;

/** Whether a text was written by a rich-text editor. `x<0` was not. */
export function isHtml(text: string): boolean {
  return (SURE_TAG.test(text) && ANY_TAG.test(text)) || ENTITY.test(text);
}

/** Whether a question asks for markup, so that tags in its answers are the answer. */
export function asksForMarkup(question: string | undefined): boolean {
  return question !== undefined && ABOUT_MARKUP.test(question);
}

/** The words that a browser would show. A power keeps its meaning: `x<sup>2</sup>` is `x^2`. */
export async function htmlText(html: string): Promise<string> {
  if (!/[<&]/.test(html)) return cleanText(html);
  converter ??= loadConverter();
  // With no tags, only entities are at stake, and line breaks are the writer's own.
  const marked = html.replace(STRAY, "&lt;");
  const text = (await converter)(ANY_TAG.test(html) ? marked : marked.replaceAll("\n", "<br>"));
  return cleanText(text).replace(/\n{2,}/g, "\n");
}

/** A text's words, if it is HTML, and otherwise the text. */
export async function plainText(text: string): Promise<string> {
  return isHtml(text) ? htmlText(text) : text;
}

async function loadConverter(): Promise<(html: string) => string> {
  const { compile } = await import("html-to-text");
  const each = (names: string, format: string): { selector: string; format: string }[] =>
    names.split(" ").map((selector) => ({ selector, format }));
  return compile({
    wordwrap: false,
    // Far deeper than any editor nests, and short of the call stack's end.
    limits: { maxDepth: 500 },
    formatters: { power, picture },
    selectors: [
      ...each("h1 h2 h3 h4 h5 h6 blockquote table tr td th ul ol li hr", "block"),
      ...each("s del strike head", "skip"),
      ...each("a", "inline"),
      ...each("sup", "power"),
      ...each("img", "picture"),
    ],
  });
}

function power(element: DomNode, walk: RecursiveCallback, builder: BlockTextBuilder): void {
  const text = (element.children.length === 1 && element.children[0].data?.trim()) || "";
  const isSimple = /^[-−+]?\w*[-+]?$/.test(text) && element.children.length <= 1;
  // "1st" is no power.
  builder.addInline(/^(st|nd|rd|th)$/.test(text) ? "" : isSimple ? "^" : "^(");
  walk(element.children, builder);
  builder.addInline(isSimple ? "" : ")");
}

/** An answer that is only a picture is not blank. */
function picture(element: DomNode, _: RecursiveCallback, builder: BlockTextBuilder): void {
  builder.addInline(element.attribs?.alt?.trim() || "[picture]");
}
