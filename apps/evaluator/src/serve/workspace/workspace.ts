import { ChalkmarkError } from "@chalkmark/internal";
import type { Database } from "./database.ts";
import {
  type Counts,
  decodeReading,
  type Entry,
  encodeReading,
  type FileRole,
  type QuizFiles,
  type Reading,
  type Setup,
} from "./stored.ts";

export interface QuizRecord {
  id: string;
  /** When, in ISO 8601. */
  changed: string;
  /** Counts every change, by any server. 0 for a quiz that is not stored yet. */
  revision: number;
  setup: Setup;
  counts: Counts;
}

export interface QuizChange extends Pick<QuizRecord, "setup" | "counts"> {
  files?: QuizFiles;
  reading?: Reading;
  entries?: readonly Entry[];
}

type Row<Shape, Json extends keyof Shape> = Omit<Shape, Json> & Record<Json, string>;

/** The stored quizzes. */
export class Workspace {
  readonly #db: Database;

  constructor(database: Database) {
    this.#db = database;
  }

  /** The latest first. */
  records(): QuizRecord[] {
    return this.#records("ORDER BY changed DESC");
  }

  record(id: string): QuizRecord {
    const [record] = this.#records("WHERE id = ?", id);
    if (record) return record;
    throw new ChalkmarkError("not-found", "There is no such quiz. It may have been deleted.");
  }

  files(id: string): QuizFiles {
    const rows = this.#db.all<{ role: FileRole; name: string; bytes: ArrayBuffer }>(
      "SELECT role, name, bytes FROM files WHERE quiz = ?",
      id,
    );
    return Object.fromEntries(
      rows.map(({ role, name, bytes }) => [
        role,
        { name: JSON.parse(name), bytes: new Uint8Array(bytes) },
      ]),
    );
  }

  reading(id: string): Reading {
    const sql = "SELECT content FROM readings WHERE quiz = ?";
    return decodeReading(this.#db.all<{ content: string }>(sql, id)[0].content);
  }

  entries(id: string): Entry[] {
    return this.#db
      .all<Row<Entry, "value">>("SELECT answer, field, value FROM entries WHERE quiz = ?", id)
      .map(({ answer, field, value }) => ({ answer, field, value: JSON.parse(value) }));
  }

  /** Commits a change to a quiz, unless another server has changed it since `from` was read. */
  save(from: Pick<QuizRecord, "id" | "revision">, change: QuizChange): QuizRecord {
    const { id, revision } = from;
    const { setup, counts, files, reading, entries = [] } = change;
    const db = this.#db;
    const record = { id, changed: new Date().toISOString(), revision: revision + 1, setup, counts };
    db.transaction(() => {
      if (revision > 0 && this.record(id).revision !== revision)
        throw new ChalkmarkError("busy", "Another server has just changed this quiz. Try again.");
      db.run(
        `INSERT INTO quizzes VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET changed = excluded.changed,
           revision = excluded.revision, setup = excluded.setup, counts = excluded.counts`,
        ...[id, record.changed, record.revision, JSON.stringify(setup), JSON.stringify(counts)],
      );
      if (files) db.run("DELETE FROM files WHERE quiz = ?", id);
      for (const [role, { name, bytes }] of Object.entries(files ?? {})) {
        const values = [id, role, JSON.stringify(name), Buffer.from(bytes)];
        db.run("INSERT INTO files VALUES (?, ?, ?, ?)", ...values);
      }
      if (reading) db.run("REPLACE INTO readings VALUES (?, ?)", id, encodeReading(reading));
      for (const { answer, field, value } of entries)
        db.run(
          "REPLACE INTO entries VALUES (?, ?, ?, ?)",
          id,
          answer,
          field,
          JSON.stringify(value),
        );
    });
    return record;
  }

  /** Its text is also in the caches of the quizzes that learn from it, so those are emptied. */
  delete(id: string): void {
    const db = this.#db;
    db.transaction(() => {
      db.run("DELETE FROM quizzes WHERE id = ?", this.record(id).id);
      for (const { id: other, setup } of this.records()) {
        const learnFrom = setup.learnFrom.filter((source) => source !== id);
        // One that has stopped learning from it may not have been opened since.
        db.run("DELETE FROM cache WHERE quiz = ? AND key LIKE ?", other, `%${id}%`);
        if (learnFrom.length === setup.learnFrom.length) continue;
        const next = JSON.stringify({ ...setup, learnFrom });
        db.run("UPDATE quizzes SET setup = ?, revision = revision + 1 WHERE id = ?", next, other);
      }
    });
  }

  cached(id: string, key: string): Uint8Array | undefined {
    const sql = "SELECT content FROM cache WHERE quiz = ? AND key = ?";
    const [row] = this.#db.all<{ content: ArrayBuffer }>(sql, id, key);
    return row && new Uint8Array(row.content);
  }

  /** Adds to a quiz's cache, and drops all but `wanted` from it. A key names the other quizzes whose text it holds. */
  cache(
    { id, revision }: QuizRecord,
    added: ReadonlyMap<string, Buffer>,
    wanted: readonly string[],
  ): void {
    const db = this.#db;
    db.transaction(() => {
      if (this.record(id).revision !== revision) return;
      const sql =
        "DELETE FROM cache WHERE quiz = ? AND key NOT IN (SELECT value FROM json_each(?))";
      db.run(sql, id, JSON.stringify(wanted));
      for (const [key, content] of added)
        db.run("REPLACE INTO cache VALUES (?, ?, ?)", id, key, content);
    });
  }

  close(): void {
    this.#db.close();
  }

  #records(clause: string, ...values: string[]): QuizRecord[] {
    return this.#db
      .all<Row<QuizRecord, "setup" | "counts">>(`SELECT * FROM quizzes ${clause}`, ...values)
      .map((row) => ({ ...row, setup: JSON.parse(row.setup), counts: JSON.parse(row.counts) }));
  }
}
