import { indicesByKey } from "@chalkmark/internal";
import type { TableRow } from "../tables/types.ts";
import { cleanText } from "../text.ts";
import { emailColumn, hasHeaders, holdsTimes, textsUnder } from "./columns.ts";
import type { QuestionColumns, StudentPlaces, Tool } from "./types.ts";

/*
 * Google Forms and Microsoft Forms follow each question with its points and its feedback, under
 * the question's own text and a word in the account's language. People delete and move columns.
 */

/** What stands around a question's text in a companion's header, with `#` for that text. */
type Shape = RegExp;

const GOOGLE: Shape = /^# \[[^\]]{1,40}\]$/;
const MICROSOFT: Shape = /^[^#]{1,40}?[-–—:：] ?#$/;
const FIELDS: readonly string[] = ["export_score", "export_feedback"];

/** What stands around a question's text in a header, if that is a companion's. */
function wordsAround(header: string, text: string, shape: Shape): string | undefined {
  // A repeated header gains a number in some tools, but a question may also end in one.
  const unnumbered = [header, text].map((written) => written.replace(/\d+$/, ""));
  return [[header, text], unnumbered]
    .map(([whole, part]) => {
      const start = shape === GOOGLE ? whole.indexOf(part) : whole.lastIndexOf(part);
      if (part === "" || start < 0) return "";
      return `${whole.slice(0, start)}#${whole.slice(start + part.length)}`;
    })
    .find((around) => shape.test(around));
}

/** The words of each column's companions on one side of it, the nearest first. */
function companionsOf(headers: readonly string[], step: number, shape: Shape): string[][] {
  return headers.map((text, at) => {
    const found: string[] = [];
    for (const distance of [1, 2, 3]) {
      const around = wordsAround(headers[at + step * distance] ?? "", text, shape);
      if (!around) break;
      found.push(around);
    }
    return found;
  });
}

/** In another language, the words for points and feedback come from a question that has both. */
function questionsIn(
  columns: readonly string[],
  shape: Shape,
  english: string[],
): QuestionColumns[] {
  const headers = columns.map((header) => cleanText(header).replace(/\s+/g, " "));
  const [right, left] = [1, -1].map((step) => companionsOf(headers, step, shape));
  const [step, companions] = left.flat().length > right.flat().length ? [-1, left] : [1, right];
  const places = indicesByKey(headers);
  const placeOf = (word: string, answer: number): number | undefined => {
    const distance = companions[answer].indexOf(word) + 1;
    if (distance > 0) return answer + step * distance;
    // A companion that stands apart can belong only to a question that is asked once.
    if (places.get(headers[answer])?.length !== 1) return undefined;
    return places.get(word.replace("#", () => headers[answer]))?.[0];
  };
  const questionsWith = (words: string[]): QuestionColumns[] =>
    columns.flatMap((header, answer) => {
      const fields = words.flatMap((word, kind): [string, number][] => {
        const at = placeOf(word, answer);
        return at === undefined ? [] : [[FIELDS[kind], at]];
      });
      const question = { answer, question: cleanText(header), fields: new Map(fields) };
      return fields.length > 0 ? [question] : [];
    });
  const found = questionsWith(english);
  if (found.length > 0) return found;
  return questionsWith(companions.find(({ length }) => length === 2) ?? []);
}

/** The columns that a form puts before its questions, in the form's own order. */
function leadingColumns(columns: readonly string[], questions: QuestionColumns[]): number[] {
  const answers = questions.map(({ answer }) => answer);
  const isReversed = questions.every(({ answer, fields }) => Math.max(...fields.values()) < answer);
  const all = [...columns.keys()];
  return isReversed ? all.slice(Math.max(...answers) + 1).reverse() : all.slice(0, answers[0]);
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
    googleQuestions(columns).some(({ fields }) =>
      textsUnder(fields.get("export_score") ?? -1, top).some((text) =>
        /^(--|[\d.,]+) \/ \d/.test(text),
      ),
    ),
  questions: googleQuestions,
  student: (columns: readonly string[], top: readonly TableRow[]): StudentPlaces => ({
    email: emailColumn(leadingColumns(columns, googleQuestions(columns)), top),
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
    holdsTimes(leadingColumns(columns, microsoftQuestions(columns))[1], top),
  questions: microsoftQuestions,
  student(columns: readonly string[], top: readonly TableRow[]): StudentPlaces {
    const [, , finished, email, name] = leadingColumns(columns, microsoftQuestions(columns));
    if (name === undefined || !holdsTimes(finished, top)) return {};
    // Where the names were deleted, the total points stand in their place.
    const hasNames = textsUnder(name, top).some((text) => /\p{L}/u.test(text));
    return { email: emailColumn([email], top), name: hasNames ? name : undefined };
  },
};
