import { CorporaError } from "../errors.ts";
import { headText } from "../files/decode.ts";
import {
  type InputFile,
  isFolder,
  nameOf,
  openFile,
  type Source,
  warningOnce,
} from "../files/source.ts";
import { isZip, zipNames } from "../files/zip.ts";
import type { Answer } from "../records.ts";
import { isParquet, openExpected } from "../tables/open.ts";
import { type Headed, hintsFor } from "../tables/roles.ts";
import { isAnswerHeader } from "./headers.ts";
import { readKey } from "./key.ts";
import { type KeyEntry, KeyIndex } from "./key-index.ts";
import { longAnswers } from "./long.ts";
import { type LongRoles, longRoles } from "./long-roles.ts";
import { semEvalAnswers } from "./semeval-table.ts";
import type { AnswersOptions, AnswerTable } from "./types.ts";
import { type WideRoles, wideAnswers, wideRoles } from "./wide.ts";

/**
 * Opens students' answers with their original cells: a table, a wide table with a key, or SemEval
 * XML as a file, folder or zip.
 *
 * @example
 * const table = await openAnswers("form.xlsx", { key: "key.csv" });
 * for await (const { cells, answer } of table.rows()) console.log(answer?.student, answer?.answer);
 */
export async function openAnswers(
  source: Source,
  given: AnswersOptions = {},
): Promise<AnswerTable> {
  const options = warningOnce(given);
  const file = (await isFolder(source)) ? undefined : await openFile(source);
  if (!file || (await isSemEval(file, options))) {
    if (options.key || options.sheet !== undefined) {
      const reason = "SemEval XML holds its own references, so it takes no key or sheet.";
      throw new CorporaError("wrong-format", { file: nameOf(source) }, reason);
    }
    return semEvalAnswers(source, options);
  }
  const key = options.key && new KeyIndex(await keyEntries(options.key, options));
  const rolesOf = (table: Headed): WideRoles | LongRoles =>
    (key && wideRoles(table, key, options.columns)) || longRoles(table, options);
  const hints = hintsFor(isAnswerHeader, options.columns, (table: Headed): boolean => {
    const found = rolesOf(table);
    // A row of answers may name one question of the key, but only a header names two.
    return !("questions" in found) || found.questions.length > 1;
  });
  const table = await openExpected(file, hints, options);
  const roles = rolesOf(table);
  return "questions" in roles
    ? wideAnswers(table, roles, key as KeyIndex, options)
    : longAnswers(table, roles, key || undefined, options);
}

/**
 * Reads all the answers in a file that `openAnswers` accepts.
 *
 * @example
 * const [{ references, answer, label }] = await readAnswers("graded.csv");
 */
export async function readAnswers(source: Source, options: AnswersOptions = {}): Promise<Answer[]> {
  const table = await openAnswers(source, options);
  const answers: Answer[] = [];
  for await (const { answer } of table.rows()) if (answer) answers.push(answer);
  if (answers.length > 0) return answers;
  throw new CorporaError("empty", { file: table.name }, "it has headers but no answers.");
}

async function keyEntries(
  key: Source | readonly KeyEntry[],
  { onWarning, signal }: AnswersOptions,
): Promise<readonly KeyEntry[]> {
  return typeof key === "string" || "bytes" in key ? readKey(key, { onWarning, signal }) : key;
}

async function isSemEval(file: InputFile, options: AnswersOptions): Promise<boolean> {
  if (isZip(file)) {
    const isOffice = /^(\[Content_Types\]\.xml|mimetype|xl\/workbook\.xml|Index\/.*)$/;
    return !(await zipNames(file)).some((name) => isOffice.test(name));
  }
  if (isParquet(file) || file.head.includes("\0\0")) return false;
  const head = await headText(file, options);
  return /^\s*</.test(head) && (/<question[\s>]/.test(head) || /\.xml$/i.test(file.name));
}
