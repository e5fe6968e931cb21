import { readFile, stat } from "node:fs/promises";
import {
  dimensionName,
  findColumn,
  headerName,
  openTable,
  RESPONSE_KEYS,
  readLabelFile,
  readResponses,
  readSemEval,
  type SemEvalAnswer,
  type Source,
  type Table,
} from "@chalkmark/corpora";
import { listOf, option } from "@chalkmark/internal";
import { fileError } from "@chalkmark/internal/node";
import { canonicalSraLabel } from "@chalkmark/metrics-sra";
import { badOption, ScoringError } from "../errors.ts";
import type { Settings } from "../options.ts";
import { LabelFile } from "./label-file.ts";
import { type LabelNamer, labelNamer, numberIn } from "./label-names.ts";
import { Numbering } from "./packed.ts";
import { answerSource, responseFields, responseSource } from "./read-corpora.ts";
import { tableSource } from "./read-table.ts";
import { KNOWN_HEADERS, type NamedColumns, ROLES } from "./roles.ts";
import { refuseMisspelt } from "./slips.ts";
import type { LabelRow, LabelSource, Side } from "./types.ts";

/** Gold and some runs, ready to be matched. */
export interface LabelFiles {
  gold: LabelFile;
  runs: LabelFile[];
  /** Gold's answers with their references, where it is XML. */
  answers?: SemEvalAnswer[];
}

interface ReadState {
  settings: Settings;
  named: NamedColumns;
  labelOf: LabelNamer;
  /** The path that is both gold and a run, if one is. */
  twice?: string;
  /** The headers of `columns` that no file has had so far, and `SHEET` until a file takes it. */
  unused: Set<string | symbol>;
}

const SHEET: symbol = Symbol("sheet");

/** Reads gold labels and predictions from any of the formats that hold them. */
export async function readFiles(
  goldPath: string,
  runPaths: readonly string[],
  settings: Settings,
): Promise<LabelFiles> {
  const named = namedColumns(settings);
  const state: ReadState = {
    settings,
    named,
    labelOf: labelNamer(settings.labels),
    twice: runPaths.find((path) => path === goldPath),
    unused: new Set([
      ...[...named.values()].flat(),
      ...(settings.sheet === undefined ? [] : [SHEET]),
    ]),
  };
  const { answers, ...source } = await openSource(goldPath, "gold", state);
  const sources: LabelSource[] = [source];
  for (const path of runPaths) sources.push(await openSource(path, "predicted", state));
  for (const unused of state.unused) {
    if (unused === SHEET)
      throw badOption(`None of the files is an XLSX file, so leave out ${option("sheet")}.`);
    throw badOption(
      `In ${option("columns")}, ${listOf([unused])} is named, and no table has that header.`,
    );
  }
  const numbering = new Numbering();
  const meant = [...settings.labels.values()].map(state.labelOf);
  const files: LabelFile[] = [];
  for (const one of sources) {
    const file = await LabelFile.read(narrowed(one, settings), numbering);
    if (file.length === 0) throw new ScoringError("empty", file.name, "it has no rows of labels.");
    await refuseMisspelt(file, [...meant, ...(files[0]?.labels.others ?? [])]);
    files.push(file);
  }
  return { gold: files[0], runs: files.slice(1), answers };
}

function namedColumns({ columns }: Settings): NamedColumns {
  return new Map(
    [...columns].map(([given, headers]) => {
      const role = ROLES.find((known) => headerName(known) === headerName(given));
      if (role) return [role, [headers].flat()];
      throw badOption(
        `There is no role "${given}" in ${option("columns")} here, only ${ROLES.join(", ")}.`,
      );
    }),
  );
}

/** Keeps the rows of `dimension`, and drops expected marks that `labels` has made stale. */
function narrowed(source: LabelSource, { dimension: given, labels }: Settings): LabelSource {
  const isRescaled = [...labels.keys()].some((code) => !Number.isNaN(numberIn(code)));
  if (given === undefined && !isRescaled) return source;
  const dimension = given && dimensionName(given);
  async function* rows(): AsyncGenerator<LabelRow> {
    const found = new Set<string | undefined>();
    for await (const row of source.rows()) {
      row.dimension ??= dimension;
      found.add(row.dimension);
      if (isRescaled) row.expected = undefined;
      if (!dimension || row.dimension === dimension) yield row;
    }
    if (!dimension || found.size === 0 || found.has(dimension)) return;
    const reason = `it has no labels for ${dimension}, only ${listOf(found as Set<string>)}.`;
    throw new ScoringError("no-dimension", source.name, reason);
  }
  return { ...source, rows };
}

async function openSource(
  path: string,
  side: Side,
  { settings, named, labelOf, twice, unused }: ReadState,
): Promise<LabelSource & Pick<LabelFiles, "answers">> {
  const { warn, reading: options } = settings;
  const refuse = (error: unknown): never => {
    throw fileError("read", path, error);
  };
  const stats = await stat(path).catch(refuse);
  if (stats.isDirectory() || /\.(xml|zip)(\.gz)?$/i.test(path)) {
    const answers = await readSemEval(path, { ...options, way: settings.way });
    return { ...answerSource(path, answers, labelOf), answers };
  }
  // A pipe can be read only once, and its format is not known until it has been.
  const source: Source = stats.isFile()
    ? path
    : { name: path, bytes: await readFile(path).catch(refuse) };
  const sheet = /\.xls[xm]$/i.test(path) ? settings.sheet : undefined;
  const wanted = [...named.values()].flat();
  const table = await openTable(source, {
    ...options,
    sheet,
    headers: [...KNOWN_HEADERS, ...wanted],
  });
  if (table.format === "xlsx") unused.delete(SHEET);
  if (RESPONSE_KEYS.some((key) => table.columns.includes(key))) {
    const { responses, mrbench } = await readResponses(source, options);
    const fields = (mrbench?.dialogues ?? []).flatMap(responseFields);
    const field = named
      .get(side === "gold" ? "label" : "predicted")
      ?.find((header) => fields.some((own) => own.has(header)));
    if (field !== undefined) unused.delete(field);
    return responseSource(path, responses, { side, fields, field }, labelOf);
  }
  const found = wanted.filter((header) => findColumn(table, [header]) !== undefined);
  for (const header of found) unused.delete(header);
  if (!found.some((header) => header.startsWith("#")) && isOrganisers(table, side)) {
    return answerSource(path, await readLabelFile(source, options), labelOf);
  }
  return tableSource(table, side, { named, labelOf, warn, isBothSides: path === twice });
}

/** Their gold file, whose modules tell the corpus; or theirs with spaces for tabs, or no header. */
function isOrganisers({ columns, format }: Table, side: Side): boolean {
  if (format !== "tsv" && columns.length > 1) return false;
  if (side === "gold" && headerName(columns.join()) === "idqidtestsetmodulecountaccuracy")
    return true;
  const words = columns.join(" ").trim().split(/\s+/);
  const isHeaderless = canonicalSraLabel(words[words.length - 1]) !== undefined;
  return (
    words.length > 1 && (isHeaderless || (columns.length === 1 && headerName(words[0]) === "id"))
  );
}
