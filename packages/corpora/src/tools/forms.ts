import type { TableRow } from "../tables/types.ts";
import { cleanText } from "../text.ts";
import { emailColumn, hasHeaders, holdsTimes, textsUnder } from "./columns.ts";
import type { QuestionColumns, StudentPlaces, Tool } from "./types.ts";

/*
 * Google Forms and Microsoft Forms follow each question with its points and its feedback, under
 * the question's own text and a word in the account's language.
 */

/** What stands around a question's text in a companion's header, with `#` for that text. */
type Shape = RegExp;

const GOOGLE: Shape = /^# \[[^\]]{1,40}\]$/;
const MICROSOFT: Shape = /^[^#]{1,40}?[-–—:：] ?#$/;
const FIELDS: readonly string[] = ["export_score", "export_feedback"];

/** A repeated header gains a number in some tools. */
const plain = (header: string): string =>
  cleanText(header).replace(/\s+/g, " ").replace(/\d+$/, "");

/** The headers that follow a column and repeat its text, each with `#` for that text. */
function companionsOf(headers: readonly string[], at: number, shape: Shape): string[] {
  const text = headers[at];
  const found: string[] = [];
  for (const header of text === "" ? [] : headers.slice(at + 1, at + 4)) {
    const start = shape === GOOGLE ? header.indexOf(text) : header.lastIndexOf(text);
    const around = `${header.slice(0, start)}#${header.slice(start + text.length)}`;
    if (start < 0 || !shape.test(around)) break;
    found.push(around);
  }
  return found;
}

/** People delete columns, so the words for points and feedback come from a question that has both. */
function questionsIn(
  columns: readonly string[],
  shape: Shape,
  english: string[],
): QuestionColumns[] {
  const headers = columns.map(plain);
  const companions = headers.map((_, at) => companionsOf(headers, at, shape));
  const isEnglish = companions.some((own) => own.some((words) => english.includes(words)));
  const words = isEnglish ? english : (companions.find(({ length }) => length === 2) ?? []);
  return companions.flatMap((own, answer) => {
    const fields = words.flatMap((word, kind): [string, number][] =>
      own.includes(word) ? [[FIELDS[kind], answer + 1 + own.indexOf(word)]] : [],
    );
    return fields.length > 0
      ? [{ answer, question: cleanText(columns[answer]), fields: new Map(fields) }]
      : [];
  });
}

const googleQuestions = (columns: readonly string[]): QuestionColumns[] =>
  questionsIn(columns, GOOGLE, ["# [Score]", "# [Feedback]"]);
const microsoftQuestions = (columns: readonly string[]): QuestionColumns[] =>
  questionsIn(columns, MICROSOFT, ["Points - #", "Feedback - #"]);

/** A quiz's responses. A score is written with its maximum: `1.00 / 2`. */
export const googleForms: Tool = {
  ids: "tool",
  recognises: (columns: readonly string[]): boolean => googleQuestions(columns).length > 0,
  confirms: (columns: readonly string[], top: readonly TableRow[]): boolean =>
    (columns.some((header) => / \[Score\]\s*$/.test(header)) &&
      (hasHeaders(columns, "Timestamp") || hasHeaders(columns, "Total score"))) ||
    googleQuestions(columns).some(({ answer }) =>
      textsUnder(answer + 1, top).some((text) => /^(--|[\d.,]+) \/ \d/.test(text)),
    ),
  questions: googleQuestions,
  student: (columns: readonly string[], top: readonly TableRow[]): StudentPlaces => ({
    email: emailColumn([...columns.keys()].slice(0, googleQuestions(columns)[0]?.answer), top),
  }),
};

/** A quiz's responses. They begin with a number, two times, an address and a name. */
export const microsoftForms: Tool = {
  ids: "tool",
  lacksMaxima: true,
  recognises: (columns: readonly string[]): boolean => microsoftQuestions(columns).length > 0,
  confirms: (columns: readonly string[], top: readonly TableRow[]): boolean =>
    hasHeaders(columns, "Completion time") ||
    hasHeaders(columns, "Total points") ||
    holdsTimes(1, top),
  questions: microsoftQuestions,
  student: (columns: readonly string[], top: readonly TableRow[]): StudentPlaces =>
    holdsTimes(2, top) && microsoftQuestions(columns)[0]?.answer > 4
      ? { email: emailColumn([3], top), name: 4 }
      : {},
};
