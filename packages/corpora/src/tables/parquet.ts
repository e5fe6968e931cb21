import { isObject, messageOf } from "@chalkmark/internal";
import { type FileMetaData, parquetMetadata, parquetReadObjects, parquetSchema } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { CorporaError } from "../errors.ts";
import { parseJson } from "../files/json.ts";
import { pacer } from "../files/pace.ts";
import type { InputFile, ReadOptions } from "../files/source.ts";
import { checkCount, checkSize } from "../limits.ts";
import type { Cell } from "./cell.ts";
import type { Table, TableRow } from "./types.ts";

/** Opens a Parquet file. Its rows are unpacked one group at a time. */
export async function openParquet(input: InputFile, { signal }: ReadOptions): Promise<Table> {
  const file = new Uint8Array(await input.bytes()).buffer;
  const checked = async <Result>(read: () => Result | Promise<Result>): Promise<Result> => {
    try {
      return await read();
    } catch (cause) {
      const reason = `this Parquet file is damaged or cut short (${messageOf(cause)}). Download it again.`;
      throw new CorporaError("damaged-file", { file: input.name }, reason, { cause });
    }
  };
  const metadata = await checked(() => parquetMetadata(file));
  const fields = await checked(() =>
    parquetSchema(metadata).children.map(({ element }) => element),
  );
  checkCount(input.name, fields.length, "columns");
  const classes = classNames(metadata, input.name);
  return {
    name: input.name,
    format: "parquet",
    columns: fields.map(({ name }) => name),
    async *rows(): AsyncGenerator<TableRow> {
      const pace = pacer(signal);
      let number = 0;
      for (const group of metadata.row_groups) {
        checkSize(input.name, Number(group.total_byte_size), "unpackedBytes");
        const range = { rowStart: number, rowEnd: number + Number(group.num_rows) };
        const read = { file, metadata, compressors, ...range };
        for (const record of await checked(() => parquetReadObjects(read))) {
          if (number % 1000 === 0) await pace();
          const cells = fields.map(({ name, type }) => {
            const cell = plain(record?.[name], type === "FLOAT");
            const names = classes.get(name);
            // The hub writes -1 for a label that is withheld.
            return names && typeof cell === "number" ? (names[cell] ?? null) : cell;
          });
          yield { number: ++number, cells };
        }
      }
    },
  };
}

/** A value as JSON could hold it. A 32-bit 0.1 is 0.1, and a 19-digit id keeps its digits. */
function plain(value: unknown, isSingle: boolean = false): Cell {
  if (typeof value === "bigint")
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === "number") {
    if (Number.isNaN(value)) return null;
    return isSingle ? Number(value.toPrecision(7)) : value;
  }
  if (value instanceof Date) return value.toJSON();
  if (Array.isArray(value)) return value.map((item) => plain(item));
  if (value instanceof Uint8Array) return Buffer.from(value).toString("base64");
  if (!isObject(value)) return value as Cell;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, plain(item)]));
}

/** The names of each column's classes, which Hugging Face's `datasets` stores as numbers. */
function classNames(
  { key_value_metadata: notes }: FileMetaData,
  file: string,
): Map<string, string[]> {
  const text = notes?.find(({ key }) => key === "huggingface")?.value;
  const json = text ? parseJson(text, file) : undefined;
  const features = isObject(json) && isObject(json.info) ? json.info.features : undefined;
  return new Map(
    Object.entries(features ?? {}).flatMap(([column, feature]) =>
      isObject(feature) && feature._type === "ClassLabel" && Array.isArray(feature.names)
        ? [[column, feature.names.map(String)]]
        : [],
    ),
  );
}
