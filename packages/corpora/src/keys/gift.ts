import { type GIFTQuestion, parse, type TextFormat } from "gift-pegjs";
import { CorporaError, type Place, quote } from "../errors.ts";
import { htmlText, plainText } from "../files/html.ts";
import { pacer } from "../files/pace.ts";
import { checkCount, LIMITS, tooLong } from "../limits.ts";
import type { PartMark } from "../records.ts";
import type { AnswerRule } from "./answer-rule.ts";
import { byRule, centred, matching, type QuizQuestion } from "./quiz-question.ts";

/** A question's title, its text, its answers in braces, and the text after them. */
const PARTS: RegExp = /^(::(?:\\.|[^\\])*?::)?((?:\\.|[^\\{])*)(\{(?:\\.|[^\\}])*\})?(.*)$/s;

const NUMERICAL: RegExp = /^\{\s*#(?!###)/;
/** Stands for `->` outside a matching question, where the parser has no way to escape it. */
const ARROW: string = "\ue000";

/** Reads Moodle's GIFT format. */
export async function giftQuestions(
  text: string,
  file: string,
  signal?: AbortSignal,
): Promise<QuizQuestion[]> {
  const blocks = [...paragraphs(text)];
  checkCount(file, blocks.length, "keyQuestions");
  const pace = pacer(signal);
  const questions: QuizQuestion[] = [];
  for (const [line, block] of blocks) {
    await pace();
    const where = { file, place: `line ${line}` };
    if (block.length > LIMITS.textLength) throw tooLong(where, "the question", LIMITS.textLength);
    const parts = PARTS.exec(block) as RegExpExecArray;
    const numbers = NUMERICAL.test(parts[3] ?? "") ? numberRule(parts[3], where) : undefined;
    for (const parsed of parseBlock(parts, where)) {
      if (parsed.type === "Category" || parsed.type === "Description") continue;
      const name = parsed.title?.trim() ?? "";
      const answers = numbers
        ? { type: "number" as const, ...byRule(numbers) }
        : await answersOf(parsed);
      questions.push({ name, text: await shownText(parsed.stem), ...answers });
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

/** Moodle takes more ways to write a number than the parser does, so these are read here. */
function numberRule(braces: string, where: Place): AnswerRule {
  const listed = braces
    .replace(NUMERICAL, "")
    .slice(0, -1)
    .split(/####|(?<!\\)~/)[0];
  const answers = listed
    .split(/(?<!\\)=/)
    .filter((text) => text.trim() !== "")
    .map((text) => {
      const [, percent = "100", value] = /^\s*(?:%(-?[\d.]+)%)?([^#]*)/.exec(
        text,
      ) as RegExpExecArray;
      const isRange = value.includes("..");
      const [first, second = 0] = value
        .split(isRange ? ".." : ":")
        .map((part) => Number(part.trim() || Number.NaN));
      if (!Number.isFinite(first + second) && value.trim() !== "*")
        throw new CorporaError(
          "bad-key",
          where,
          `${quote(value.trim())} is not a number, such as 2.5, 2.5:0.1 or 2..3.`,
        );
      const [middle, tolerance] = isRange ? centred(first, second) : [first, second];
      const share = Number(percent) / 100;
      return { text: Number.isNaN(middle) ? "*" : String(middle), tolerance, share };
    });
  return { answers };
}

function parseBlock(
  [, title = "", before, answers = "", after]: RegExpExecArray,
  where: Place,
): GIFTQuestion[] {
  // Moodle takes these signs for text where they can mean nothing else, and the parser does not.
  const escaped = (part: string, signs: RegExp): string =>
    part.replace(/\\.|[:=~#]/gs, (found) =>
      found.length === 1 && signs.test(found) ? `\\${found}` : found,
    );
  const isMatching = !/(?<!\\)~/.test(answers) && answers.split(/(?<!\\)=/).length > 2;
  const parts = [
    title && `::${escaped(title.slice(2, -2), /./)}::`,
    escaped(before, /./),
    NUMERICAL.test(answers)
      ? "{#0}"
      : escaped(isMatching ? answers : answers.replaceAll("->", ARROW), /:/),
    escaped(after, /./),
  ];
  try {
    return parse(parts.join(""));
  } catch (cause) {
    const reason = String.raw`this question is not valid GIFT. Close its braces, leave a blank line after it, and write \ before any ~ = # { } that is text.`;
    throw new CorporaError("bad-key", where, reason, { cause });
  }
}

async function answersOf(
  question: GIFTQuestion,
): Promise<Pick<QuizQuestion, "answers" | "type" | "rule">> {
  const shareOf = (choice: { weight: number | null; isCorrect: boolean }): number =>
    (choice.weight ?? (choice.isCorrect ? 100 : 0)) / 100;
  switch (question.type) {
    case "Essay":
      return { answers: [] };
    case "Short": {
      const answers = question.choices.map((choice) => ({
        text: choice.text.text.replaceAll(ARROW, "->"),
        share: shareOf(choice),
      }));
      return byRule({ answers });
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
    case "Matching": {
      const pairs = question.matchPairs.map(async ({ subquestion, subanswer }) => [
        await shownText(subquestion),
        subanswer,
      ]);
      return matching(await Promise.all(pairs));
    }
    default:
      return { type: "other", answers: [] };
  }
}

function shownText({ format, text }: TextFormat): Promise<string> {
  return (format === "html" ? htmlText : plainText)(text.replaceAll(ARROW, "->"));
}
