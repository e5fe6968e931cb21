import { resolve } from "node:path";
import { CorporaError, placed } from "../errors.ts";
import { readText } from "../files/decode.ts";
import { nameOf, openFile, type ReadOptions, type Source } from "../files/source.ts";
import { findAll, parseXml, textOf, type XmlElement } from "../files/xml.ts";
import { answerLabel } from "../labels.ts";
import type { Answer } from "../records.ts";
import { cleanText, modelText } from "../text.ts";
import {
  corpusOfModule,
  corpusOfPath,
  type SemEvalCorpus,
  type SemEvalSplit,
  splitOfName,
  splitOfPath,
} from "./layout.ts";
import { questionFiles } from "./question-files.ts";

/** An answer from SemEval XML. `answerMatch` and `count` give the label away, and are never read. */
export interface SemEvalAnswer extends Answer {
  id: string;
  questionId: string;
  question: string;
  /** The unit of teaching, such as `FaultFinding` or `EM`. Empty if the file names none. */
  module: string;
  /** Beetle's `BEST`, `GOOD`, `MINIMAL` or `KEYWORD` for each reference; empty texts elsewhere. */
  referenceCategories: string[];
  /** Absent when neither the path nor the file tells. */
  corpus?: SemEvalCorpus;
  split?: SemEvalSplit;
}

export interface SemEvalOptions extends ReadOptions {
  /** Which copy to read where there are several, as in the 3-way zip. By default, the finest. */
  way?: 5 | 3 | 2;
}

/**
 * Reads SemEval-2013 Task 7 XML from a file, a folder or a zip, in either of the publisher's layouts.
 *
 * @example
 * const answers = await readSemEval("semeval-5way.zip");
 * const training = answers.filter(({ split }) => split === "train"); // 8,910 answers
 */
export async function readSemEval(
  source: Source,
  options: SemEvalOptions = {},
): Promise<SemEvalAnswer[]> {
  const found: SemEvalAnswer[][] = [];
  for (const part of await questionFiles(source, options.way)) {
    const file = await openFile(part);
    const questions = findAll(await parseXml(await readText(file, options), file.name), "question");
    if (questions.length === 0) {
      options.onWarning?.(placed({ file: file.name }, "it has no <question>, and was skipped."));
    }
    const path = typeof source === "string" ? resolve(file.name) : file.name;
    for (const question of questions) found.push(parseQuestion(question, file.name, path));
  }
  const answers = found.flat();
  if (answers.length === 0) {
    const reason = "it holds no <studentAnswer> within a <question>, so it is not SemEval XML.";
    throw new CorporaError("empty", { file: nameOf(source) }, reason);
  }
  return answers;
}

function parseQuestion(element: XmlElement, file: string, path: string): SemEvalAnswer[] {
  const questionId = attribute(element, "id");
  const where = { file, place: `question ${questionId}`.trim() };
  const references = findAll(element.children, "referenceAnswer").filter(
    (reference) => cleanText(textOf(reference)) !== "",
  );
  if (references.length === 0) {
    throw new CorporaError("no-reference", where, "it has no <referenceAnswer>. Add one.");
  }
  const module = attribute(element, "module");
  const text = findAll(element.children, "questionText").map(textOf).join("\n");
  const shared = {
    questionId,
    question: modelText(text, "the question", where),
    references: references.map((node) => modelText(textOf(node), "a reference answer", where)),
    referenceCategories: references.map((node) => attribute(node, "category")),
    module,
    corpus: corpusOfPath(path) ?? corpusOfModule(module),
    split: splitOfName(attribute(element, "testSet")) ?? splitOfPath(path),
  };
  return findAll(element.children, "studentAnswer").map((node, index) => {
    const id = attribute(node, "id") || `${questionId}.${index + 1}`;
    return {
      id,
      ...shared,
      answer: modelText(textOf(node), "the answer", { file, place: `answer ${id}` }),
      label: answerLabel(attribute(node, "accuracy")) || undefined,
    };
  });
}

function attribute({ attributes }: XmlElement, name: string): string {
  return cleanText(attributes[name] ?? "");
}
