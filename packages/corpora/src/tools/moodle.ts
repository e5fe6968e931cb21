import { option } from "@chalkmark/internal";
import type { Draft } from "../answers/draft.ts";
import { quote } from "../errors.ts";
import type { RoleFinder } from "../tables/roles.ts";
import type { TableRow } from "../tables/types.ts";
import { cleanText } from "../text.ts";
import { emailColumn, gather, textsUnder } from "./columns.ts";
import { partsShare } from "./moodle-parts.ts";
import type { FieldReader, QuestionColumns, StudentPlaces, Tool } from "./types.ts";

/** `Grade/10.00`, in any language. */
const GRADE: RegExp = /^[\p{L}\p{M} ]{1,30}\/ ?(\d+([.,]\d+)?)$/u;
/** A question's number, with the words before and after it. */
const NUMBERED: RegExp =
  /^([\p{L}\p{M} '’]{0,40}?) ?(\d(?:[\d.]{0,12}[a-z\d])?)(\.? ?[\p{L}\p{M} ]{0,40})$/u;
const ENGLISH = {
  answer: /^response ?(\d[\w.]{0,15})$/i as RegExp,
  question: /^question ?(\d[\w.]{0,15})$/i as RegExp,
  reference: /^right answer ?(\d[\w.]{0,15})$/i as RegExp,
};
/** Two names, the state, two times and the duration stand before the grade in a whole export. */
const BEFORE_GRADE: number = 6;

const gradeColumn = (columns: readonly string[]): number =>
  columns.findIndex((header) => GRADE.test(header.trim()));

/** What a Moodle quiz is out of, from the header of its grades. */
export function moodleMaximum(columns: readonly string[]): number | undefined {
  const [, maximum, decimals] = GRADE.exec(columns[gradeColumn(columns)]?.trim() ?? "") ?? [];
  const isMoodles =
    decimals || (gradeColumn(columns) >= BEFORE_GRADE && columns.includes("answer_status"));
  return isMoodles ? Number(maximum.replace(",", ".")) : undefined;
}

/** Each question's columns, by its number: the same one to three headers, after the grade. */
function numberedColumns(columns: readonly string[]): [string, number[]][] {
  const grade = gradeColumn(columns);
  if (grade < (/[.,]\d+$/.test(columns[grade]?.trim() ?? "") ? 2 : BEFORE_GRADE)) return [];
  const groups = new Map<string, { places: number[]; words: string }>();
  for (const [at, header] of columns.entries()) {
    const [, before, number, after] = NUMBERED.exec(cleanText(header)) ?? [];
    if (at <= grade || !number || /^[a-z]?$/i.test((before + after).trim())) continue;
    const { places = [], words = "" } = groups.get(number) ?? {};
    groups.set(number, { places: [...places, at], words: `${words}|${before}#${after}` });
  }
  const [first] = groups.values();
  const isRegular = [...groups.values()].every(({ words }) => words === first.words);
  return isRegular && first?.places.length <= 3
    ? Array.from(groups, ([number, { places }]) => [number, places])
    : [];
}

function questions(
  columns: readonly string[],
  top: readonly TableRow[],
  finder: RoleFinder,
): QuestionColumns[] {
  const english = gather(columns, ENGLISH);
  if (english.length > 0) return english;
  const groups = numberedColumns(columns);
  const places = groups.map(([, own]) => own);
  const hasText =
    places[0]?.length === 3 ||
    (places[0]?.length === 2 && beginsWithText(places, columns, top, finder));
  return groups.map(([questionId, own]) => {
    const [question, answer, reference] = hasText ? own : [undefined, ...own];
    const fields = Object.entries({ question, reference }).filter(([, at]) => at !== undefined);
    return { questionId, answer: answer as number, fields: new Map(fields as [string, number][]) };
  });
}

/** Whether two columns are a question and its response, rather than a response and the right one. */
function beginsWithText(
  pairs: number[][],
  columns: readonly string[],
  top: readonly TableRow[],
  finder: RoleFinder,
): boolean {
  if (finder.mapped("question") || finder.mapped("reference"))
    return Boolean(finder.mapped("question"));
  const texts = pairs.map((pair) => pair.map((at) => textsUnder(at, top)));
  const isRight = ([given, right]: string[][]): boolean =>
    given.some((text, row) => text.length > 1 && text === right[row]);
  if (texts.some(isRight)) return false;
  const [firstVaries, secondVaries] = [0, 1].map((side) =>
    texts.some((pair) => new Set(pair[side].filter((text) => text.length > 1)).size > 1),
  );
  if (firstVaries !== secondVaries) return secondVaries;
  const asks = (text: string): boolean => text.length <= 1 || /[?？]/.test(text);
  if (texts.every(([first]) => first.every(asks))) return true;
  const [first, second] = pairs[0].map((at) => columns[at]);
  throw finder.error(
    "ambiguous-column",
    `${quote(first)} and ${quote(second)} may be a question and its response, or a response and the right answer. Say which, with ${option("columns.question", quote(first))} or ${option("columns.reference", quote(second))}.`,
  );
}

/** The quiz's Responses report: a row for each attempt, with `-` for whatever is missing. */
export const moodle: Tool = {
  ids: "position",
  recognises(columns: readonly string[]): boolean {
    const english = gather(columns, ENGLISH);
    if (english.some(({ fields }) => fields.has("reference"))) return true;
    return english.length > 0 ? gradeColumn(columns) >= 0 : numberedColumns(columns).length > 0;
  },
  questions,
  student(columns: readonly string[], top: readonly TableRow[]): StudentPlaces {
    const grade = gradeColumn(columns);
    const email = emailColumn([...columns.keys()].slice(0, Math.max(grade, 0)), top);
    return grade >= BEFORE_GRADE || email === 2 ? { lastName: 0, firstName: 1, email } : { email };
  },
  isSubmitted(field: FieldReader): boolean {
    const state = field(/^(state|status)$/i);
    if (/^(in progress|overdue|never submitted|not yet started)/i.test(state)) return false;
    return field(GRADE) !== "-" || /^(finished|submitted)/i.test(state);
  },
  read(draft: Draft): Draft | undefined {
    const answer = draft.answer === "-" ? "" : draft.answer;
    if (draft.question === "-" && !answer) return undefined;
    const question = draft.question === "-" ? undefined : draft.question;
    return {
      ...draft,
      answer,
      question,
      references: draft.references.filter((text) => text !== "-"),
    };
  },
  partsShare,
};
