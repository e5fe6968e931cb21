import type { Source } from "@chalkmark/corpora";
import { option } from "@chalkmark/internal";
import { MarkingError } from "../errors.ts";
import { openClass } from "../open.ts";
import { checkOptions } from "../options.ts";
import type { ClassOptions } from "../types.ts";
import {
  type ClassFile,
  type ClassFileOptions,
  type MarkedClass,
  type PlacedAnswer,
  READ_OPTIONS,
  readClassFile,
  readOtherFile,
  unclearMarks,
} from "./class-file.ts";
import { typedOver } from "./edit-check.ts";

/** The options of `openAnswers`, which say how to read the file, and those of `openClass`. */
export interface MarkFileOptions
  extends ClassFileOptions,
    Omit<ClassOptions, "learnFrom" | "onWarning"> {
  /** Tables that were marked before, such as last year's. */
  learnFrom?: readonly Source[];
}

/**
 * Reads a table of answers or a quiz tool's export, and marks it.
 *
 * @example
 * const marked = await markFile("export.csv", { key: "key.csv" });
 * await saveMarks("marked.xlsx", marked);
 */
export async function markFile(
  source: Source | ClassFile,
  options: MarkFileOptions = {},
): Promise<MarkedClass> {
  checkOptions(
    "markFile",
    options,
    `${READ_OPTIONS} amendments cache grader judge meanings learnFrom onProgress`,
  );
  const { amendments, cache, grader, judge, meanings, learnFrom = [], ...rest } = options;
  const { onProgress, ...reading } = rest;
  const { columns, encoding, signal, onWarning } = reading;
  const file =
    typeof source === "object" && "answers" in source
      ? source
      : await readClassFile(source, reading);
  if (!file.rows.some(({ answer, unmarked }) => answer ?? unmarked?.score !== undefined))
    throw new MarkingError("empty", `${file.table.name} has no answers to mark.`);
  const typed = file.rows.find(
    ({ cells }) => typedOver(file.table.columns, cells).mark !== undefined,
  );
  if (typed)
    onWarning?.(
      `${file.table.name}, row ${typed.number}: a mark typed over suggested_mark is taken for yours, where the row has no teacher_mark.`,
    );
  const unclear = unclearMarks(file);
  if (unclear !== undefined)
    onWarning?.(
      `whose marks are in the column "${unclear}"? It is kept, and not learnt from. If they are yours, add ${option("columns.teacher_mark", `"${unclear}"`)}.`,
    );
  const earlier: ClassFile[] = [];
  for (const other of learnFrom)
    earlier.push(await readOtherFile(other, { columns, encoding, signal }));
  const own = { amendments, cache, grader, judge, meanings, onWarning, onProgress, signal };
  const marking = await openClass(file.answers, { ...own, learnFrom: earlier.flatMap(lessonsIn) });
  if (earlier.length > 0 && marking.questions.every(({ earlierMarks }) => earlierMarks === 0))
    onWarning?.(
      `none of the marked questions in ${earlier.map(({ table }) => table.name).join(" or ")} is the same as one here, so nothing was learnt from it.`,
    );
  return { file, marking };
}

function lessonsIn({ table, answers }: ClassFile): PlacedAnswer[] {
  if (answers.some(({ teacherMark, ticks }) => teacherMark ?? ticks)) return answers;
  throw new MarkingError(
    "bad-input",
    `${table.name} has no teacher_mark to learn from. If its marks are under another header, add ${option("columns.teacher_mark", "HEADER")}.`,
  );
}
