import { type Place, placed, quote } from "../errors.ts";
import type { ReadOptions } from "../files/source.ts";
import type { Sitting, StudentIds } from "../records.ts";
import { type Cell, cellText } from "../tables/cell.ts";
import type { RoleFinder } from "../tables/roles.ts";
import { cleanText } from "../text.ts";

/** The columns that say who answered. Forms often ask twice, so the first that is filled counts. */
export type StudentColumns = Partial<Record<keyof StudentIds, number[]>> & {
  /** Columns that the caller named, which alone tell students apart. */
  named?: number[];
  /** Columns that tell students apart in this file, and are not known to do so in any other. */
  key?: number[];
};

/** The roles by which a caller names the columns that say who answered. */
export const STUDENT_ROLES: readonly string[] = ["student", "student_id", "email", "username"];

const WHO: string =
  "(student|pupil|learner|candidate|child|participant|respondent|recipient|player)";
const ASK: string = `(please)?(whats|whatis|enter|type|write)?(your|the)?(${WHO}s?)?`;

/** Folded headers. The translations serve typed tables: an export's columns are found by their places. */
const HEADERS: readonly (readonly [field: keyof StudentIds, header: RegExp])[] = [
  [
    "name",
    new RegExp(
      `^(${WHO}|${ASK}(full|firstandlast)?name(andsurname|\\d)?|(full)?nameof(the)?${WHO})$`,
    ),
  ],
  [
    "firstName",
    new RegExp(`^(${ASK}(firstname|givenname|forename)|vorname|prenom|nombre|voornaam|nome)$`),
  ],
  [
    "lastName",
    new RegExp(
      `^(${ASK}(lastname|surname|familyname)|nachname|nom(defamille)?|apellidos?|achternaam|sobrenome|cognome)$`,
    ),
  ],
  ["id", /^canvas(user)?id$/],
  [
    "sisId",
    new RegExp(
      `^(${ASK}(student|pupil|learner|candidate|child)s?(id(number)?|number|no)|sid|orgdefinedid|sis(user)?id|idnumber|externalreference|matrikelnummer)$`,
    ),
  ],
  [
    "email",
    new RegExp(
      `^(${ASK}(school)?email(add?ress?e?)?|adressedecourriel|direcciondecorreo|enderecodeemail|indirizzoemail)$`,
    ),
  ],
  ["username", /^(username|(sis)?login(id)?|anmeldename)$/],
  ["section", /^section(s|names)?$/],
];

/** A survey or a game numbers its own people, and `User ID` may be any system's. */
const KEY: RegExp = new RegExp(
  `^(studentkey|userid|${ASK}(participant|respondent|recipient|player)s?(id(number)?|number|no))$`,
);

/** The ids that tell students apart, the surest first. */
const IDS: readonly (keyof StudentIds)[] = ["id", "sisId", "email", "username"];

const NO_ID: RegExp = /^(n\/?a|nan|none|null|unknown|\?+)$/i;

const SUMMARY: RegExp =
  /^((overall|class|group|grand|question) )?(averages?|avg|totals?)( (score|marks?))?:?$|^(overall|class|group) (mean|median)$|^(points possible|gesamtdurchschnitt|moyenne globale|promedio general)$/i;

/** Whether a row of this name sums up the others, as "Overall average" does. It gets a warning. */
export function isSummary(name: string, where: Place, { onWarning }: ReadOptions): boolean {
  if (!SUMMARY.test(name)) return false;
  onWarning?.(placed(where, `${quote(name)} is not a student, and is left out.`));
  return true;
}

/** Whether a folded header holds a student's name or id. */
export function isStudentHeader(name: string): boolean {
  return (
    KEY.test(name) || HEADERS.some(([field, header]) => field !== "section" && header.test(name))
  );
}

