import { isAnswerHeader, isReferenceName, USUAL_HEADERS } from "../answers/headers.ts";
import { referenceReader } from "../answers/references.ts";
import { CorporaError, quote } from "../errors.ts";
import { asksForMarkup, plainText } from "../files/html.ts";
import type { InputFile } from "../files/source.ts";
import { type Cell, cellText, isBlank } from "../tables/cell.ts";
import { openExpected } from "../tables/open.ts";
import { type ColumnMap, type Headed, headerName, hintsFor, RoleFinder } from "../tables/roles.ts";
import { rowPlace, type TableOptions } from "../tables/types.ts";
import { cleanText, modelText } from "../text.ts";
import { type KeyEntry, looseText } from "./key-index.ts";

export interface KeyOptions extends TableOptions {
  /** Headers for the roles `question_id`, `question`, `reference` and `out_of`. */
  columns?: ColumnMap;
  /** False to allow a table's question to have no reference answer. */
  needReferences?: boolean;
}

/** In a key, a column that is called just "answer" holds the right one. */
const PLAIN: RegExp = /^(answers?(text|\d+|[a-d])?|key|correct)$/;
const OTHERS: RegExp = /^(alternatives?|(also)?accept(ed)?)\d*$/;

interface KeyRoles {
  questionId?: number;
  question?: number;
  references: number[];
  outOf?: number;
}

/** Reads a key that is a table. A question's references may be in several columns, rows or a list. */
export async function readKeyTable(file: InputFile, options: KeyOptions): Promise<KeyEntry[]> {
  const rolesOf = (table: Headed): KeyRoles => keyRoles(table, options.columns);
  const usual = hintsFor(isAnswerHeader, options.columns, rolesOf);
  // In a workbook that holds both, the sheet of students' answers is not the key.
  const suits = (columns: string[]): boolean =>
    usual.suits(columns) && !holdsStudentAnswers(columns);
  const table = await openExpected(file, { ...usual, suits, runsOn }, options);
  const roles = rolesOf(table);
  const referencesOf = referenceReader(table);
  const named = table.columns.findLastIndex((header) => !isBlank(header)) + 1;
  const mayRunOn = roles.references.includes(named - 1);
  const entries = new Map<string, KeyEntry>();
  for await (const { number, cells } of table.rows()) {
    const where = { file: table.name, place: rowPlace(table, number) };
    const questionId = cleanText(cellText(cells[roles.questionId ?? -1])) || undefined;
    const question = await plainText(
      modelText(cellText(cells[roles.question ?? -1]), "the question", where),
    );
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
    const further = mayRunOn ? [...cells.keys()].slice(named) : [];
    for (const text of referencesOf({ number, cells }, [...roles.references, ...further])) {
      entry.references.push((!asksForMarkup(entry.question) && (await plainText(text))) || text);
    }
    entries.set(name, entry);
  }
  return checked([...entries.values()], table.name, options);
}

/** More references may follow the last header. A space after a comma shows a sentence cut in two. */
function runsOn(columns: string[], cells: Cell[]): boolean {
  const last = columns.findLastIndex((header) => !isBlank(header));
  const name = headerName(columns[last] ?? "");
  if (!isReferenceName(name) && !PLAIN.test(name) && !OTHERS.test(name)) return false;
  const suspects = cells.slice(last, name.endsWith("s") ? last + 1 : undefined);
  return !suspects.some((cell) => cellText(cell).startsWith(" "));
}

function holdsStudentAnswers(columns: string[]): boolean {
  const names = columns.map(headerName);
  const hasBoth =
    names.some(isReferenceName) && names.some((name) => USUAL_HEADERS.answer.includes(name));
  return hasBoth || names.some((name) => name.startsWith("student"));
}

function checked(
  entries: KeyEntry[],
  file: string,
  { needReferences = true }: KeyOptions,
): KeyEntry[] {
  if (entries.length === 0) throw new CorporaError("empty", { file }, "the key has no rows.");
  for (const entry of entries) {
    entry.references = [...new Set(entry.references)];
    if (entry.references.length > 0 || !needReferences) continue;
    const place = `question ${quote(entry.questionId ?? entry.question ?? "")}`;
    throw new CorporaError("no-reference", { file, place }, "it has no reference answer. Add one.");
  }
  return entries;
}

function keyRoles(table: Headed, columns?: ColumnMap): KeyRoles {
  const finder = new RoleFinder(table, ["question_id", "question", "reference", "out_of"], columns);
  const named = finder.mapped("reference") ?? finder.free(isReferenceName);
  const plain = finder.free((name) => PLAIN.test(name));
  const others = finder.mapped("reference")
    ? []
    : finder.free((name) => OTHERS.test(name) && !isReferenceName(name));
  const roles = {
    references: finder.take([...(named.length > 0 ? named : plain), ...others]),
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
