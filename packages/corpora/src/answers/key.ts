import { CorporaError, quote } from "../errors.ts";
import { openFile, type Source, warningOnce } from "../files/source.ts";
import { cellText } from "../tables/cell.ts";
import { openExpected } from "../tables/open.ts";
import { type ColumnMap, type Headed, headerName, hintsFor, RoleFinder } from "../tables/roles.ts";
import { rowPlace, type TableOptions } from "../tables/types.ts";
import { cleanText, modelText } from "../text.ts";
import { isAnswerHeader, isReferenceName, USUAL_HEADERS } from "./headers.ts";
import { type KeyEntry, looseText } from "./key-index.ts";
import { referenceReader } from "./references.ts";

export interface KeyOptions extends TableOptions {
  /** Headers for the roles `question_id`, `question` and `reference`. */
  columns?: ColumnMap;
}

interface KeyRoles {
  questionId?: number;
  question?: number;
  references: number[];
  outOf?: number;
}

/**
 * Reads an answer key. A question's references may be in several columns, rows or a list.
 *
 * @example
 * await readKey("key.csv"); // [{ questionId: "q1", question: "Why…", references: ["…", "…"] }]
 */
export async function readKey(source: Source, options: KeyOptions = {}): Promise<KeyEntry[]> {
  const rolesOf = (table: Headed): KeyRoles => keyRoles(table, options.columns);
  const usual = hintsFor(isAnswerHeader, options.columns, rolesOf);
  // In a workbook that holds both, the sheet of students' answers is not the key.
  const suits = (columns: string[]): boolean =>
    usual.suits(columns) && !holdsStudentAnswers(columns);
  const hints = { ...usual, suits };
  const table = await openExpected(await openFile(source), hints, warningOnce(options));
  const roles = rolesOf(table);
  const referencesOf = referenceReader(table.columns, roles.references);
  const entries = new Map<string, KeyEntry>();
  for await (const { number, cells } of table.rows()) {
    const where = { file: table.name, place: rowPlace(table, number) };
    const questionId = cleanText(cellText(cells[roles.questionId ?? -1])) || undefined;
    const question = modelText(cellText(cells[roles.question ?? -1]), "the question", where);
    if (!questionId && !question) {
      throw new CorporaError("bad-key", where, "it names no question. Give each row its own id.");
    }
    const name = questionId ? `id ${questionId}` : `text ${looseText(question)}`;
    const entry = entries.get(name) ?? { questionId, references: [] };
    if (question && entry.question && looseText(question) !== looseText(entry.question)) {
      const reason = `the id ${quote(questionId ?? "")} is given to two different questions.`;
      throw new CorporaError("bad-key", where, reason);
    }
    entry.question ??= question || undefined;
    entry.outOf ??= cleanText(cellText(cells[roles.outOf ?? -1])) || undefined;
    entry.references.push(...referencesOf(cells, where));
    entries.set(name, entry);
  }
  return checked([...entries.values()], table.name);
}

function holdsStudentAnswers(columns: string[]): boolean {
  const names = columns.map(headerName);
  const hasBoth =
    names.some(isReferenceName) && names.some((name) => USUAL_HEADERS.answer.includes(name));
  return hasBoth || names.some((name) => name.startsWith("student"));
}

function checked(entries: KeyEntry[], file: string): KeyEntry[] {
  if (entries.length === 0) throw new CorporaError("empty", { file }, "the key has no rows.");
  for (const entry of entries) {
    entry.references = [...new Set(entry.references)];
    if (entry.references.length > 0) continue;
    const place = `question ${quote(entry.questionId ?? entry.question ?? "")}`;
    throw new CorporaError("no-reference", { file, place }, "it has no reference answer. Add one.");
  }
  return entries;
}

function keyRoles(table: Headed, columns?: ColumnMap): KeyRoles {
  const finder = new RoleFinder(table, ["question_id", "question", "reference", "out_of"], columns);
  const named = finder.mapped("reference") ?? finder.free(isReferenceName);
  // In a key, a column that is called just "answer" holds the right one.
  const plain = finder.free((name) => /^(answers?(text|\d+|[a-d])?|key|correct)$/.test(name));
  const roles = {
    references: finder.take(named.length > 0 ? named : plain),
    question: finder.one("question", USUAL_HEADERS.question),
    questionId: finder.one("question_id", [...USUAL_HEADERS.questionId, "id", "number", "no"]),
    outOf: finder.one("out_of", [...USUAL_HEADERS.outOf, "marks", "mark", "points"]),
  };
  const lacks = (what: string): CorporaError => finder.lacking(`a key needs ${what}`);
  if (roles.references.length === 0) throw lacks('a column "reference"');
  if (roles.question === undefined && roles.questionId === undefined) {
    throw lacks('a column "question_id" or "question"');
  }
  return roles;
}
