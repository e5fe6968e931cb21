import { htmlText } from "../files/html.ts";
import { childrenOf, textOf, type XmlElement } from "../files/xml.ts";
import type { PartMark } from "../records.ts";
import { cleanText } from "../text.ts";
import { type QuizQuestion, withoutWildcards, withTolerance } from "./quiz-question.ts";

const TYPES: ReadonlyMap<string, QuizQuestion["type"]> = new Map([
  ["shortanswer", undefined],
  ["essay", undefined],
  ["multichoice", "choice"],
  ["truefalse", "choice"],
  ["numerical", "number"],
]);

/** Reads a `<question>` of Moodle XML. Categories and descriptions are not questions. */
export async function moodleQuestion(element: XmlElement): Promise<QuizQuestion | undefined> {
  const kind = element.attributes.type ?? "";
  if (kind === "category" || kind === "description") return undefined;
  const type = TYPES.has(kind) ? TYPES.get(kind) : "other";
  const part = (name: string): XmlElement | undefined => childrenOf(element, name)[0];
  const answers: PartMark[] = [];
  if (kind === "essay") answers.push({ answer: await shownText(part("graderinfo")), share: 1 });
  for (const node of kind === "essay" || type === "other" ? [] : childrenOf(element, "answer")) {
    const tolerance = Number(childrenOf(node, "tolerance").map(textOf)[0]);
    const answer = type === "choice" ? await shownText(node) : withoutWildcards(rawText(node));
    const share = Number(node.attributes.fraction) / 100;
    answers.push({ answer: answer && withTolerance(answer, tolerance), share });
  }
  return {
    name: rawText(part("name")),
    text: await shownText(part("questiontext")),
    maximum: Number(childrenOf(element, "defaultgrade").map(textOf)[0]),
    answers,
    type,
  };
}

function rawText(element: XmlElement | undefined): string {
  return element ? cleanText(childrenOf(element, "text").map(textOf).join("")) : "";
}

async function shownText(element: XmlElement | undefined): Promise<string> {
  return element?.attributes.format === "plain_text"
    ? rawText(element)
    : htmlText(rawText(element));
}
