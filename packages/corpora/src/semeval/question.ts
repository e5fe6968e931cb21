import { basename } from "node:path";
import { CorporaError } from "../errors.ts";
import { findAll, textOf, type XmlElement, type XmlNode } from "../files/xml.ts";
import { type LabelNames, labelReader } from "../labels.ts";
import { LIMITS } from "../limits.ts";
import type { Answer } from "../records.ts";
import { cleanText, modelText } from "../text.ts";
import {
  corpusOfModule,
  corpusOfPath,
  languageOfPath,
  type SemEvalCorpus,
  type SemEvalSplit,
  splitOfName,
  splitOfPath,
} from "./layout.ts";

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
  /** In SAF, `english` or `german`. */
  language?: string;
  /** The answer's other elements by name, such as SAF's `response_feedback`. */
  notes?: Map<string, string>;
}

/** Elements that only format the words within them. */
const MARKUP: RegExp = /^(a|b|i|u|p|br|em|strong|span|div|sub|sup|code|pre|ul|ol|li)$/i;

type QuestionParser = (element: XmlElement, file: string, path: string) => SemEvalAnswer[];

/** Reads `<question>` elements. An answer with no id gets one from its split, question and place. */
export function questionParser(labels?: LabelNames): QuestionParser {
  const labelOf = labelReader(labels);
  const counts = new Map<string, number>();
  return (element: XmlElement, file: string, path: string): SemEvalAnswer[] => {
    const shared = sharedFields(element, file, path);
    const stem = [shared.split, shared.questionId].filter(Boolean).join(".");
    return findAll(element.children, "studentAnswer").map((node) => {
      counts.set(stem, (counts.get(stem) ?? 0) + 1);
      const id = attribute(node, "id") || `${stem}.${counts.get(stem)}`;
      const parts = node.children.filter((child) => typeof child !== "string");
      const response = parts.find(({ name }) => name === "response");
      const notes = new Map(
        parts
          .filter((part) => part !== response && !MARKUP.test(part.name))
          .map((part) => [part.name, cleanText(textOf(part))]),
      );
      const label = labelOf(attribute(node, "accuracy") || (notes.get("score") ?? ""));
      if (!attribute(node, "accuracy")) notes.delete("score");
      return {
        id,
        ...shared,
        answer: modelText(ownText(response ?? node), "the answer", { file, place: `answer ${id}` }),
        label: label || undefined,
        ...(notes.size > 0 && { notes }),
      };
    });
  };
}

function sharedFields(
  element: XmlElement,
  file: string,
  path: string,
): Omit<SemEvalAnswer, "id" | "answer"> {
  const questionId = idOf(element, path);
  const where = { file, place: `question ${questionId}`.trim() };
  const references = findAll(element.children, "referenceAnswer").filter(
    (reference) => cleanText(ownText(reference)) !== "",
  );
  if (references.length === 0) {
    throw new CorporaError("no-reference", where, "it has no <referenceAnswer>. Add one.");
  }
  const module = attribute(element, "module");
  const text = findAll(element.children, "questionText").map(ownText).join("\n");
  return {
    questionId,
    question: modelText(text, "the question", where),
    references: references.map((node) =>
      modelText(ownText(node), "a reference answer", where, LIMITS.referenceLength),
    ),
    referenceCategories: references.map((node) => attribute(node, "category")),
    module,
    corpus: corpusOfPath(path) ?? corpusOfModule(module),
    language: languageOfPath(path),
    split: splitOfName(attribute(element, "testSet")) ?? splitOfPath(path),
  };
}

/** SAF gives three questions the id 2.1. Their files' names and references' ids agree on others. */
function idOf(element: XmlElement, path: string): string {
  const named = /^\d+\.\d+(?=_)/.exec(basename(path))?.[0];
  const [reference] = findAll(element.children, "referenceAnswer");
  const isAgreed = named && reference && attribute(reference, "id").includes(`_${named}_`);
  return isAgreed ? named : attribute(element, "id");
}

/** An element's words, without those of the unknown elements within it. */
function ownText({ children }: XmlElement): string {
  const words = (node: XmlNode): string => {
    if (typeof node === "string") return node;
    if (!MARKUP.test(node.name)) return "";
    return /^(p|br|div|li)$/i.test(node.name) ? `${ownText(node)}\n` : ownText(node);
  };
  return children.map(words).join("");
}

function attribute({ attributes }: XmlElement, name: string): string {
  return cleanText(attributes[name] ?? "");
}
