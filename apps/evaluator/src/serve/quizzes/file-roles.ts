import { createHash } from "node:crypto";
import { parse } from "node:path";
import { openAnswers, openTable, readKey } from "@chalkmark/corpora";
import { isChalkmarkError } from "@chalkmark/internal";
import { unreadable } from "../../shell/unreadable.ts";
import { REQUEST_LIMITS } from "../limits.ts";
import type { QuizFiles, Setup, Upload } from "../workspace/stored.ts";
import type { FileRole } from "./schemas.ts";

type Files = Setup["files"];

/** How many rows show what a file is. */
const SAMPLE: number = 50;

/** A file that is sent twice is one file. */
export function fileIdOf({ name, bytes }: Upload): string {
  return createHash("sha256").update(`${name}\0`).update(bytes).digest("hex").slice(0, 16);
}

export function fileWith(files: Files, role: FileRole): Files[number] | undefined {
  return files.find((file) => file.role === role);
}

export function filesInUse(files: Files, load: (id: string) => Upload): QuizFiles {
  const used = files.filter(({ role }) => role !== "unused");
  return Object.fromEntries(used.map(({ id, role }) => [role, load(id)]));
}

/** The name of a quiz that the teacher has not named. */
export function nameAfter(files: Files): string {
  const { name = "" } = fileWith(files, "answers") ?? files[0] ?? {};
  return parse(name).name.slice(0, 200) || "Quiz";
}

/**
 * Gives each new file the role that it seems to have. Where that is taken, the file is unused until
 * the teacher chooses. A file that can be neither answers nor a key is refused.
 */
export async function withUploads(
  held: Files,
  uploads: ReadonlyMap<string, Upload>,
): Promise<Files> {
  const added: (Guess & { id: string; name: string })[] = [];
  for (const [id, file] of uploads)
    if (!held.some((other) => other.id === id))
      added.push({ id, name: file.name, ...(await guess(file)) });
  added.sort((a, b) => Number(b.isReadable) - Number(a.isReadable) || a.likeKey - b.likeKey);
  const files = [...held];
  for (const [at, { id, name, likeKey }] of added.entries()) {
    // Of two files that come together, the second is meant as the key if it can be one.
    const isKey = likeKey > 0.5 || (at > 0 && likeKey > 0 && added[0].likeKey <= 0.5);
    const role = isKey ? "key" : "answers";
    files.push({ id, name, role: fileWith(files, role) ? "unused" : role });
  }
  return files;
}

interface Guess {
  /** From 0 to 1. A key names no student, and has about one row for each question. */
  likeKey: number;
  /** Whether it can be read as either without the teacher's help. */
  isReadable: boolean;
}

async function guess(file: Upload): Promise<Guess> {
  const [key, answers] = [
    await readKey(file, { needReferences: false }).catch(unreadable),
    await openAnswers(file, { needReferences: false }).catch(unreadable),
  ];
  const isReadable = (key ?? answers) !== undefined;
  if (/\.(xml|gift|zip)$/i.test(file.name) || key?.some(({ type, maximum }) => type ?? maximum))
    return { likeKey: 1, isReadable };
  const sample = await firstOf(answers?.rows(), SAMPLE);
  const isOfStudents = sample.some(
    ({ answer }) => answer?.studentIds || (answer?.answer && answer.references.length > 0),
  );
  if (answers?.tool || isOfStudents) return { likeKey: 0, isReadable };
  const table = await openTable(file).catch((error: unknown) => {
    // An encoding can still be chosen, and a table's columns named.
    if (isReadable || (isChalkmarkError(error) && /encoding/.test(error.code))) return undefined;
    throw error;
  });
  const rows = (await firstOf(table?.rows(), REQUEST_LIMITS.rows)).length;
  return {
    likeKey: table && rows === 0 ? 0.5 : Math.min(1, (key?.length ?? 0) / (rows || 1)),
    isReadable,
  };
}

async function firstOf<Row>(rows: AsyncIterable<Row> | undefined, most: number): Promise<Row[]> {
  const first: Row[] = [];
  const gather = async (): Promise<void> => {
    for await (const row of rows ?? []) if (first.push(row) === most) break;
  };
  await gather().catch(unreadable);
  return first;
}
