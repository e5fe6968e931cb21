import { resolve } from "node:path";
import { CorporaError, placed } from "../errors.ts";
import { readText } from "../files/decode.ts";
import { nameOf, openFile, type ReadOptions, type Source } from "../files/source.ts";
import { findAll, parseXml } from "../files/xml.ts";
import type { LabelNames } from "../labels.ts";
import { checkOptions } from "../options.ts";
import { questionParser, type SemEvalAnswer } from "./question.ts";
import { questionFiles } from "./question-files.ts";

export interface SemEvalOptions extends ReadOptions {
  /** Which copy to read where there are several, as in the 3-way zip. By default, the finest. */
  way?: 5 | 3 | 2;
  /** Names for coded labels. */
  labels?: LabelNames;
}

/**
 * Reads the XML of SemEval-2013 Task 7 or of SAF from a file, a folder or a zip, as published.
 *
 * @example
 * const answers = await readSemEval("semeval-5way.zip");
 * const training = answers.filter(({ split }) => split === "train"); // 8,910 answers
 */
export async function readSemEval(
  source: Source,
  options: SemEvalOptions = {},
): Promise<SemEvalAnswer[]> {
  checkOptions("readSemEval", options, "way labels encoding onWarning signal");
  const found: SemEvalAnswer[][] = [];
  const parse = questionParser(options.labels);
  for (const part of await questionFiles(source, options.way)) {
    options.signal?.throwIfAborted();
    const file = await openFile(part);
    const questions = findAll(
      await parseXml(await readText(file, options), file.name, options),
      "question",
    );
    if (questions.length === 0) {
      options.onWarning?.(placed({ file: file.name }, "it has no <question>, and was skipped."));
    }
    const path = typeof source === "string" ? resolve(file.name) : file.name;
    for (const question of questions) found.push(parse(question, file.name, path));
  }
  const answers = found.flat();
  if (answers.length === 0) {
    const reason = "it holds no <studentAnswer> within a <question>, so it is not SemEval XML.";
    throw new CorporaError("empty", { file: nameOf(source) }, reason);
  }
  return answers;
}
