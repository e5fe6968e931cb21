import { posix } from "node:path";
import { CorporaError } from "../../errors.ts";
import type { InputFile } from "../../files/source.ts";
import {
  findAll,
  parseXml,
  type XmlDrain,
  type XmlElement,
  type XmlNode,
} from "../../files/xml.ts";
import { unzip } from "../../files/zip.ts";
import { unescapeText } from "./escapes.ts";
import { type NumberReader, numberReader } from "./numbers.ts";
import { Parts } from "./parts.ts";
import { type RichText, richText, struckStyles } from "./rich-text.ts";

export interface Sheet {
  name: string;
  hidden: boolean;
  /** Where its XML lies in the zip. */
  path: string;
}

/** The parts of an XLSX file that give its cells their meaning (ECMA-376, part 1, section 18). */
export interface Workbook {
  file: string;
  /** Where its main part lies in the zip. */
  path: string;
  /** Whether it has only the parts that `writeTable` writes. Spreadsheet programs add others. */
  isPlain: boolean;
  sheets: Sheet[];
  strings: RichText[];
  /** By style, whether a cell's words are struck out. */
  struck: boolean[];
  readNumber: NumberReader;
  parsePart(path: string, drain?: XmlDrain): Promise<XmlNode[]>;
  linksOf(path: string): Promise<Link[]>;
}

interface Link {
  id?: string;
  /** Such as `worksheet` or `table`. */
  type: string;
  path: string;
}

const PLAIN_PART: RegExp =
  /^\[content_types|\.rels$|^xl\/(workbook|styles|sharedstrings|worksheets\/\w+)\.xml$/;

export async function openWorkbook(file: InputFile, signal?: AbortSignal): Promise<Workbook> {
  const parts = new Parts(file.name, await unzip(file, (name) => /\.(xml|rels)$/i.test(name)));
  const parsePart = async (path: string | undefined, drain?: XmlDrain): Promise<XmlNode[]> => {
    if (path === undefined || !parts.has(path)) return [];
    return parseXml(await parts.text(path, signal), `${file.name}/${path}`, { drain, signal });
  };
  const main = [...parts.entries.keys()].find((path) => /^(xl\/)?workbook\d*\.xml$/i.test(path));
  if (!main) {
    const kind = parts.has("content.xml")
      ? "an OpenDocument (ODS) file"
      : parts.has("word/document.xml")
        ? "a Word document"
        : "another program's document, or a zip";
    const reason = `it is ${kind}, not an XLSX workbook. Save the table as XLSX or CSV.`;
    throw new CorporaError("wrong-format", { file: file.name }, reason);
  }
  const linksOf = async (path: string): Promise<Link[]> =>
    findAll(await parsePart(linksPath(path)), "Relationship").map(({ attributes }) => ({
      id: attributes.Id,
      type: posix.basename(attributes.Type ?? ""),
      path: posix
        .resolve("/", posix.dirname(path), attributes.Target?.replaceAll("\\", "/") ?? "")
        .slice(1),
    }));
  const links = await linksOf(main);
  const pathOf = (type: string): string | undefined => links.find((l) => l.type === type)?.path;
  const book = await parsePart(main);
  const sheets = findAll(book, "sheet").flatMap(({ attributes }) => {
    const id = Object.entries(attributes).find(([name]) => name.endsWith(":id"))?.[1];
    const link = links.find((found) => found.id === id && found.type === "worksheet");
    const hidden = /hidden/i.test(attributes.state ?? "");
    return link ? [{ name: unescapeText(attributes.name ?? ""), hidden, path: link.path }] : [];
  });
  const strings: RichText[] = [];
  await parsePart(pathOf("sharedStrings"), {
    name: "si",
    take: (item: XmlElement): void => void strings.push(richText(item)),
  });
  const from1904 = /^(1|true)$/.test(findAll(book, "workbookPr")[0]?.attributes.date1904 ?? "");
  const styles = await parsePart(pathOf("styles"));
  const [readNumber, struck] = [numberReader(styles, from1904), struckStyles(styles)];
  const isPlain = [...parts.entries.keys()].every((path) => PLAIN_PART.test(path));
  return {
    file: file.name,
    path: main,
    isPlain,
    sheets,
    strings,
    struck,
    readNumber,
    parsePart,
    linksOf,
  };
}

/** The part that lists another part's links. */
export function linksPath(path: string): string {
  return posix.join(posix.dirname(path), "_rels", `${posix.basename(path)}.rels`);
}
