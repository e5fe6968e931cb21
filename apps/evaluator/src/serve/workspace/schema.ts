import type { Statements } from "./statements.ts";
import { toVersion2 } from "./version-2.ts";

export type Migration = string | ((database: Statements) => void);

/** Marks a SQLite file as a workspace: "Chmk". */
export const APPLICATION_ID: number = 0x43686d6b;

/**
 * The steps from an empty file to today's schema. A workspace's version is the number that it has
 * taken, so a step is never changed once released. Users' text is stored as JSON, which keeps the
 * characters that SQLite's text does not.
 */
export const MIGRATIONS: readonly Migration[] = [
  `CREATE TABLE quizzes (
     id TEXT PRIMARY KEY,
     changed TEXT NOT NULL,
     revision INTEGER NOT NULL,
     setup TEXT NOT NULL,
     counts TEXT NOT NULL
   ) STRICT;
   CREATE TABLE files (
     quiz TEXT NOT NULL REFERENCES quizzes ON DELETE CASCADE,
     role TEXT NOT NULL,
     name TEXT NOT NULL,
     bytes BLOB NOT NULL,
     PRIMARY KEY (quiz, role)
   ) STRICT;
   CREATE TABLE readings (
     quiz TEXT PRIMARY KEY REFERENCES quizzes ON DELETE CASCADE,
     content TEXT NOT NULL
   ) STRICT;
   CREATE TABLE entries (
     quiz TEXT NOT NULL REFERENCES quizzes ON DELETE CASCADE,
     answer TEXT NOT NULL,
     field TEXT NOT NULL,
     value TEXT NOT NULL,
     PRIMARY KEY (quiz, answer, field)
   ) STRICT;
   CREATE TABLE cache (
     quiz TEXT NOT NULL REFERENCES quizzes ON DELETE CASCADE,
     key TEXT NOT NULL,
     content BLOB NOT NULL,
     PRIMARY KEY (quiz, key)
   ) STRICT;`,
  toVersion2,
];
