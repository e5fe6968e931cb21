import { writeFileAtomic } from "@chalkmark/internal/node";
import { CorporaError } from "../errors.ts";
import { readText } from "../files/decode.ts";
import { openFile, type ReadOptions, type Source } from "../files/source.ts";
import { answerLabel } from "../labels.ts";
import { encodeTable } from "../tables/write.ts";
import { fold } from "../text.ts";
import { corpusOfModule, type SemEvalCorpus, type SemEvalSplit, splitOfName } from "./layout.ts";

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
 * (`ID Fold [Actual] Predicted`): the id is the first column, and the label the last.
 *
 * @example
 * await readLabelFile("run1.txt"); // [{ id: "EM.45b.1", label: "correct" }, …]
 */
export async function readLabelFile(
  source: Source,
  options: ReadOptions = {},
): Promise<LabelLine[]> {
  const file = await openFile(source);
  const text = await readText(file, options);
  const delimiter = text.includes("\t") ? "\t" : / +/;
  const lines = text
    .split(/\r\n|\n|\r/)
    .map((line, index) => ({
      place: `line ${index + 1}`,
      cells: line
        .trim()
        .split(delimiter)
        .map((cell) => cell.trim().replace(/^"(.*)"$/, "$1")),
    }))
    .filter(({ cells }) => cells.some(Boolean));
  const headerAt = lines.slice(0, 50).findIndex(({ cells }) => fold(cells[0]) === "id");
  const header = lines[headerAt]?.cells.map(fold) ?? [];
  const body = lines.slice(headerAt + 1);
  if (body.length === 0) throw new CorporaError("empty", { file: file.name }, "it has no labels.");
  const width = Math.max(2, header.length || body[0].cells.length);
  return body.map(({ place, cells }) => {
    if (cells.length !== width) {
      const reason = `it has ${cells.length} of ${width} columns. Put the id first and the label last, with tabs between.`;
      throw new CorporaError("bad-row", { file: file.name, place }, reason);
    }
    const named = (name: string): string | undefined => cells[header.indexOf(name)];
    return {
      id: cells[0],
      label: answerLabel(cells[width - 1]),
      questionId: named("qid"),
      module: named("module"),
      corpus: corpusOfModule(named("module") ?? ""),
      split: splitOfName(named("testset") ?? ""),
    };
  });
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
  const columns =
    kind === "gold"
      ? ["id", "qid", "testSet", "module", "count", "accuracy"]
      : ["ID", "Fold", "Predicted"];
  const rows = lines.map(({ id, label, questionId, split, module }) =>
    kind === "gold" ? [id, questionId, split, module, 1, label] : [id, "NA", label],
  );
  await writeFileAtomic(path, encodeTable("labels.tsv", { columns, rows }));
}
