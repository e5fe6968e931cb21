import { option } from "@chalkmark/internal";
import { CorporaError, placed, quote, quoteAll } from "../errors.ts";
import { plainText } from "../files/html.ts";
import { KeyJoin } from "../keys/join.ts";
import type { KeyIndex } from "../keys/key-index.ts";
import { isQuestion } from "../keys/rewording.ts";
import { cellText, isBlank } from "../tables/cell.ts";
import { headerName, RoleFinder } from "../tables/roles.ts";
import type { Table, TableRow } from "../tables/types.ts";
import { QUIZ_TOOLS, type Recognised } from "../tools/index.ts";
import type { QuestionColumns } from "../tools/types.ts";
import { scoreIn } from "./draft.ts";
import { ANSWER_ROLES } from "./headers.ts";
import { isStudentHeader } from "./student.ts";
import type { AnswersOptions } from "./types.ts";
import { seemsQuestion } from "./wide-headers.ts";
import { type WideLayout, warnOfStrays, withStudents } from "./wide-layout.ts";

/** The layout of a quiz tool's export. */
export async function toolLayout(
  given: Table,
  top: readonly TableRow[],
  { name, tool }: Recognised,
  key: KeyIndex | undefined,
  options: AnswersOptions,
): Promise<WideLayout> {
  const finder = new RoleFinder(given, ANSWER_ROLES, options.columns);
  const table = tool.body?.(given, top) ?? given;
  // A form asks for the student's name as it asks anything else.
  const found = (tool.questions?.(given.columns, top, finder) ?? []).filter(
    ({ answer }) => !isStudentHeader(headerName(table.columns[answer])),
  );
  if (found.length === 0) {
    const reason = `its headers are not those of ${name ? QUIZ_TOOLS[name] : "a quiz"}'s questions: ${quoteAll(table.columns)}. Choose another layout with ${option("tool")}.`;
    throw new CorporaError("wrong-format", { file: table.name }, reason);
  }
  for (const question of found) {
    question.question &&= await plainText(question.question);
    // A form's question may be titled with no more than its id in the key, such as `Q1`.
    if (key?.withId(question.question ?? "").length) question.questionId ??= question.question;
  }
  const listed =
    key && tool.ids === "position" ? inKeyOrder(found, key, table.name, options) : found;
  const join = key && new KeyJoin(key, tool.ids, { matchBy: options.matchBy });
  for (const { question } of listed) join?.notice(question);
  const counts = (question: QuestionColumns): boolean => {
    const { fields } = question;
    if (question.entry || fields.has("question") || fields.has("reference")) return true;
    if (join?.find({ ...question, references: [] }, { file: table.name })) return true;
    const texts = (field: string): string[] =>
      top.map(({ cells }) => cellText(cells[fields.get(field) ?? -1]));
    const maxima = texts("export_max");
    const scores = texts("export_score").map((text, at) => scoreIn(text, maxima[at]));
    const maximum =
      question.maximum ?? scores.find((found) => found.maximum !== undefined)?.maximum;
    if (maximum !== undefined) return maximum > 0;
    return (
      scores.some(({ score }) => score !== undefined) ||
      (!key && isQuestion(question.question ?? "?"))
    );
  };
  const questions = listed.filter(counts);
  const strays = listed
    .filter((question) => !questions.includes(question))
    .map(({ question, answer }) => question ?? table.columns[answer]);
  if (questions.length === 0) {
    const reason = key
      ? `none of its questions is in the key: ${quoteAll(strays)}. Put their numbers or texts in it.`
      : "none of its questions carries marks.";
    throw new CorporaError("no-reference", { file: table.name }, reason);
  }
  warnOfStrays(table.name, strays.filter(seemsQuestion), options);
  if (tool.lacksMaxima) await findHighestScores(table, questions);
  return withStudents({ table, tool, questions }, options);
}

async function findHighestScores(table: Table, questions: QuestionColumns[]): Promise<void> {
  for await (const { cells } of table.rows()) {
    for (const question of questions) {
      const { score = 0 } = scoreIn(cellText(cells[question.fields.get("export_score") ?? -1]), "");
      // A row of the class's sums has scores, and no answers.
      if (isBlank(cells[question.answer])) continue;
      if (score > (question.highestScore ?? 0)) question.highestScore = Math.ceil(score);
    }
  }
}

/** Where an export only numbers its questions, and the key does not, all they share is their order. */
function inKeyOrder(
  questions: QuestionColumns[],
  key: KeyIndex,
  file: string,
  { onWarning }: AnswersOptions,
): QuestionColumns[] {
  const isBare = ({ questionId = "", fields }: QuestionColumns): boolean =>
    !fields.has("question") && !fields.has("reference") && key.withId(questionId).length === 0;
  if (questions.length !== key.entries.length || !questions.every(isBare)) return questions;
  const pairs = key.entries
    .slice(0, 12)
    .map(
      (entry, at) =>
        `${questions[at].questionId} is ${quote(entry.question ?? entry.questionId ?? "")}`,
    );
  const message = `it does not give its questions' texts, so they were taken in the key's order: ${pairs.join(", ")}. If that is wrong, export it with the texts.`;
  onWarning?.(placed({ file }, message));
  return questions.map((question, at) => ({ ...question, entry: key.entries[at] }));
}
