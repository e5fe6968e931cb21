import { ChalkmarkError, isChalkmarkError } from "@chalkmark/internal";
import type { Database } from "./database.ts";
import {
  type Counts,
  decodeReading,
  type Entry,
  encodeReading,
  type Reading,
  type Setup,
  type Upload,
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
  /** Files to add, by their ids. */
  uploads?: ReadonlyMap<string, Upload>;
  reading?: Reading;
  entries?: readonly Entry[];
  /** Erases the entries that are stored, before adding those. */
  clearsEntries?: boolean;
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

  /** A file that the quiz has, or had until it was removed. */
  file(quiz: string, id: string): Upload {
    const sql = "SELECT name, bytes FROM files WHERE quiz = ? AND id = ?";
    const [row] = this.#db.all<{ name: string; bytes: ArrayBuffer }>(sql, quiz, id);
    if (row) return { name: JSON.parse(row.name), bytes: new Uint8Array(row.bytes) };
    throw new ChalkmarkError("bad-request", "That file is no longer kept. Add it again.");
  }

  /** Erases the files that were removed from their quizzes, and kept for an undo. */
  eraseRemovedFiles(): void {
    const db = this.#db;
    const removed = `FROM files WHERE id NOT IN (SELECT value ->> 'id'
      FROM quizzes, json_each(setup, '$.files') WHERE quizzes.id = files.quiz)`;
    if (db.all(`SELECT 1 ${removed}`).length > 0)
      this.#tryToWrite(() => db.run(`DELETE ${removed}`));
  }

  reading(id: string): Reading {
    const sql = "SELECT content FROM readings WHERE quiz = ?";
    return decodeReading(this.#db.all<{ content: string }>(sql, id)[0].content);
  }

  /** Stores a reading that holds the same answers, unless the quiz has changed meanwhile. */
  replaceReading({ id, revision }: QuizRecord, reading: Reading): void {
    const sql = "REPLACE INTO readings SELECT id, ? FROM quizzes WHERE id = ? AND revision = ?";
    this.#tryToWrite(() => this.#db.run(sql, encodeReading(reading), id, revision));
  }

  entries(id: string): Entry[] {
    return this.#db
      .all<Row<Entry, "value">>("SELECT answer, field, value FROM entries WHERE quiz = ?", id)
      .map(({ answer, field, value }) => ({ answer, field, value: JSON.parse(value) }));
  }

  /** Commits a change to a quiz, unless another server has changed it since `from` was read. */
  save(from: Pick<QuizRecord, "id" | "revision">, change: QuizChange): QuizRecord {
    const { id, revision } = from;
    const { setup, counts, uploads = [], reading, entries = [], clearsEntries } = change;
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
      for (const [file, { name, bytes }] of uploads) {
        const values = [id, file, JSON.stringify(name), Buffer.from(bytes)];
        db.run("REPLACE INTO files VALUES (?, ?, ?, ?)", ...values);
      }
      if (clearsEntries) db.run("DELETE FROM entries WHERE quiz = ?", id);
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

  delete(id: string): void {
    try {
      this.#delete(id);
    } catch (error) {
      if (!isChalkmarkError(error) || error.code !== "disk-full") throw error;
      // The journal that makes the deletion safe holds a copy of every page that is overwritten.
      const sql = "SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size";
      const megabytes = Math.ceil(this.#db.all<{ bytes: number }>(sql)[0].bytes / 2 ** 20) + 1;
      throw new ChalkmarkError(
        error.code,
        `The quiz was not deleted: the disk is full, and erasing it safely needs room for a moment. Free ${megabytes} MB on the workspace's disk, such as by emptying the bin, and delete it again.`,
      );
    }
  }

  /** Its text is also in the caches of the quizzes that learn from it, so those are emptied. */
  #delete(id: string): void {
    const db = this.#db;
    db.transaction(() => {
      db.run("DELETE FROM quizzes WHERE id = ?", this.record(id).id);
      for (const { id: other, setup } of this.records()) {
        const learnFrom = setup.learnFrom.filter((source) => source !== id);
        // One that has stopped learning from it may not have been opened since.
        db.run("DELETE FROM cache WHERE quiz = ? AND key LIKE ?", other, `%${id}%`);
        if (learnFrom.length === setup.learnFrom.length) continue;
        const pairs = { ...setup.pairs, [id]: undefined };
        const next = JSON.stringify({ ...setup, learnFrom, pairs });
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
    this.#tryToWrite(() => {
      if (this.record(id).revision !== revision) return;
      const sql =
        "DELETE FROM cache WHERE quiz = ? AND key NOT IN (SELECT value FROM json_each(?))";
      db.run(sql, id, JSON.stringify(wanted));
      for (const [key, content] of added)
        db.run("REPLACE INTO cache VALUES (?, ?, ?)", id, key, content);
    });
  }

  cachedKeys(id: string): Set<string> {
    const rows = this.#db.all<{ key: string }>("SELECT key FROM cache WHERE quiz = ?", id);
    return new Set(rows.map(({ key }) => key));
  }

  /** Adds what was worked out in the background, unless a quiz whose text it holds has been deleted. */
  addToCache({ id, setup }: QuizRecord, key: string, content: Buffer): void {
    const db = this.#db;
    db.transaction(() => {
      const present = new Set(this.records().map((record) => record.id));
      if ([id, ...setup.learnFrom].every((quiz) => present.has(quiz)))
        db.run("REPLACE INTO cache VALUES (?, ?, ?)", id, key, content);
    });
  }

  /** The judge's results for a question, each under a digest of what it read. */
  judgements(id: string, question: string): Map<string, number | null> {
    const sql = "SELECT key, value FROM judgements WHERE quiz = ? AND question = ?";
    const rows = this.#db.all<{ key: string; value: string }>(sql, id, question);
    return new Map(rows.map(({ key, value }) => [key, JSON.parse(value)]));
  }

  addJudgements(id: string, question: string, added: ReadonlyMap<string, number | null>): void {
    const sql = "REPLACE INTO judgements SELECT id, ?, ?, ? FROM quizzes WHERE id = ?";
    this.#tryToWrite(() => {
      for (const [key, value] of added) this.#db.run(sql, question, key, JSON.stringify(value), id);
    });
  }

  /** For what can be done again later, so that a full disk need not stop the teacher. */
  #tryToWrite(work: () => void): void {
    try {
      this.#db.transaction(work);
    } catch (error) {
      if (!isChalkmarkError(error)) throw error;
    }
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
