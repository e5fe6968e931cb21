import { messageOf } from "@chalkmark/internal";
import { CorporaError } from "../errors.ts";
import { LIMITS, tooDeep } from "../limits.ts";

/** An element, with namespace prefixes removed and entities decoded. */
export interface XmlElement {
  name: string;
  attributes: Map<string, string>;
  children: (XmlElement | string)[];
}

/** One node of fast-xml-parser's ordered output: `{ tag: children, ":@": attributes }`. */
type ParsedNode = Record<string, unknown>;

/** The top-level elements of a document. Custom entities are refused, so nothing can expand. */
export async function parseXml(text: string, file: string): Promise<XmlElement[]> {
  const { XMLParser, XMLValidator } = await import("fast-xml-parser");
  if (/<!ENTITY/i.test(text)) {
    throw new CorporaError("bad-xml", { file }, "it declares entities. Write their text in place.");
  }
  const source = text.trimStart();
  const verdict = XMLValidator.validate(source);
  if (verdict !== true) {
    const { line, msg } = verdict.err;
    const reason = `this is not valid XML (${msg.replace(/\s+/g, " ").slice(0, 200)}).`;
    throw new CorporaError("bad-xml", { file, place: `line ${line}` }, reason);
  }
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: "",
    ignoreDeclaration: true,
    ignorePiTags: true,
    removeNSPrefix: true,
    parseTagValue: false,
    trimValues: false,
    htmlEntities: true,
    maxNestedTags: LIMITS.nesting,
  });
  try {
    return toChildren(parser.parse(source)).filter((child) => typeof child !== "string");
  } catch (cause) {
    if (/nested/i.test(messageOf(cause))) throw tooDeep({ file });
    const reason = `this is not valid XML (${messageOf(cause).slice(0, 200)}).`;
    throw new CorporaError("bad-xml", { file }, reason, { cause });
  }
}

/** The elements of a name among some nodes and their descendants, outermost only. */
export function findAll(nodes: readonly (XmlElement | string)[], name: string): XmlElement[] {
  return nodes.flatMap((node) => {
    if (typeof node === "string") return [];
    return node.name === name ? [node] : findAll(node.children, name);
  });
}

export function textOf(node: XmlElement | string): string {
  return typeof node === "string" ? node : node.children.map(textOf).join("");
}

function toChildren(nodes: ParsedNode[]): (XmlElement | string)[] {
  return nodes.map((node) => {
    if ("#text" in node) return String(node["#text"]);
    const name = Object.keys(node).find((key) => key !== ":@") ?? "";
    const attributes = new Map(Object.entries((node[":@"] ?? {}) as Record<string, string>));
    return { name, attributes, children: toChildren((node[name] ?? []) as ParsedNode[]) };
  });
}
