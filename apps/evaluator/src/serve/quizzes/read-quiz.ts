import { createHash } from "node:crypto";
import {
  type AnswerRow,
  type AnswersOptions,
  type AnswerTable,
  type KeyEntry,
  openAnswers,
  openTable,
  type QuizTool,
  readKey,
  type Source,
} from "@chalkmark/corpora";
import { ChalkmarkError, isChalkmarkError, option, pick, rewordOptions } from "@chalkmark/internal";
import { readOutOf } from "@chalkmark/marking";
import { partMarkTexts } from "@chalkmark/marking/node";
import { unreadable } from "../../shell/unreadable.ts";
import { rowsWithin } from "../files.ts";
import { REQUEST_LIMITS } from "../limits.ts";
import type { QuizFiles, Reading } from "../workspace/stored.ts";
import type { FileRole, KeyQuestion, ReadingSettings } from "./schemas.ts";

/** Reads a quiz's files. What the teacher can mend in the page comes back as its `problem`. */
export async function readQuiz(
  files: QuizFiles,
  settings: ReadingSettings,
  signal?: AbortSignal,
): Promise<Reading> {
  const { sheet, keySheet, encoding, columns, keyColumns, matchBy } = settings;
  const warnings = new Set<string>();
  const onWarning = (message: string): void => void warnings.add(message);
  const shared = { signal, onWarning, needReferences: false };
  const reading: Reading = { files: [], headers: [], key: [], warnings: [], rows: [] };
  for (const [role, file] of Object.entries(files)) {
    const own = role === "answers" ? { sheet, encoding } : { sheet: keySheet };
    const table = await openTable(file, own).catch(unreadable);
    const { sheets = [], columns: headers = [] } = table ?? {};
    reading.files.push({ role: role as FileRole, name: file.name, sheets, headers });
    if (role === "answers") reading.headers = headers;
  }
  try {
    const keyFile = files.key ?? (keySheet === undefined ? undefined : files.answers);
    const key =
      keyFile &&
      (await readKey(keyFile, { ...shared, sheet: keySheet, columns: keyColumns }).catch(inKey));
    reading.key = key?.map(keyQuestion) ?? [];
    if (!files.answers)
      throw new ChalkmarkError(
        "empty",
        `${key ? "This is the key. Now add" : "Add"} the students' answers.`,
      );
    if (/\.(xml|zip|gift)$/i.test(files.answers.name))
      throw new ChalkmarkError(
        "wrong-format",
        `${files.answers.name} is not a table, so it cannot hold the students' answers. Use it as the key, or remove it.`,
      );
    const table = await openWithQuestions(files.answers, settings.questions ?? [], {
      ...{ ...shared, sheet, encoding, columns, tool: settings.tool as QuizTool },
      ...(matchBy === "hand" ? {} : { key, matchBy }),
    });
    reading.headers = table.wide?.table.columns ?? table.columns;
    const rows = await rowsWithin(table, REQUEST_LIMITS.quizText);
    reading.rows = rows.map((row) => ({ ...row, id: idOf(row) }));
    const { name, tool, roles, wide } = table;
    reading.table = {
      ...{ name, columns: table.columns, roles: [...roles], sheet: table.sheet, tool },
      wide: wide !== undefined,
    };
  } catch (error) {
    if (!isChalkmarkError(error) || error.code === "too-large") throw error;
    reading.problem = error.message;
  }
  return { ...reading, warnings: [...warnings] };
}

/** Takes the students' ids from today's reader, and leaves the rest of a stored reading as it is. */
export async function renewStudentIds(
  reading: Reading,
  files: QuizFiles,
  settings: ReadingSettings,
): Promise<void> {
  const { rows = [] } = (await readQuiz(files, settings).catch(unreadable)) ?? {};
  const sittings = new Map(
    rows.map(({ number, answer, unmarked }) => [number, answer ?? unmarked]),
  );
  for (const { number, answer, unmarked } of reading.rows) {
    const [old, now] = [answer ?? unmarked, sittings.get(number)];
    if (old && now) old.studentIds = now.studentIds;
  }
  reading.hasOldIds = undefined;
}

/** The key has settings of its own, which a message must not confuse with those of the answers. */
function inKey(error: unknown): never {
  if (!isChalkmarkError(error) || error.code === "too-large") throw error;
  const message = rewordOptions(error.message, ({ name, entry }) =>
    option(name === "columns" ? `keyColumns.${entry}` : name === "sheet" ? "keySheet" : name),
  );
  throw new ChalkmarkError(error.code, `The key cannot be read. ${message}`);
}

/** A key's questions make a table wide, so a column that the teacher calls a question joins the key. */
async function openWithQuestions(
  file: Source,
  headers: readonly string[],
  options: AnswersOptions & { key?: KeyEntry[] },
): Promise<AnswerTable> {
  if (headers.length === 0) return openAnswers(file, options);
  const { wide } =
    (await openAnswers(file, { ...options, onWarning: undefined }).catch(unreadable)) ?? {};
  const found = wide ? pick(wide.table.columns, wide.questionColumns) : [];
  const added = options.key
    ? headers.filter((header) => !found.includes(header))
    : [...new Set([...found, ...headers])];
  const key = [...(options.key ?? []), ...added.map((question) => ({ question, references: [] }))];
  return openAnswers(file, { ...options, key });
}

/** The same words in the same cell are the same answer, however the rest of the file is read. */
function idOf({ number, column = 0, answer }: AnswerRow): string | undefined {
  if (!answer) return undefined;
  const digest = createHash("sha256").update(answer.answer).digest("hex");
  return `${number}-${column}-${digest.slice(0, 10)}`;
}

function keyQuestion(entry: KeyEntry): KeyQuestion {
  const name = [entry.questionId, entry.question].filter(Boolean).join(" ");
  const outOf =
    (entry.outOf === "0" ? undefined : readOutOf(entry.outOf, `The key's "${name}"`)) ??
    (entry.maximum || undefined);
  return { name, references: [...entry.references, ...partMarkTexts(entry)], outOf };
}
