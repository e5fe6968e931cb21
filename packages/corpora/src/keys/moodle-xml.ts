import { sum } from "@chalkmark/internal";
import { htmlText } from "../files/html.ts";
import { childrenOf, childText, findAll, textOf, type XmlElement } from "../files/xml.ts";
import { cleanText } from "../text.ts";
import type { AnswerRule } from "./answer-rule.ts";
import { byRule, matching, type QuizQuestion } from "./quiz-question.ts";

/** A blank of a Cloze question, such as `{2:SHORTANSWER:=Rome~%50%Roma#Nearly}`. */
const BLANK: RegExp = /\{(\d*):([A-Z_]+):((?:\\.|[^\\{}])*)\}/g;

type Answers = Omit<QuizQuestion, "name" | "text"> & { text?: string };

/** Reads a `<question>` of Moodle XML. Categories and descriptions are not questions. */
export async function moodleQuestion(element: XmlElement): Promise<QuizQuestion | undefined> {
  const kind = element.attributes.type ?? "";
  if (kind === "category" || kind === "description") return undefined;
  const text = await shownText(child(element, "questiontext"));
  const answers = await answersOf(element, kind, text);
  const maximum = numberUnder(element, "defaultgrade") || answers.maximum;
  return { name: rawText(child(element, "name")), text, ...answers, maximum };
}

async function answersOf(element: XmlElement, kind: string, text: string): Promise<Answers> {
  const listed = childrenOf(element, "answer").map((node) => ({
    node,
    text: rawText(node),
    share: Number(node.attributes.fraction) / 100 || 0,
  }));
  switch (kind) {
    case "essay":
      return { answers: [{ answer: await shownText(child(element, "graderinfo")), share: 1 }] };
    case "shortanswer":
      return byRule({
        answers: listed.map(({ text, share }) => ({ text, share })),
        caseSensitive: numberUnder(element, "usecase") === 1,
      });
    case "numerical": {
      const answers = listed.map(({ node, text, share }) => ({
        ...{ text, share, tolerance: numberUnder(node, "tolerance") },
      }));
      return { type: "number", ...byRule({ answers, ...unitsOf(element) }) };
    }
    case "multichoice":
    case "truefalse": {
      const answers = listed.map(async ({ node, share }) => ({
        answer: await shownText(node),
        share,
      }));
      return { type: "choice", answers: await Promise.all(answers) };
    }
    case "matching":
    case "match": {
      const pairs = childrenOf(element, "subquestion").map(
        async (node): Promise<string[]> => [await shownText(node), rawText(child(node, "answer"))],
      );
      return matching(await Promise.all(pairs));
    }
    case "cloze":
    case "multianswer": {
      const blanks = Array.from(text.matchAll(BLANK), blankRule);
      const maximum = sum(blanks.map(({ weight = 1 }) => weight));
      return { type: "other", answers: [], text: text.replace(BLANK, "_____"), maximum, blanks };
    }
    default:
      return { type: "other", answers: [] };
  }
}

function unitsOf(element: XmlElement): Pick<AnswerRule, "units" | "unitPenalty"> {
  const units = findAll(childrenOf(element, "units"), "unit").map((unit): [string, number] => [
    cleanText(childText(unit, "unit_name")),
    numberUnder(unit, "multiplier") || 1,
  ]);
  const grading = units.length > 0 ? numberUnder(element, "unitgradingtype") : 0;
  const share = numberUnder(element, "unitpenalty");
  return {
    units,
    unitPenalty: grading ? { share, of: grading === 1 ? "response" : "question" } : undefined,
  };
}

/** Several boxes to tick have no rule here, and are compared with the export's right answer. */
function blankRule([, weight, kind, listed]: RegExpExecArray): AnswerRule {
  const isNumber = /^(NUMERICAL|NM)$/.test(kind);
  const options = /^(MULTIRESPONSE|MR)/.test(kind) ? [] : listed.split(/(?<!\\)~/).filter(Boolean);
  const answers = options.map((option) => {
    const [, right, percent = "0", words] = /^(?:(=)|%(-?[\d.]+)%)?((?:\\.|[^\\#])*)/s.exec(
      option,
    ) as RegExpExecArray;
    const text = words.replace(/\\([^*])/g, "$1").trim();
    const share = right ? 1 : Number(percent) / 100;
    const [value, tolerance] = text.replaceAll(",", ".").split(":");
    return isNumber ? { text: value, share, tolerance: Number(tolerance) || 0 } : { text, share };
  });
  return {
    answers,
    weight: Number(weight || 1),
    caseSensitive: /^(SHORTANSWER_C|SAC|MWC)$/.test(kind),
  };
}

function child(element: XmlElement, name: string): XmlElement | undefined {
  return childrenOf(element, name)[0];
}

function numberUnder(element: XmlElement, name: string): number {
  return Number(childrenOf(element, name).map(textOf)[0]) || 0;
}

function rawText(element: XmlElement | undefined): string {
  return element ? cleanText(childText(element, "text")) : "";
}

async function shownText(element: XmlElement | undefined): Promise<string> {
  return element?.attributes.format === "plain_text"
    ? rawText(element)
    : htmlText(rawText(element));
}
