import { type GIFTQuestion, type NumericalFormat, parse, type TextFormat } from "gift-pegjs";
import { CorporaError, type Place } from "../errors.ts";
import { htmlText, plainText } from "../files/html.ts";
import { pacer } from "../files/pace.ts";
import { LIMITS, tooLong } from "../limits.ts";
import type { PartMark } from "../records.ts";
import {
  between,
  checkQuestionCount,
  type QuizQuestion,
  withoutWildcards,
  withTolerance,
} from "./quiz-question.ts";

/** A question's title, its text, its answers in braces, and the text after them. */
const PARTS: RegExp = /^(::(?:\\.|[^\\])*?::)?((?:\\.|[^\\{])*)(\{(?:\\.|[^\\}])*\})?(.*)$/s;

/** Reads Moodle's GIFT format. */
export async function giftQuestions(
  text: string,
  file: string,
  signal?: AbortSignal,
): Promise<QuizQuestion[]> {
  const blocks = [...paragraphs(text)];
  checkQuestionCount(file, blocks.length);
  const pace = pacer(signal);
  const questions: QuizQuestion[] = [];
  for (const [line, block] of blocks) {
    await pace();
    for (const parsed of parseBlock(block, { file, place: `line ${line}` })) {
      if (parsed.type === "Category" || parsed.type === "Description") continue;
      const name = parsed.title?.trim() ?? "";
      questions.push({ name, text: await shownText(parsed.stem), ...(await answersOf(parsed)) });
    }
  }
  return questions;
}

/** The questions' texts without comments, each with its first line's number. */
function* paragraphs(text: string): Generator<[line: number, block: string]> {
  let [start, lines]: [number, string[]] = [0, []];
  for (const [index, line] of `${text}\n`.split(/\r\n|\n|\r/).entries()) {
    if (/^\s*(\/\/|\$CATEGORY:)/.test(line)) continue;
    if (line.trim() !== "") {
      if (lines.push(line.trim()) === 1) start = index + 1;
    } else if (lines.length > 0) {
      yield [start, lines.join("\n")];
      lines = [];
    }
  }
}

function parseBlock(block: string, where: Place): GIFTQuestion[] {
  if (block.length > LIMITS.textLength) throw tooLong(where, "the question", LIMITS.textLength);
  // Moodle takes these signs for text where they can mean nothing else, and the parser does not.
  const escaped = (part: string, signs: RegExp): string =>
    part.replace(/\\.|[:=~#]/gs, (found) =>
      found.length === 1 && signs.test(found) ? `\\${found}` : found,
    );
  const [, title = "", before, answers = "", after] = PARTS.exec(block) as RegExpExecArray;
  const parts = [
    title && `::${escaped(title.slice(2, -2), /./)}::`,
    escaped(before, /./),
    /^\{\s*#/.test(answers) ? answers : escaped(answers, /:/),
    escaped(after, /./),
  ];
  try {
    return parse(parts.join(""));
  } catch (cause) {
    const reason = String.raw`this question is not valid GIFT. Close its braces, leave a blank line after it, and write \ before any ~ = # { } that is text.`;
    throw new CorporaError("bad-key", where, reason, { cause });
  }
}

async function answersOf(question: GIFTQuestion): Promise<Pick<QuizQuestion, "answers" | "type">> {
  const shareOf = (choice: { weight: number | null; isCorrect: boolean }): number =>
    (choice.weight ?? (choice.isCorrect ? 100 : 0)) / 100;
  switch (question.type) {
    case "Essay":
      return { answers: [] };
    case "Short": {
      const answers = question.choices.map((choice) => ({
        answer: withoutWildcards(choice.text.text),
        share: shareOf(choice),
      }));
      return { answers };
    }
    case "MC": {
      const answers = question.choices.map(async (choice) => ({
        answer: await shownText(choice.text),
        share: shareOf(choice),
      }));
      return { type: "choice", answers: await Promise.all(answers) };
    }
    case "TF": {
      const answers = [true, false].map(
        (truth): PartMark => ({ answer: String(truth), share: Number(truth === question.isTrue) }),
      );
      return { type: "choice", answers };
    }
    case "Numerical": {
      const { choices } = question;
      const answers = Array.isArray(choices)
        ? choices.map((choice) => ({ answer: numberText(choice.text), share: shareOf(choice) }))
        : [{ answer: numberText(choices), share: 1 }];
      return { type: "number", answers };
    }
    default:
      return { type: "other", answers: [] };
  }
}

function numberText({ number, range, numberLow, numberHigh }: NumericalFormat): string {
  if (numberLow !== undefined && numberHigh !== undefined) return between(numberLow, numberHigh);
  return number === undefined ? "" : withTolerance(number, range);
}

function shownText({ format, text }: TextFormat): Promise<string> {
  return format === "html" ? htmlText(text) : plainText(text);
}
