import { readFile, stat } from "node:fs/promises";
import {
  dimensionName,
  findColumn,
  headerName,
  type LabelLine,
  openTable,
  readLabelFile,
  readResponses,
  readSemEval,
  type SemEvalAnswer,
  type Source,
  type Table,
  type TutorResponse,
} from "@chalkmark/corpora";
import { fileError } from "@chalkmark/internal/node";
import { canonicalSraLabel } from "@chalkmark/metrics-sra";
import type { SharedOptions } from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";
import { UsageError } from "../shell/usage-error.ts";
import { LabelsError, someOf } from "./errors.ts";
import { copyNumberer, plainLabel, readLabelTable } from "./read-table.ts";
import { KNOWN_HEADERS, type NamedColumns, ROLES, type Side } from "./roles.ts";
import { testSetName } from "./test-sets.ts";
import type { LabelFile, LabelRow, Warn } from "./types.ts";

/** The flags that say how files of labels are read. */
export interface ReadFlags extends Pick<SharedOptions, "column" | "sheet" | "way"> {
  dimension?: string;
}

interface Reading extends ReadFlags {
  named: NamedColumns;
  /** Every table opened so far. */
  tables: Table[];
  onWarning: Warn;
}

/** Several passes over the same files would otherwise repeat their warnings. */
export function warnOnce(terminal: Terminal): Warn {
  const said = new Set<string>();
  return (message: string) => {
    if (!said.has(message)) terminal.warn(message);
    said.add(message);
  };
}

/** Reads gold labels and predictions from any of the formats that hold them. */
export async function readFiles(
  goldPath: string,
  runPaths: readonly string[],
  flags: ReadFlags,
  onWarning: Warn,
): Promise<{ gold: LabelFile; runs: LabelFile[] }> {
  const reading: Reading = { ...flags, named: namedColumns(flags), tables: [], onWarning };
  const gold = await readSide(goldPath, "gold", reading);
  const runs: LabelFile[] = [];
  for (const path of runPaths) runs.push(await readSide(path, "predicted", reading));
  checkFlagsWereUsed(reading);
  return { gold, runs };
}

function namedColumns({ column = new Map() }: ReadFlags): NamedColumns {
  return new Map(
    [...column].map(([given, headers]) => {
      const role = ROLES.find((known) => headerName(known) === headerName(given));
      if (role) return [role, headers];
      throw new UsageError(`--column has no role "${given}" here, only ${ROLES.join(", ")}.`);
    }),
  );
}

function checkFlagsWereUsed({ named, sheet, tables }: Reading): void {
  for (const header of [...named.values()].flat()) {
    if (tables.some((table) => findColumn(table, [header]) !== undefined)) continue;
    throw new UsageError(`--column names ${someOf([header])}, and no table has that header.`);
  }
  if (sheet !== undefined && !tables.some(({ format }) => format === "xlsx")) {
    throw new UsageError("--sheet needs an XLSX file, and none of the files is one.");
  }
}

async function readSide(path: string, side: Side, reading: Reading): Promise<LabelFile> {
  const file = await readAnyFormat(path, side, reading);
  if (file.rows.length === 0) throw new LabelsError("empty", path, "it has no rows of labels.");
  if (reading.dimension === undefined) return file;
  const dimension = dimensionName(reading.dimension);
  const rows = file.rows.map((row) => ({ ...row, dimension: row.dimension ?? dimension }));
  const chosen = rows.filter((row) => row.dimension === dimension);
  if (chosen.length > 0) return { ...file, rows: chosen };
  const found = someOf(rows.map((row) => row.dimension));
  throw new LabelsError("no-dimension", path, `it has no labels for ${dimension}, only ${found}.`);
}

async function readAnyFormat(path: string, side: Side, reading: Reading): Promise<LabelFile> {
  const { named, onWarning, way } = reading;
  const fileOf = (rows: LabelRow[]): LabelFile => ({ name: path, rows, classes: [] });
  const refuse = (error: unknown): never => {
    throw fileError("read", path, error);
  };
  const stats = await stat(path).catch(refuse);
  if (stats.isDirectory() || /\.(xml|zip)(\.gz)?$/i.test(path)) {
    return fileOf((await readSemEval(path, { onWarning, way })).map(answerRow));
  }
  // A pipe can be read only once, and its format is not known until it has been.
  const source: Source = stats.isFile()
    ? path
    : { name: path, bytes: await readFile(path).catch(refuse) };
  const sheet = /\.xls[xm]$/i.test(path) ? reading.sheet : undefined;
  const headers = [...KNOWN_HEADERS, ...[...named.values()].flat()];
  const table = await openTable(source, { headers, sheet, onWarning });
  reading.tables.push(table);
  if (isMrBench(table)) {
    return fileOf(responseRows((await readResponses(source, { onWarning })).responses, side));
  }
  if (isOrganisers(table, side))
    return fileOf((await readLabelFile(source, { onWarning })).map(answerRow));
  return readLabelTable(table, side, named);
}

function isMrBench({ columns }: Table): boolean {
  return columns.includes("tutor_responses") || columns.includes("anno_llm_responses");
}

/** Their gold file, whose modules tell the corpus; or theirs with spaces for tabs, or no header. */
function isOrganisers({ columns, format }: Table, side: Side): boolean {
  if (format !== "tsv" && columns.length > 1) return false;
  const header = headerName(columns.join());
  if (side === "gold" && header === "idqidtestsetmodulecountaccuracy") return true;
  const words = columns.join(" ").trim().split(/\s+/);
  const isHeaderless = canonicalSraLabel(words[words.length - 1]) !== undefined;
  return (
    words.length > 1 && (isHeaderless || (columns.length === 1 && headerName(words[0]) === "id"))
  );
}

function answerRow(answer: Omit<LabelLine, "label"> & Partial<SemEvalAnswer>): LabelRow {
  const set = [answer.corpus, answer.split].filter(Boolean).join(" ");
  return {
    id: answer.id,
    label: plainLabel(answer.label ?? ""),
    testSet: set ? testSetName(set) : undefined,
    group: answer.questionId,
    context: answer.question,
    text: answer.answer,
  };
}

/** A row for each response and dimension. In gold, a response's key is also its tutor's identity. */
function responseRows(responses: readonly TutorResponse[], side: Side): LabelRow[] {
  const annotated = new Set(responses.flatMap(({ labels }) => [...labels.keys()]));
  const numbered = copyNumberer();
  const keyIsLabel = side === "gold" && !annotated.has("identity");
  return [...annotated, ...(keyIsLabel ? ["identity"] : [])].flatMap((dimension) =>
    responses.map(({ dialogueId, tutor, response, labels }) => ({
      id: numbered(`${dialogueId}/${tutor}`, dimension),
      label:
        keyIsLabel && dimension === "identity" ? tutor : plainLabel(labels.get(dimension) ?? ""),
      dimension,
      group: dialogueId,
      text: response,
    })),
  );
}
