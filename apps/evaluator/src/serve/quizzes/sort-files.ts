import { openAnswers, openTable, readKey, type Source } from "@chalkmark/corpora";
import { isChalkmarkError } from "@chalkmark/internal";
import { unreadable } from "../../shell/unreadable.ts";
import { REQUEST_LIMITS } from "../limits.ts";
import type { QuizFiles } from "../workspace/stored.ts";

type Upload = Exclude<Source, string>;

/** How many rows show what a file is. */
const SAMPLE: number = 50;

/** Tells an export from its key. A file that can be neither is refused. */
export async function sortFiles(uploads: readonly Upload[], held: QuizFiles): Promise<QuizFiles> {
  const judged: { file: Upload; likeKey: number }[] = [];
  for (const file of uploads) judged.push({ file, likeKey: await likenessToKey(file) });
  const [first, second] = judged.sort((a, b) => a.likeKey - b.likeKey);
  if (second) return { answers: first.file, key: second.file };
  return { ...held, [first.likeKey > 0.5 ? "key" : "answers"]: first.file };
}

/** From 0 to 1. A key names no student, and has about one row for each question. */
async function likenessToKey(file: Upload): Promise<number> {
  const [key, answers] = [
    await readKey(file, { needReferences: false }).catch(unreadable),
    await openAnswers(file, { needReferences: false }).catch(unreadable),
  ];
  const sample = await firstOf(answers?.rows(), SAMPLE);
  const isOfStudents = sample.some(
    ({ answer }) => answer?.studentIds || (answer?.answer && answer.references.length > 0),
  );
  if (answers?.tool || isOfStudents) return 0;
  if (key?.some(({ type, maximum }) => type ?? maximum) || /\.(xml|gift|zip)$/i.test(file.name))
    return Number(key !== undefined);
  const table = await openTable(file).catch((error: unknown) => {
    // An encoding can still be chosen, and a table's columns named.
    if (key || answers || (isChalkmarkError(error) && /encoding/.test(error.code)))
      return undefined;
    throw error;
  });
  const rows = (await firstOf(table?.rows(), REQUEST_LIMITS.rows)).length;
  return rows === 0 ? 0.5 : Math.min(1, (key?.length ?? 0) / rows);
}

async function firstOf<Row>(rows: AsyncIterable<Row> | undefined, most: number): Promise<Row[]> {
  const first: Row[] = [];
  const gather = async (): Promise<void> => {
    for await (const row of rows ?? []) if (first.push(row) === most) break;
  };
  await gather().catch(unreadable);
  return first;
}
