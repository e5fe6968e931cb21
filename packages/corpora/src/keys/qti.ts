import { htmlText, plainText } from "../files/html.ts";
import {
  childrenOf,
  childText,
  findAll,
  textOf,
  type XmlElement,
  type XmlNode,
} from "../files/xml.ts";
import type { PartMark } from "../records.ts";
import { cleanText } from "../text.ts";
import { centred, type QuizQuestion, withTolerance } from "./quiz-question.ts";

/** Reads an `<item>` of QTI 1.2. One that asks for no response is not a question. */
export async function qtiQuestion(item: XmlElement): Promise<QuizQuestion | undefined> {
  const presentation = findAll(item.children, "presentation");
  const responses = ["str", "num", "lid", "grp", "xy"].flatMap((kind) =>
    findAll(presentation, `response_${kind}`),
  );
  if (responses.length === 0) return undefined;
  const type = typeOf(responses, field(item, "question_type"));
  const listed = type === "other" ? [] : scoredAnswers(item);
  return {
    name: cleanText(item.attributes.title ?? ""),
    text: await shownText(outside(presentation, responses)),
    maximum: Number(field(item, "points_possible") ?? field(item, "cc_weighting")),
    answers: type === "choice" ? await choices(responses[0], listed) : listed,
    type,
  };
}

function typeOf([first, second]: XmlElement[], declared: string = ""): QuizQuestion["type"] {
  if (second || /calculated|file_upload/.test(declared)) return "other";
  if (first.name === "response_lid")
    return first.attributes.rcardinality === "Multiple" ? "other" : "choice";
  const blank = findAll(first.children, "render_fib")[0];
  if (first.name === "response_num" || /^(Decimal|Integer)$/.test(blank?.attributes.fibtype ?? ""))
    return "number";
  return first.name === "response_str" ? undefined : "other";
}

/** The answers that a condition gives a score for, each as a share of the highest possible. */
function scoredAnswers(item: XmlElement): PartMark[] {
  const scored = findAll(item.children, "respcondition").flatMap((condition) => {
    const [setting] = findAll(condition.children, "setvar");
    if (!setting) return [];
    const tests = outside(
      childrenOf(condition, "conditionvar"),
      findAll(condition.children, "not"),
    );
    const [low, high] = [
      ["vargte", "vargt"],
      ["varlte", "varlt"],
    ].map((names) => Number(names.flatMap((name) => findAll(tests, name)).map(textOf)[0]));
    const texts =
      low <= high ? [withTolerance(...centred(low, high))] : findAll(tests, "varequal").map(textOf);
    const score = Number(textOf(setting)) * (setting.attributes.action === "Subtract" ? -1 : 1);
    return texts.map((answer) => ({ answer, score: score || 0 }));
  });
  const best = scored.reduce((most, { score }) => Math.max(most, score), 0);
  const stated = Number(findAll(item.children, "decvar")[0]?.attributes.maxvalue);
  return scored.map(({ answer, score }) => ({ answer, share: score / (stated || best) }));
}

/** Conditions name a choice by its identifier, and an export by its words. */
async function choices(response: XmlElement, scored: PartMark[]): Promise<PartMark[]> {
  const shares = new Map(scored.map(({ answer, share }) => [answer.trim(), share]));
  return Promise.all(
    findAll(response.children, "response_label").map(async (label) => ({
      answer: await shownText([label]),
      share: shares.get(label.attributes.ident ?? "") ?? 0,
    })),
  );
}

async function shownText(nodes: XmlNode[]): Promise<string> {
  const texts = findAll(nodes, "mattext").map((element) =>
    (element.attributes.texttype === "text/html" ? htmlText : plainText)(textOf(element)),
  );
  return (await Promise.all(texts)).join("\n");
}

function field(item: XmlElement, label: string): string | undefined {
  const entry = findAll(item.children, "qtimetadatafield").find(
    (found) => childText(found, "fieldlabel").trim() === label,
  );
  return entry && childText(entry, "fieldentry").trim();
}

/** Some nodes, without certain of their descendants. */
function outside(nodes: XmlNode[], unwanted: XmlElement[]): XmlNode[] {
  const left = new Set<XmlNode>(unwanted);
  const prune = (all: XmlNode[]): XmlNode[] =>
    all
      .filter((node) => !left.has(node))
      .map((node) =>
        typeof node === "string" ? node : { ...node, children: prune(node.children) },
      );
  return prune(nodes);
}
