import { CorporaError } from "../errors.ts";
import { headText, readText } from "../files/decode.ts";
import { type InputFile, memoryFile, openFile, type Source, warningOnce } from "../files/source.ts";
import { findAll, parseXml } from "../files/xml.ts";
import { isOfficeZip, isZip, unzip } from "../files/zip.ts";
import { checkCount, checkSize } from "../limits.ts";
import { checkOptions } from "../options.ts";
import type { KeyEntry } from "./key-index.ts";
import { moodleQuestion } from "./moodle-xml.ts";
import { qtiQuestion } from "./qti.ts";
import { type QuizQuestion, quizKey } from "./quiz-question.ts";
import { type KeyOptions, readKeyTable } from "./table.ts";

const TABLE_NAME: RegExp = /\.(csv|tsv|tab|xlsx|jsonl?|ndjson|parquet)(\.gz)?$/i;
const GIFT_SIGN: RegExp = /^::[^\n]{1,200}::|^\$CATEGORY:|\{\s{0,20}[=~#]/m;

/**
 * Reads an answer key: a table, Moodle XML, GIFT, or QTI 1.2 by itself or in a zip.
 *
 * @example
 * await readKey("key.csv"); // [{ questionId: "q1", question: "Why…", references: ["…", "…"] }]
 */
export async function readKey(source: Source, given: KeyOptions = {}): Promise<KeyEntry[]> {
  checkOptions("readKey", given, "columns sheet needReferences encoding onWarning signal");
  const options = warningOnce(given);
  const file = await openFile(source);
  const questions = await quizQuestions(file, options);
  if (!questions) return readKeyTable(file, options);
  if (options.sheet === undefined) return quizKey(questions, file.name);
  throw new CorporaError(
    "wrong-format",
    { file: file.name },
    "it is not an XLSX workbook, so it has no sheets.",
  );
}

async function quizQuestions(
  file: InputFile,
  options: KeyOptions,
): Promise<QuizQuestion[] | undefined> {
  if (isZip(file)) {
    if (await isOfficeZip(file)) return undefined;
    const isPart = (path: string): boolean =>
      /\.xml$/i.test(path) && !/(^|\/)(\.|__MACOSX)/.test(path);
    const parts = [...(await unzip(file, isPart, "keyBytes"))].sort(([a], [b]) =>
      a.localeCompare(b),
    );
    return xmlQuestions(
      parts.map(([path, bytes]) => memoryFile(`${file.name}/${path}`, bytes)),
      file.name,
      options,
    );
  }
  const head = await headText(file, options);
  if (/^\s*<(\?xml|!--|quiz|questestinterop|!doctype quest)/i.test(head))
    return xmlQuestions([file], file.name, options);
  const isGift =
    /\.gift(\.txt)?$/i.test(file.name) || (!TABLE_NAME.test(file.name) && GIFT_SIGN.test(head));
  if (!isGift) return undefined;
  const { giftQuestions } = await import("./gift.ts");
  return giftQuestions(await keyText(file, options), file.name, options.signal);
}

async function xmlQuestions(
  parts: InputFile[],
  file: string,
  options: KeyOptions,
): Promise<QuizQuestion[]> {
  const questions: (QuizQuestion | undefined)[] = [];
  let isKnown = false;
  for (const part of parts) {
    const nodes = await parseXml(await keyText(part, options), part.name, options);
    const [moodle, qti] = [findAll(nodes, "quiz"), findAll(nodes, "questestinterop")];
    const [asked, items] = [findAll(moodle, "question"), findAll(qti, "item")];
    isKnown ||= moodle.length + qti.length > 0;
    checkCount(file, questions.length + asked.length + items.length, "keyQuestions");
    for (const element of asked) questions.push(await moodleQuestion(element));
    for (const element of items) questions.push(await qtiQuestion(element));
  }
  if (isKnown) return questions.filter((question) => question !== undefined);
  const reason =
    "it holds neither Moodle XML nor QTI 1.2. Export the questions as one of those, or as GIFT.";
  throw new CorporaError("wrong-format", { file }, reason);
}

async function keyText(file: InputFile, options: KeyOptions): Promise<string> {
  checkSize(file.name, file.size, "keyBytes");
  return readText(file, options);
}