export function studentColumns(finder: RoleFinder): StudentColumns {
  const columns: StudentColumns = { named: finder.mapped("student") };
  // Canvas heads its number for the student with a bare `id`.
  const isCanvas = finder.free((name) => /^(sectionids?|nincorrect)$/.test(name)).length > 0;
  for (const [field, header] of HEADERS) {
    const test = (name: string): boolean =>
      header.test(name) || (isCanvas && field === "id" && name === "id");
    columns[field] = finder.take(finder.free(test));
  }
  columns.key = finder.take(finder.free((name) => KEY.test(name)));
  columns.email = finder.mapped("email") ?? columns.email;
  columns.username = finder.mapped("username") ?? columns.username;
  const id = finder.mapped("student_id");
  if (!id) return columns;
  return { ...columns, id: [], sisId: id, name: columns.named ?? columns.name, named: undefined };
}

/** The columns that make up `Answer.student`. */
export function identifyingColumns(columns: StudentColumns): number[] {
  const { named, name = [], firstName = [], lastName = [] } = columns;
  if (named) return named;
  const id = [...IDS, "key" as const].flatMap((field) => columns[field] ?? []).slice(0, 1);
  return [...(name.length > 0 ? name : [...firstName, ...lastName]), ...id];
}

/** Tells a file's students apart: by id where they have one, and otherwise by name. */
export class Roster {
  readonly #columns: StudentColumns;
  readonly #options: ReadOptions;
  readonly #people: Map<string, Sitting> = new Map();

  constructor(columns: StudentColumns, options: ReadOptions) {
    this.#columns = columns;
    this.#options = options;
  }

  /** A row's student; nobody if it names none; `summary` for a row such as "Overall average". */
  of(cells: readonly Cell[], where: Place): Sitting | "summary" {
    const ids = this.#idsOf(cells);
    const { name = "" } = ids;
    const field = this.#columns.named ? undefined : IDS.find((kind) => ids[kind]);
    const key =
      this.#columns.named && name ? undefined : this.#first(cells, this.#columns.key, true);
    const id = field ? ids[field] : key;
    if (!id && !name) return {};
    if (!(id && name) && isSummary(id || name, where, this.#options)) return "summary";
    const identity = id
      ? `${field} ${field === "id" || field === "sisId" ? id : id.toLowerCase()}`
      : `name ${name.toLowerCase()}`;
    const known = this.#people.get(identity);
    const first = known?.studentIds?.name;
    if (first && name && first !== name) {
      const because = id ? `, since both have the id ${quote(id)}` : "";
      const message = `${quote(first)} and ${quote(name)} were taken for one student${because}.`;
      this.#options.onWarning?.(placed({ file: where.file }, message));
    }
    if (known) return known;
    const person = { student: name && id ? `${name} (${id})` : name || id, studentIds: ids };
    this.#people.set(identity, person);
    return person;
  }

  #first(
    cells: readonly Cell[],
    places: readonly number[] | undefined,
    isId: boolean,
  ): string | undefined {
    const value = places?.map((at) => nameIn(cells[at])).find(Boolean);
    return isId && NO_ID.test(value ?? "") ? undefined : value;
  }

  #idsOf(cells: readonly Cell[]): StudentIds {
    const ids: StudentIds = {};
    for (const [field] of HEADERS) {
      const value = this.#first(cells, this.#columns[field], IDS.includes(field));
      // pandas writes a whole number as `501.0`.
      if (value) ids[field] = IDS.includes(field) ? value.replace(/^(\d+)\.0$/, "$1") : value;
    }
    const { named } = this.#columns;
    // "Name" beside "Surname" is a first name.
    const parts =
      ids.name && (ids.firstName || !ids.lastName)
        ? [ids.name]
        : [ids.name ?? ids.firstName, ids.lastName];
    const name = (named?.map((at) => nameIn(cells[at])) ?? parts).filter(Boolean).join(" ");
    if (name) ids.name = name;
    // Google Forms heads addresses "Username".
    const address = [ids.username, ids.sisId].find((id) => id?.includes("@"));
    if (address) ids.email ??= address;
    return ids;
  }
}

function nameIn(cell: Cell): string {
  return cleanText(cellText(cell))
    .replace(/\s+/g, " ")
    .replace(/^(anonymous|-)$/i, "");
}
