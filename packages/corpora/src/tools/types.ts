import type { Draft } from "../answers/draft.ts";
import type { IdKind } from "../keys/join.ts";
import type { KeyEntry } from "../keys/key-index.ts";
import type { RoleFinder } from "../tables/roles.ts";
import type { Table, TableRow } from "../tables/types.ts";

/** One question of a table with a row for each student. */
export interface QuestionColumns {
  answer: number;
  questionId?: string;
  question?: string;
  maximum?: number;
  /** The most that any student earned, where the export gives no maximum. */
  highestScore?: number;
  /** Set where only the order of the key says which question this is. */
  entry?: KeyEntry;
  /**
   * Its other columns, by the header that each takes in a table with a row for each answer.
   * `question`, `reference`, `teacher_mark`, `export_score` and `export_max` are read.
   */
  fields: ReadonlyMap<string, number>;
}

/** Gives a row's text under a header, or under one of its question's `fields`. */
export type FieldReader = (name: string | RegExp) => string;

/** The columns that say who answered, as their places and contents show. */
export type StudentPlaces = Partial<Record<"name" | "firstName" | "lastName" | "email", number>>;

/** What a response of several parts earns, where that can be told. */
export interface PartsScore {
  share?: number;
  /** Each part was compared with one right answer, though the quiz may accept others. */
  lacksAlternatives?: boolean;
}

/** How a quiz tool lays out its export. */
export interface Tool {
  ids: IdKind;
  /** Whether its cells are always HTML. */
  isHtml?: boolean;
  /** Whether it gives the points that were earned, and not those that could be. */
  lacksMaxima?: boolean;
  recognises(columns: readonly string[]): boolean;
  /** Whether the first rows bear that out, where anybody might have typed such headers. */
  confirms?(columns: readonly string[], top: readonly TableRow[]): boolean;
  /** For an export with a row for each answer: the headers of its roles. */
  roles?(columns: readonly string[]): Record<string, string> | undefined;
  /** For an export with a row for each student. `top` holds its first rows. */
  questions?(
    columns: readonly string[],
    top: readonly TableRow[],
    finder: RoleFinder,
  ): QuestionColumns[];
  /** Finds the student's columns where their headers are in another language. */
  student?(columns: readonly string[], top: readonly TableRow[]): StudentPlaces;
  /** The table without any further header rows, and with one row for each answer or student. */
  body?(table: Table, top: readonly TableRow[]): Table;
  isSubmitted?(field: FieldReader): boolean;
  /** Undoes the tool's own spellings. Gives nothing for a question that was not asked. */
  read?(draft: Draft, field: FieldReader): Draft | undefined;
  /** Scores a response of several parts, which is not to be marked as text. */
  partsShare?(draft: Draft, entry: KeyEntry | undefined): PartsScore | undefined;
}
