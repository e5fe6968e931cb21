import { isChalkmarkError, messageOf } from "@chalkmark/internal";
import { CorporaError } from "../errors.ts";
import { LIMITS, tooDeep } from "../limits.ts";
import { pacer } from "./pace.ts";

const CHUNK_LENGTH: number = 2 ** 16;

/** An element, with its namespace prefix removed and its entities decoded. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlNode[];
}

export type XmlNode = XmlElement | string;

/** Takes each finished element of a name out of the tree, so that a long list is never held. */
export interface XmlDrain {
  name: string;
  take(element: XmlElement): void;
}

/** Parses a document. Declared entities are never expanded, and nothing outside it is read. */
export async function parseXml(
  text: string,
  file: string,
  { drain, signal }: { drain?: XmlDrain; signal?: AbortSignal } = {},
): Promise<XmlNode[]> {
  const { SaxesParser } = await import("saxes");
  const { decodeHTMLStrict } = await import("entities/decode");
  const parser = new SaxesParser();
  // HTML's entities, such as `&nbsp;`, turn up in XML written by hand.
  const get = (_: object, name: string): string | undefined => {
    const text = decodeHTMLStrict(`&${name};`);
    return text === `&${name};` ? undefined : text;
  };
  parser.ENTITIES = new Proxy({}, { get });
  const open: XmlElement[] = [{ name: "", attributes: {}, children: [] }];
  const append = (node: XmlNode): void => void open[open.length - 1].children.push(node);
  parser.on("text", append);
  parser.on("cdata", append);
  parser.on("opentag", ({ name, attributes }) => {
    if (open.length > LIMITS.nesting) throw tooDeep({ file });
    open.push({ name: name.slice(name.indexOf(":") + 1), attributes, children: [] });
  });
  parser.on("closetag", () => {
    const element = open.pop() as XmlElement;
    if (element.name === drain?.name) drain.take(element);
    else append(element);
  });
  const pace = pacer(signal);
  try {
    for (let at = text.search(/\S|$/); at < text.length; at += CHUNK_LENGTH) {
      parser.write(text.slice(at, at + CHUNK_LENGTH));
      await pace();
    }
    parser.close();
  } catch (cause) {
    if (isChalkmarkError(cause) || signal?.aborted) throw cause;
    const fault = messageOf(cause).replace(/^\d+:\d+: |\.$/g, "");
    const advice = /entity/.test(fault) ? ' Write "&" as "&amp;".' : "";
    const reason = `this is not valid XML (${fault.slice(0, 200)}).${advice}`;
    throw new CorporaError("bad-xml", { file, place: `line ${parser.line}` }, reason, { cause });
  }
  return open[0].children;
}

/** The elements of a name among some nodes and their descendants, outermost only. */
export function findAll(nodes: readonly XmlNode[], name: string): XmlElement[] {
  const found: XmlElement[] = [];
  const visit = (node: XmlNode): void => {
    if (typeof node === "string") return;
    if (node.name === name) found.push(node);
    else node.children.forEach(visit);
  };
  nodes.forEach(visit);
  return found;
}

export function textOf(node: XmlNode): string {
  return typeof node === "string" ? node : node.children.map(textOf).join("");
}

/** An element's own children of a name. */
export function childrenOf({ children }: XmlElement, name: string): XmlElement[] {
  return children.filter(
    (child): child is XmlElement => typeof child !== "string" && child.name === name,
  );
}

/** The text of an element's own children of a name. */
export function childText(element: XmlElement, name: string): string {
  return childrenOf(element, name).map(textOf).join("");
}
