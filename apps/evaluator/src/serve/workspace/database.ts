import { closeSync, existsSync, mkdirSync, openSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { ChalkmarkError, isChalkmarkError, messageOf } from "@chalkmark/internal";
import { fileError } from "@chalkmark/internal/node";
import type Sqlite from "libsql";
import { APPLICATION_ID, MIGRATIONS, type Migration } from "./schema.ts";
import type { Statements, Value } from "./statements.ts";

const NO_WORKSPACE: string = "is damaged, or is not a workspace";
const DAMAGE: RegExp = /^SQLITE_(?:NOTADB|CORRUPT)/;
const NO_ROOM: RegExp = /^SQLITE_(?:FULL|IOERR|CANTOPEN)/;
const CAUSES: readonly [code: RegExp, cause: string][] = [
  [/^SQLITE_FULL/, "the disk is full"],
  [/^SQLITE_(?:IOERR|CANTOPEN)/, "the disk is full, or cannot be used"],
  [/^SQLITE_(?:BUSY|LOCKED)/, "another program is using it"],
  [/^SQLITE_(?:READONLY|PERM)/, "it is read-only, or has been moved"],
];

/** A workspace's SQLite file, at today's version. A write that returns is on the disk. */
export class Database implements Statements {
  readonly #sqlite: Sqlite.Database;
  readonly #name: string;

  private constructor(sqlite: Sqlite.Database, name: string) {
    this.#sqlite = sqlite;
    this.#name = name;
  }

  /** Without a path, it is kept in memory. */
  static async open(
    path?: string,
    migrations: readonly Migration[] = MIGRATIONS,
  ): Promise<Database> {
    const { default: Connection } = await import("libsql").catch(refuseWithoutSqlite);
    if (path !== undefined) createPrivately(path);
    // SQLite takes a file of one byte for an empty one, and would write over it.
    if (path !== undefined && statSync(path).size === 1) throw refusal(path, NO_WORKSPACE);
    // libsql would take a path that looks like an address for a server's.
    const sqlite = new Connection(path === undefined ? ":memory:" : resolve(path));
    const database = new Database(sqlite, path ?? "in memory");
    try {
      database.#setUp(migrations);
      return database;
    } catch (error) {
      sqlite.close();
      throw error;
    }
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    const read = (): Row[] => this.#explained(() => this.#sqlite.prepare(sql).all(values) as Row[]);
    // libsql never resets a prepared statement that timed out, and it would then keep its lock for
    // good. `exec` does, so it is the one to wait for the lock.
    return this.#sqlite.inTransaction
      ? read()
      : this.#within("BEGIN; SELECT 1 FROM sqlite_schema LIMIT 1", read);
  }

  run(sql: string, ...values: Value[]): void {
    this.#explained(() => this.#sqlite.prepare(sql).run(values));
  }

  /** Does all of `work`, or none. No other server writes meanwhile. */
  transaction<Result>(work: () => Result): Result {
    return this.#within("BEGIN IMMEDIATE", work);
  }

  #within<Result>(begin: string, work: () => Result): Result {
    try {
      this.#exec(begin);
      const result = work();
      this.#exec("COMMIT");
      return result;
    } finally {
      // When the disk is full, SQLite has rolled back by itself.
      if (this.#sqlite.inTransaction) this.#exec("ROLLBACK");
    }
  }

  close(): void {
    this.#sqlite.close();
  }

  #setUp(migrations: readonly Migration[]): void {
    // With a write-ahead log, marks would lie in a second file, and deleted text would linger there.
    this.#exec(
      `PRAGMA busy_timeout = 5000; PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA;
       PRAGMA fullfsync = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;`,
    );
    if (this.#checkedVersion(migrations) === migrations.length) return;
    this.#exec("PRAGMA auto_vacuum = FULL");
    this.transaction(() => {
      for (const step of migrations.slice(this.#pragma("user_version") as number)) {
        if (typeof step === "string") this.#exec(step);
        else step(this);
      }
      this.#exec(
        `PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${migrations.length};`,
      );
    });
  }

  #checkedVersion({ length: newest }: readonly Migration[]): number {
    const version = this.#pragma("user_version") as number;
    const isNew = version === 0 && this.all("SELECT 1 FROM sqlite_schema LIMIT 1").length === 0;
    if (!isNew && this.#pragma("application_id") !== APPLICATION_ID)
      throw refusal(this.#name, "is another program's database");
    if (version > newest)
      throw refusal(
        this.#name,
        `was written by a newer Chalkmark, in version ${version} of the format, and this one reads up to ${newest}. Upgrade to open it`,
      );
    if (this.#pragma("quick_check(1)") !== "ok") throw refusal(this.#name, "is damaged");
    return version;
  }

  #pragma(name: string): unknown {
    return Object.values(this.all<object>(`PRAGMA ${name}`)[0] ?? {})[0];
  }

  #exec(sql: string): void {
    this.#explained(() => this.#sqlite.exec(sql));
  }

  #explained<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      const { code = "" } = error as { code?: string };
      if (isChalkmarkError(error)) throw error;
      if (DAMAGE.test(code) || /malformed|not a database/.test(messageOf(error)))
        throw refusal(this.#name, NO_WORKSPACE);
      const [, cause] = CAUSES.find(([pattern]) => pattern.test(code)) ?? [];
      if (!cause) throw error;
      const message = `Cannot save to the workspace ${this.#name}: ${cause}.`;
      throw new ChalkmarkError(NO_ROOM.test(code) ? "disk-full" : "cannot-write", message, {
        cause: error,
      });
    }
  }
}

function refusal(name: string, reason: string): ChalkmarkError {
  const advice = "It is left as it is. Name another with --workspace, or use --no-store.";
  return new ChalkmarkError("bad-workspace", `The workspace ${name} ${reason}. ${advice}`);
}

/** SQLite would let everybody read a new file. Its journal takes the mode that is set here. */
function createPrivately(path: string): void {
  try {
    if (!existsSync(path)) mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    closeSync(openSync(path, "a", 0o600));
  } catch (error) {
    throw fileError("write", path, error);
  }
}

function refuseWithoutSqlite(cause: unknown): never {
  const system = `${process.platform} on ${process.arch}`;
  const message =
    `Quizzes need SQLite, and the libsql package could not load its build for ${system}: ` +
    `${messageOf(cause).split("\n")[0]}. Install Chalkmark again with its optional dependencies. ` +
    "The other routes and commands, such as chalkmark mark, work without it.";
  throw new ChalkmarkError("no-sqlite", message, { cause });
}
