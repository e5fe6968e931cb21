import { CorporaError, quote } from "../errors.ts";
import { type KeyEntry, type KeyIndex, withoutNotes } from "../keys/key-index.ts";
import { isQuestion } from "../keys/rewording.ts";
import type { Headed } from "../tables/roles.ts";
import { cleanText, fold } from "../text.ts";
import type { QuestionColumns } from "../tools/types.ts";
import { isAnswerHeader } from "./headers.ts";

/** `1. Why…`, `Q2: Why…`, `Question 3 - Why…`, `(4) Why…`, `[q5] Why…`. */
const NUMBERED: RegExp = /^[[(#]?((?:q(?:uestion)?\s?)?[\w.]{0,12}?\d[a-z]?)[\s.:)\]–—-]+(\D.*)$/is;
const BARE_ID: RegExp = /^(?:q|question|response|answer)[ _]?\d[\w.]{0,8}$/i;
/** `Response 1`, or `Q1 answer`. */
const RESPONSE: RegExp = /^(?:(?:response|answer)[ _-]?(\S+)|(\S+?)[ _-]?(?:response|answer))$/i;
/** The columns that people and quiz tools add beside each question. */
const COMPANION: RegExp =
  /^(?:points|feedback) - |[[(_ -](?:score|feedback|points|marks?|comments?|grade|notes?)[\])]?$|\S \[[^\]]*\]$/i;
const TEACHER_MARK: RegExp = /^(.+?)[ _[(-]{1,3}teacher[ _]?mark[\])]?$/i;

/** A header as a question's number and text. Either may be empty. */
function partsOf(header: string): { whole: string; id: string; number: string; rest: string } {
  const whole = withoutNotes(cleanText(header.slice(0, 5000)));
  const [, number = "", rest = ""] = NUMBERED.exec(whole) ?? [];
  const [, after, before] = RESPONSE.exec(whole) ?? [];
  return { whole, id: after ?? before ?? "", number, rest };
}

/** The questions that a header may stand for, by each way of reading it, the surest first. */
function readingsOf(header: string, key: KeyIndex): KeyEntry[][] {
  const { whole, id, number, rest } = partsOf(header);
  const [byNumber, byRest] = [key.withId(number), key.withText(rest)];
  return [
    key.withId(id),
    key.withText(whole),
    // `1.0` heads a question's points.
    /^\d+\.0$/.test(whole) ? [] : key.withId(whole),
    byRest.filter((entry) => byNumber.includes(entry)),
    byRest,
    COMPANION.test(whole) ? [] : byNumber,
  ];
}

/** The first of those readings that takes a header apart into a number and a text. */
const FIRST_NUMBERED: number = 3;

export function namesQuestion(header: string, key: KeyIndex): boolean {
  return readingsOf(header, key).some((entries) => entries.length > 0);
}

/** Whether a header looks like a question's, whatever the key says. */
export function seemsQuestion(header: string): boolean {
  const { whole, id } = partsOf(header);
  const isNumbered = BARE_ID.test(whole) || /\d/.test(id);
  return (isQuestion(whole) || isNumbered) && !COMPANION.test(whole) && !isAnswerHeader(header);
}

/** The columns that look like questions, for a table with no key. */
export function guessQuestions({ columns }: Headed): QuestionColumns[] {
  const questions = columns.flatMap((header, answer) => {
    if (!seemsQuestion(header)) return [];
    const { whole, id, number, rest } = partsOf(header);
    const questionId = BARE_ID.test(whole) || id ? id || whole : number || undefined;
    // A note such as "(3 marks)" stays, for whoever marks the question.
    const question =
      rest && !id
        ? cleanText(header).slice(whole.indexOf(rest))
        : questionId
          ? undefined
          : cleanText(header);
    return [{ answer, questionId, question }];
  });
  return withTeacherMarks(columns, questions);
}

/** Matches a table's headers to a key's questions, in the order of the columns. */
export function matchHeaders(
  { name, columns }: Headed,
  key: KeyIndex,
  matchBy?: string,
): QuestionColumns[] {
  const refuse = (reason: string): CorporaError =>
    new CorporaError(
      "ambiguous-column",
      { file: name },
      `${reason} Put question ids in the headers.`,
    );
  const matches = columns.flatMap((header, column) => {
    const readings = readingsOf(header, key);
    if (matchBy === "id" && readings[5].length > 0) readings[4] = [];
    const rank = readings.findIndex((entries) => entries.length > 0);
    if (rank < 0) return [];
    const [entry, rival] = readings[rank];
    if (rival) throw refuse(`the header ${quote(header)} matches two questions of the key.`);
    return [{ column, entry, rank }];
  });
  const best = new Map<KeyEntry, (typeof matches)[number]>();
  for (const match of matches.toSorted((a, b) => a.rank - b.rank)) {
    const earlier = best.get(match.entry);
    if (earlier?.rank === match.rank) {
      const both = [earlier, match].map(({ column }) => quote(columns[column])).join(" and ");
      throw refuse(`the headers ${both} match the same question of the key.`);
    }
    if (!earlier) best.set(match.entry, match);
  }
  const questions = [...best.values()]
    .sort((a, b) => a.column - b.column)
    .map(({ column, entry, rank }) => {
      const header = columns[column];
      const { number, rest } = partsOf(header);
      const asked =
        rank >= FIRST_NUMBERED
          ? { questionId: number, question: rest }
          : { questionId: entry.questionId, question: entry.question };
      const question =
        entry.question === undefined && isQuestion(header) && header.trim() !== entry.questionId
          ? header.trim()
          : asked.question;
      return { answer: column, ...asked, question };
    });
  return withTeacherMarks(columns, questions);
}

/** Gives each question the column of a person's marks for it, such as `Q1 teacher mark`. */
function withTeacherMarks(
  columns: readonly string[],
  questions: Omit<QuestionColumns, "fields">[],
): QuestionColumns[] {
  const marks = new Map(
    columns.map((header, at) => [fold(TEACHER_MARK.exec(header.slice(0, 5000))?.[1] ?? ""), at]),
  );
  marks.delete("");
  return questions.map((question) => {
    const names = [columns[question.answer], question.questionId ?? ""];
    const at = names.map((name) => marks.get(fold(name))).find((found) => found !== undefined);
    return { ...question, fields: new Map(at === undefined ? [] : [["teacher_mark", at]]) };
  });
}
