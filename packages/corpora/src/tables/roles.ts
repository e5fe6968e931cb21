import { isChalkmarkError, mapOf, option } from "@chalkmark/internal";
import { CorporaError, quote, quoteAll } from "../errors.ts";
import { cleanText, fold } from "../text.ts";
import type { Table, TableHints } from "./types.ts";

/** The header, or headers, that hold each role. `#3` names the third column. */
export type ColumnMap =
  | ReadonlyMap<string, string | readonly string[]>
  | Readonly<Record<string, string | readonly string[]>>;

const BY_NUMBER: RegExp = /^#(\d+)$/;

export type Headed = Pick<Table, "name" | "columns">;

/**
 * A header without case, spaces, punctuation or the notes that forms add.
 *
 * @example
 * headerName("Your answer (required)*"); // "youranswer"
 */
export function headerName(header: string): string {
  return header.length > 200 ? "" : fold(header.replace(/\([^()]*\)/g, ""));
}

/** Folds a list of usual headers, written apart by commas, in order of preference. */
export function aliases(list: string): string[] {
  return list.split(",").map(fold);
}

/**
 * The column with the first of these headers that a table has, however it is spelled there.
 * `#3` is the third column. A header that several columns share is an error.
 *
 * @example
 * findColumn({ name: "a.csv", columns: ["ID", "Gold Label"] }, ["label", "gold_label"]); // 1
 */
export function findColumn(
  { name, columns }: Headed,
  headers: readonly string[],
): number | undefined {
  for (const header of headers) {
    const number = Number(BY_NUMBER.exec(header)?.[1]);
    for (const plain of number ? [cleanText] : [cleanText, fold, headerName]) {
      const wanted = plain(header);
      const found = columns.flatMap((text, at) => (plain(text) === wanted ? [at] : []));
      if (wanted === "" || found.length === 0) continue;
      if (found.length === 1) return found[0];
      const reason = `several columns are called ${quote(header)}. Choose by number: #${found[0] + 1}.`;
      throw new CorporaError("ambiguous-column", { file: name }, reason);
    }
    if (number <= columns.length && number >= 1) return number - 1;
  }
  return undefined;
}

/** Hints from headers that a caller names. A number, such as `#3`, is no header. */
export function namedHints(headers: readonly string[]): Omit<TableHints, "suits"> {
  const names = new Set(headers.filter((header) => !BY_NUMBER.test(header)).map(fold));
  return {
    isHeader: (text: string): boolean => names.size > 0 && names.has(fold(text)),
    mayLackHeader: headers.some((header) => BY_NUMBER.test(header)),
  };
}

/** The headers that the caller gave for one role, or for all. */
export function namedHeaders(map?: ColumnMap, role?: string): string[] {
  return [...mapOf(map)].flatMap(([name, headers]) => (!role || name === role ? headers : []));
}

/** Hints for a reader: it knows its usual and mapped headers, and wants a table that has roles. */
export function hintsFor(
  isUsual: (header: string) => boolean,
  map: ColumnMap | undefined,
  rolesOf: (table: Headed) => unknown,
): TableHints {
  const named = namedHints(namedHeaders(map));
  return {
    ...named,
    isHeader: (text: string): boolean => isUsual(text) || named.isHeader(text),
    suits(columns: string[]): boolean {
      try {
        return Boolean(rolesOf({ name: "", columns }));
      } catch (error) {
        if (!isChalkmarkError(error)) throw error;
        return error.code === "ambiguous-column";
      }
    },
  };
}

/** Finds the columns of a table for roles: those that the user named, or else the usual ones. */
export class RoleFinder {
  readonly #table: Headed;
  readonly #names: string[];
  readonly #mapped: Map<string, number[]> = new Map();
  readonly #taken: Set<number> = new Set();

  constructor(table: Headed, roles: readonly string[], map?: ColumnMap) {
    this.#table = table;
    this.#names = table.columns.map(headerName);
    for (const [name, headers] of mapOf(map)) {
      const role = roles.find((known) => [fold(known), `${fold(known)}s`].includes(fold(name)));
      if (!role) {
        const reason = `a column cannot have the role ${quote(name)}, only ${roles.join(", ")}.`;
        throw this.error("unknown-role", reason);
      }
      const columns = [headers].flat().map((header) => this.#locate(header));
      this.#mapped.set(role, [...(this.#mapped.get(role) ?? []), ...columns]);
      this.take(columns);
    }
  }

  /** Names headers for the roles that the user has not. */
  prefer(headers: Readonly<Record<string, string>>): void {
    for (const [role, header] of Object.entries(headers)) {
      if (!this.#mapped.has(role)) this.#mapped.set(role, this.take([this.#locate(header)]));
    }
  }

  mapped(role: string): number[] | undefined {
    return this.#mapped.get(role);
  }

  /** The columns, not yet given a role, whose folded names pass a test. */
  free(test: (name: string) => boolean): number[] {
    return this.#names.flatMap((name, at) => (!this.#taken.has(at) && test(name) ? [at] : []));
  }

  take(columns: number[]): number[] {
    for (const column of columns) this.#taken.add(column);
    return columns;
  }

  /** The one column for a role: the one named, or the first of `usual` that the table has. */
  one(role: string, usual: readonly string[]): number | undefined {
    const best = usual.find((alias) => this.free((name) => name === alias).length > 0);
    const found = this.mapped(role) ?? this.free((name) => name === best);
    if (found.length > 1) throw this.ambiguous(role, found);
    return this.take(found)[0];
  }

  ambiguous(role: string, columns: number[]): CorporaError {
    const names = columns
      .map((at) => `${quote(this.#table.columns[at])} (#${at + 1})`)
      .join(" or ");
    const advice = `Choose one by its header or its number, as with ${option(`columns.${role}`, `#${columns[0] + 1}`)}.`;
    return this.error("ambiguous-column", `the ${role} could be ${names}. ${advice}`);
  }

  missing(role: string, otherWay: string = ""): CorporaError {
    const advice = `Name it with ${option(`columns.${role}`, "HEADER")}${otherWay}.`;
    return this.lacking(`it has no ${role} column`, advice);
  }

  /** An error that says what is lacking, and lists the headers that are there. */
  lacking(what: string, advice: string = ""): CorporaError {
    const reason = `${what}; its headers are ${quoteAll(this.#table.columns)}. ${advice}`;
    return this.error("missing-column", reason.trimEnd());
  }

  error(code: string, reason: string): CorporaError {
    return new CorporaError(code, { file: this.#table.name }, reason);
  }

  #locate(header: string): number {
    const found = findColumn(this.#table, [header]);
    if (found === undefined) throw this.lacking(`it has no column ${quote(header)}`);
    return found;
  }
}
