// The step from version 1. It names the stored shapes itself, so that later changes leave it alone.
import { deserialize } from "node:v8";
import { indicesByKey } from "@chalkmark/internal";
import type { Statements } from "./statements.ts";

interface Row {
  id: string;
  answer?: { answer: string; questionId?: string; question?: string; references: string[] };
}

/** What version 1 cached for each question that had been opened for marking. */
interface Cached {
  text: string;
  outOf: number;
  items: { text: string }[];
  wordingOf: ArrayLike<number>;
  lessons: unknown[];
}

/**
 * Files get ids and roles that can change, marks get the maximum under which they were given, and
 * the judge's results get a table.
 * Questions keep their ids, which `identify` records when a quiz is next changed.
 */
export function toVersion2(db: Statements): void {
  db.run("ALTER TABLE files RENAME COLUMN role TO id");
  db.run(`CREATE TABLE judgements (
     quiz TEXT NOT NULL REFERENCES quizzes ON DELETE CASCADE,
     question TEXT NOT NULL,
     key TEXT NOT NULL,
     value TEXT NOT NULL,
     PRIMARY KEY (quiz, question, key)
   ) STRICT, WITHOUT ROWID`);
  for (const { id, setup } of db.all<{ id: string; setup: string }>("SELECT * FROM quizzes")) {
    const files = db
      .all<{ id: string; name: string }>(
        "SELECT id, name FROM files WHERE quiz = ? ORDER BY id",
        id,
      )
      .map((file) => ({ id: file.id, name: JSON.parse(file.name), role: file.id }));
    const next = { ...JSON.parse(setup), files, questions: [], pairs: {}, output: {} };
    db.run("UPDATE quizzes SET setup = ? WHERE id = ?", JSON.stringify(next), id);
    recordMaxima(db, id, next.edits);
  }
  db.run(`UPDATE readings SET content = '{"hasOldIds":true,' || substr(content, 2)`);
  db.run("DELETE FROM cache");
}

/**
 * Version 1 read a question's maximum from its scheme each time, and today's reader may find
 * another. Only the cache still knows the one that the teacher saw.
 */
function recordMaxima(
  db: Statements,
  quiz: string,
  edits: Record<string, { outOf?: number }>,
): void {
  const select = <Found>(sql: string): Found[] => db.all<Found>(`${sql} quiz = ?`, quiz);
  const marks = select<{ answer: string }>("SELECT answer FROM entries WHERE field = 'mark' AND");
  const marked = new Set(marks.map(({ answer }) => answer));
  if (marked.size === 0) return;
  const [{ content }] = select<{ content: string }>("SELECT content FROM readings WHERE");
  const rows = (JSON.parse(content).rows as Row[]).filter(({ answer }) => answer);
  const cached = select<{ content: ArrayBuffer }>("SELECT content FROM cache WHERE").map(
    (row): Cached => deserialize(new Uint8Array(row.content)),
  );
  const names = rows.map(
    ({ answer }) => answer?.questionId || answer?.question || answer?.references.join(),
  );
  for (const own of indicesByKey(names).values()) {
    const { id, answer: first } = rows[own[0]];
    const maxima = cached
      .filter(
        ({ text, items }) => text === (first?.question ?? "") && items[0].text === first?.answer,
      )
      .filter(({ wordingOf, lessons }) => wordingOf.length - lessons.length === own.length)
      .map(({ outOf }) => edits[id]?.outOf ?? outOf);
    if (new Set(maxima).size !== 1) continue;
    for (const at of own.filter((place) => marked.has(rows[place].id)))
      db.run("INSERT INTO entries VALUES (?, ?, 'outOf', ?)", quiz, rows[at].id, String(maxima[0]));
  }
}
