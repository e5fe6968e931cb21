/*
 * Small edits to the text of a workbook's XML. A parser and a serialiser would rewrite the whole
 * part, whereas these leave every other character as it was. The text has been parsed before, so
 * it is well formed. An element may have a namespace prefix.
 */

const ATTRIBUTES: string = String.raw`(?:\s+[\w:.-]+\s*=\s*(?:"[^"]*"|'[^']*'))*\s*`;

/** Matches each element of a name that does not nest. Groups: prefix, attributes, content. */
export function elements(name: string): RegExp {
  return new RegExp(`<(\\w+:|)${name}(${ATTRIBUTES})(?:/>|>(.*?)</\\1${name}\\s*>)`, "gs");
}

/** An element, taken apart. Its content is still markup. */
export interface Markup {
  prefix: string;
  attributes: string;
  content: string;
}

/** Replaces each element of a name with the markup that `change` makes of it. */
export function replaceElements(
  xml: string,
  name: string,
  change: (element: Markup, whole: string) => string,
): string {
  return xml.replace(elements(name), (whole, prefix, attributes, content = "") =>
    change({ prefix, attributes, content }, whole),
  );
}

export function markup(name: string, { prefix, attributes, content }: Markup): string {
  const start = `<${prefix}${name}${attributes}`;
  return content === "" ? `${start}/>` : `${start}>${content}</${prefix}${name}>`;
}

/** An attribute's value as it is written, in the first tag that has it. */
export function attribute(tag: string, name: string): string | undefined {
  return attributePattern(name).exec(tag)?.[2];
}

/** Sets an attribute, or with no value removes it. */
export function withAttribute(attributes: string, name: string, value?: string | number): string {
  const others = attributes.replace(attributePattern(name), "").trimEnd();
  return value === undefined ? others : `${others} ${name}="${escapeXml(String(value))}"`;
}

export function escapeXml(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

const PATTERNS: Map<string, RegExp> = new Map();

function attributePattern(name: string): RegExp {
  const pattern = PATTERNS.get(name) ?? new RegExp(`\\s${name}\\s*=\\s*(["'])(.*?)\\1`, "s");
  PATTERNS.set(name, pattern);
  return pattern;
}
