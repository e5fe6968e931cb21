import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";
import Sqlite from "libsql";
import { expect, test } from "vitest";
import { Database } from "./database.ts";
import { MIGRATIONS } from "./schema.ts";
import { Workspace } from "./workspace.ts";

async function workspace(migrations = MIGRATIONS) {
  const path = join(scratchFolder(), "folder", "workspace.sqlite");
  const database = await Database.open(path, migrations);
  database.run("INSERT INTO quizzes VALUES ('a', '', 1, ?, '{}')", "x".repeat(50_000));
  database.close();
  return path;
}

test.skipIf(process.platform === "win32")("a new workspace is its user's alone", async () => {
  const path = await workspace();
  expect([path, dirname(path)].map((one) => statSync(one).mode & 0o777)).toEqual([0o600, 0o700]);
});

test.each([
  [
    "newer",
    /newer Chalkmark, in version \d+/,
    () => workspace([...MIGRATIONS, "CREATE TABLE later (a)"]),
  ],
  ["cut short", /is damaged/, () => spoilt((bytes) => bytes.subarray(0, 30_000))],
  ["overwritten in part", /is damaged/, () => spoilt((bytes) => bytes.fill(7, 8192, 20_000))],
  ["text", /not a workspace/, () => spoilt(() => "name,answer\nA,blue\n")],
  ["one letter", /not a workspace/, () => spoilt(() => "x")],
  [
    "another program's",
    /another program's/,
    () => {
      const path = join(scratchFolder(), "other.db");
      new Sqlite(path).exec("CREATE TABLE notes (a)");
      return path;
    },
  ],
])("a file that is %s is refused and left as it is", async (_, message, make) => {
  const path = await make();
  const state = () => [readFileSync(path).toString("base64"), readdirSync(dirname(path))];
  const before = state();
  await expect(Database.open(path)).rejects.toThrow(message);
  expect(state()).toEqual(before);
});

async function spoilt(spoil) {
  const path = await workspace();
  writeFileSync(path, spoil(readFileSync(path)));
  return path;
}

test("migrations take only the steps that are left, and all of them or none", async () => {
  const path = await workspace();
  const next = [...MIGRATIONS, "ALTER TABLE quizzes ADD COLUMN term INTEGER DEFAULT 3"];
  await expect(Database.open(path, [...next, "NOT SQL"])).rejects.toThrow(/syntax/);
  (await Database.open(path)).close();
  const database = await Database.open(path, next);
  expect(database.all("SELECT id, term FROM quizzes")).toEqual([{ id: "a", term: 3 }]);
  database.close();
});

test("a read that finds the workspace busy leaves no lock behind", async () => {
  const path = await workspace();
  const [database, other] = [await Database.open(path), new Sqlite(path)];
  database.all("PRAGMA busy_timeout = 10");
  other.exec("BEGIN EXCLUSIVE");
  expect(() => database.all("SELECT id FROM quizzes")).toThrow(/another program is using it/);
  other.exec("COMMIT");
  expect(database.all("SELECT id FROM quizzes")).toEqual([{ id: "a" }]);
  other.exec("UPDATE quizzes SET revision = 2");
  database.close();
  other.exec("UPDATE quizzes SET revision = 3");
  other.close();
});

test("a deletion that finds the disk full says how much room it needs, and deletes nothing", async () => {
  const database = await Database.open(await workspace());
  database.run("UPDATE quizzes SET setup = '{}'");
  // The trigger stands in for the journal, which is what needs room on a real disk.
  database.run("CREATE TABLE journal (page)");
  database.run(
    "CREATE TRIGGER copy BEFORE DELETE ON quizzes BEGIN INSERT INTO journal VALUES (zeroblob(99999)); END",
  );
  database.all("PRAGMA max_page_count = 1");
  expect(() => new Workspace(database).delete("a")).toThrow(/not deleted.*Free 2 MB/);
  expect(database.all("SELECT id FROM quizzes")).toEqual([{ id: "a" }]);
  database.close();
});

test("a full disk is named, and the failed change leaves no trace", async () => {
  const database = await Database.open(await workspace());
  database.all("PRAGMA max_page_count = 1");
  const write = () =>
    database.transaction(() => {
      database.run("UPDATE quizzes SET revision = 2");
      database.run("INSERT INTO readings VALUES ('a', ?)", "x".repeat(50_000));
    });
  expect(write).toThrow(/the disk is full/);
  expect(database.all("SELECT revision FROM quizzes")).toEqual([{ revision: 1 }]);
  database.close();
});
