import { isUtf8 } from "node:buffer";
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
import { isOfficeZip, isZip } from "../files/zip.ts";
import { type KeyEntry, KeyIndex } from "../keys/key-index.ts";
import { readKey } from "../keys/read.ts";
import { checkOptions } from "../options.ts";
import type { Answer } from "../records.ts";
import { isParquet, openExpected } from "../tables/open.ts";
import { type Headed, hintsFor, RoleFinder } from "../tables/roles.ts";
import { firstRows, joinSuperheader, withoutUnits } from "../tables/subheader.ts";
import type { TableHints } from "../tables/types.ts";
import { type Recognised, recognise } from "../tools/index.ts";
import { ANSWER_ROLES, isAnswerHeader, isAnswerName } from "./headers.ts";
import { longAnswers } from "./long.ts";
import { longRoles } from "./long-roles.ts";
import { semEvalAnswers } from "./semeval-table.ts";
import { toolLayout } from "./tool-layout.ts";
import type { AnswersOptions, AnswerTable } from "./types.ts";
import { wideAnswers } from "./wide.ts";
import { namesQuestion, seemsQuestion } from "./wide-headers.ts";
import { hasAnswerColumn, SAMPLE_ROWS, typedLayout, typedQuestions } from "./wide-layout.ts";

const ANSWERS_OPTIONS =
  "columns sheet key keySheet matchBy tool labels needReferences encoding onWarning signal";

/**
 * Opens students' answers with their original cells: a table, a quiz tool's export, or the XML of
 * SemEval or SAF as a file, folder or zip.
 *
 * @example
 * const table = await openAnswers("form.xlsx", { key: "key.csv" });
 * for await (const { cells, answer } of table.rows()) console.log(answer?.student, answer?.answer);
 */
export async function openAnswers(
  source: Source,
  given: AnswersOptions = {},
): Promise<AnswerTable> {
  checkOptions("openAnswers", given, ANSWERS_OPTIONS);
  const options = warningOnce(
    given.keySheet === undefined ? given : { ...given, key: given.key ?? source },
  );
  const file = (await isFolder(source)) ? undefined : await openFile(source);
  if (!file || (await isSemEval(file, options))) {
    if (options.key || options.sheet !== undefined) {
      const reason = "SemEval XML holds its own references, so it takes no key or sheet.";
      throw new CorporaError("wrong-format", { file: nameOf(source) }, reason);
    }
    return semEvalAnswers(source, options);
  }
  const key = options.key ? new KeyIndex(await keyEntries(options.key, options)) : undefined;
  const opened = await openExpected(file, hintsOf(key, options), options);
  const tools = toolsOf(opened, options.tool, options);
  const top = tools.length > 0 ? await firstRows(opened, SAMPLE_ROWS) : [];
  const found = tools.find(
    ({ tool }) => options.tool || tool.confirms?.(opened.columns, top) !== false,
  );
  if (found) {
    const { tool, name } = found;
    const own = tool.roles?.(opened.columns);
    const body = own && (tool.body?.(opened, top) ?? opened);
    const answers = body
      ? longAnswers(body, longRoles(body, options, own), { key, tool }, options)
      : await wideAnswers(await toolLayout(opened, top, found, key, options), key, options);
    return { ...answers, tool: name };
  }
  const joined = await joinSuperheader(opened, isAnswerName, (header) => isQuestion(header, key));
  const table = await withoutUnits(joined, options);
  const layout = hasAnswerColumn(table, options)
    ? undefined
    : await typedLayout(table, key, options);
  return layout
    ? wideAnswers(layout, key, options)
    : longAnswers(table, longRoles(table, options), { key }, options);
}

/** A caller who names the answer's column has said how the table is laid out. */
function toolsOf(
  table: Headed,
  wanted: AnswersOptions["tool"],
  options: AnswersOptions,
): Recognised[] {
  if (new RoleFinder(table, ANSWER_ROLES, options.columns).mapped("answer")) return [];
  return recognise(table, wanted).filter(({ name }) => name || !hasAnswerColumn(table, options));
}

function hintsOf(key: KeyIndex | undefined, options: AnswersOptions): TableHints {
  const hints = hintsFor(isAnswerHeader, options.columns, (table: Headed): unknown => {
    if (toolsOf(table, undefined, options).length > 0) return true;
    const questions = hasAnswerColumn(table, options) ? [] : typedQuestions(table, key, options);
    // A row of answers may name one question of the key, but only a header names two.
    if (questions.length === 0) return longRoles(table, options);
    return questions.length > 1 && (key !== undefined || table.columns.some(isAnswerHeader));
  });
  return { ...hints, isWanted: (header: string): boolean => isQuestion(header, key) };
}

function isQuestion(header: string, key: KeyIndex | undefined): boolean {
  return key ? namesQuestion(header, key) : seemsQuestion(header);
}

/**
 * Reads all the answers in a file that `openAnswers` accepts.
 *
 * @example
 * const [{ references, answer, label }] = await readAnswers("graded.csv");
 */
export async function readAnswers(source: Source, options: AnswersOptions = {}): Promise<Answer[]> {
  checkOptions("readAnswers", options, ANSWERS_OPTIONS);
  const table = await openAnswers(source, options);
  const answers: Answer[] = [];
  for await (const { answer } of table.rows()) if (answer) answers.push(answer);
  if (answers.length > 0) return answers;
  throw new CorporaError("empty", { file: table.name }, "it has headers but no answers.");
}

async function keyEntries(
  key: Source | readonly KeyEntry[],
  { onWarning, signal, needReferences, encoding, keySheet }: AnswersOptions,
): Promise<readonly KeyEntry[]> {
  if (typeof key !== "string" && !("bytes" in key)) return key;
  const options = { onWarning, signal, needReferences, sheet: keySheet };
  if (encoding === undefined) return readKey(key, options);
  // The encoding was named for the answers, and the key may come from another program.
  const source = { name: nameOf(key), bytes: await (await openFile(key)).bytes() };
  return readKey(source, isUtf8(source.bytes) ? options : { ...options, encoding });
}

async function isSemEval(file: InputFile, options: AnswersOptions): Promise<boolean> {
  if (isZip(file)) return !(await isOfficeZip(file));
  if (isParquet(file) || file.head.includes("\0\0")) return false;
  const head = await headText(file, options);
  return /^\s*</.test(head) && (/<question[\s>]/.test(head) || /\.xml$/i.test(file.name));
}
