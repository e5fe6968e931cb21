import { writeFileAtomic } from "@chalkmark/internal/node";
import { canonicalSraLabel } from "@chalkmark/metrics-sra";
import { CorporaError } from "../errors.ts";
import type { ReadOptions, Source } from "../files/source.ts";
import { type LabelNames, labelReader } from "../labels.ts";
import { checkOptions } from "../options.ts";
import { type Cell, cellText } from "../tables/cell.ts";
import { openTable } from "../tables/open.ts";
import { rowPlace } from "../tables/types.ts";
import { encodeTable } from "../tables/write.ts";
import { cleanText, fold } from "../text.ts";
import { corpusOfModule, type SemEvalCorpus, type SemEvalSplit, splitOfName } from "./layout.ts";

const GOLD: readonly string[] = ["id", "qid", "testSet", "module", "count", "accuracy"];
const SYSTEM: readonly string[] = ["ID", "Fold", "Predicted"];

/** A line of one of the organisers' gold or system files. Only gold files have the optional fields. */
export interface LabelLine {
  id: string;
  label: string;
  questionId?: string;
  module?: string;
  corpus?: SemEvalCorpus;
  split?: SemEvalSplit;
}

/**
 * Reads the organisers' gold file (`id qid testSet module count accuracy`) or system file
 * (`ID Fold [Actual] Predicted`). Under other headers, the id is first and the label last.
 *
 * @example
 * await readLabelFile("run1.txt"); // [{ id: "EM.45b.1", label: "correct" }, …]
 */
export async function readLabelFile(
  source: Source,
  options: ReadOptions & { labels?: LabelNames } = {},
): Promise<LabelLine[]> {
  checkOptions("readLabelFile", options, "labels encoding onWarning signal");
  const { labels, ...reading } = options;
  const table = await openTable(source, { ...reading, headers: [...GOLD, ...SYSTEM] });
  // Some systems' files have spaces for tabs, and so seem to have one column.
  const split = (cells: Cell[]): string[] =>
    cells.length === 1
      ? cleanText(cellText(cells[0])).split(/\s+/)
      : cells.map((cell) => cleanText(cellText(cell)));
  const header = split(table.columns);
  const names = header.map(fold);
  const idAt = Math.max(0, names.indexOf("id"));
  const labelAt = names.indexOf(names.includes("predicted") ? "predicted" : "accuracy");
  if (labelAt < 0 && /^(count|fold|actual)$/.test(names.at(-1) ?? "")) {
    const reason = 'it has no column of labels: "accuracy" in a gold file, or "Predicted".';
    throw new CorporaError("missing-column", { file: table.name }, reason);
  }
  const labelOf = labelReader(labels);
  const lineOf = (cells: string[], place: string): LabelLine => {
    const [id, label] = [cells[idAt], labelOf(cells.at(labelAt) ?? "")];
    if (!id || !label || cells.length < 2 || cells.length !== header.length) {
      const reason = "it needs a cell for each header, with the id first and the label last.";
      throw new CorporaError("bad-row", { file: table.name, place }, reason);
    }
    const named = (name: string): string | undefined => cells[names.indexOf(name)];
    return {
      id,
      label,
      questionId: named("qid"),
      module: named("module"),
      corpus: corpusOfModule(named("module") ?? ""),
      split: splitOfName(named("testset") ?? ""),
    };
  };
  const isHeaderless = names[0] !== "id" && canonicalSraLabel(header.at(-1) ?? "") !== undefined;
  const lines = isHeaderless ? [lineOf(header, "row 1")] : [];
  for await (const { number, cells } of table.rows())
    lines.push(lineOf(split(cells), rowPlace(table, number)));
  if (lines.length === 0)
    throw new CorporaError("empty", { file: table.name }, "it has no labels.");
  return lines;
}

/**
 * Writes labels as the organisers' scorer reads them.
 *
 * @example
 * await writeLabelFile("run1.txt", [{ id: "EM.45b.1", label: "correct" }], { kind: "system" });
 */
export async function writeLabelFile(
  path: string,
  lines: readonly LabelLine[],
  { kind }: { kind: "gold" | "system" },
): Promise<void> {
  const columns = kind === "gold" ? GOLD : SYSTEM;
  const rows = lines.map(({ id, label, questionId, split, module }) =>
    kind === "gold" ? [id, questionId, split, module, 1, label] : [id, "NA", label],
  );
  await writeFileAtomic(path, encodeTable("labels.tsv", { columns, rows }));
}
