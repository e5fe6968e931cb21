import { CorporaError, quote } from "../errors.ts";
import type { Headed } from "../tables/roles.ts";
import { cleanText } from "../text.ts";
import type { KeyEntry, KeyIndex } from "./key-index.ts";

/** A column of a wide table, and the question that it answers. */
export interface QuestionColumn {
  column: number;
  entry: KeyEntry;
}

/** `1. Why…`, `Q2: Why…`, `Question 3 - Why…`, `(4) Why…`, `[q5] Why…`. */
const NUMBERED: RegExp = /^[[(#]?((?:q(?:uestion)?\s?)?[\w.]{0,12}?\d[a-z]?)[\s.:)\]–—-]+(\D.*)$/is;
const POINTS_NOTE: RegExp =
  /[[(]\s*(?:[\d.]+\s*(?:points?|pts?|marks?)|required|optional)\s*[\])]/gi;
/** Moodle puts the question's text under `Question 1`, and the answer under `Response 1`. */
const RESPONSE: RegExp = /^(?:(?:response|answer)[ _-]?(\S+)|(\S+?)[ _-]?(?:response|answer))$/i;
/** The columns that quiz tools add beside each question. */
const COMPANION: RegExp =
  /^(?:points|feedback) - |[[(_ -](?:score|feedback|points|marks?|comments?)[\])]?$/i;

/** The questions that a header may stand for, by each way of reading it, the surest first. */
function readingsOf(header: string, key: KeyIndex): KeyEntry[][] {
  const whole = cleanText(header.slice(0, 5000));
  const text = whole.replace(POINTS_NOTE, "").trim();
  const [, number = "", rest = ""] = NUMBERED.exec(text) ?? [];
  const [, after, before] = RESPONSE.exec(text) ?? [];
  const [byNumber, byRest] = [key.withId(number), key.withText(rest)];
  return [
    key.withId(after ?? before ?? ""),
    key.withText(whole),
    key.withText(text),
    key.withId(text),
    byRest.filter((entry) => byNumber.includes(entry)),
    byRest,
    isCompanion(text) ? [] : byNumber,
  ];
}

/** Matches a table's headers to a key's questions, in the order of the columns. */
export function matchHeaders({ name, columns }: Headed, key: KeyIndex): QuestionColumn[] {
  const refuse = (reason: string): CorporaError =>
    new CorporaError(
      "ambiguous-column",
      { file: name },
      `${reason} Put question ids in the headers.`,
    );
  const matches = columns.flatMap((header, column) => {
    const readings = readingsOf(header, key);
    const rank = readings.findIndex((entries) => entries.length > 0);
    if (rank < 0) return [];
    const [entry, rival] = readings[rank];
    if (rival) throw refuse(`the header ${quote(header)} matches two questions of the key.`);
    return [{ column, entry, rank }];
  });
  const best = new Map<KeyEntry, (typeof matches)[number]>();
  for (const match of matches.toSorted((a, b) => a.rank - b.rank)) {
    const earlier = best.get(match.entry);
    if (earlier?.rank === match.rank) {
      const both = [earlier, match].map(({ column }) => quote(columns[column])).join(" and ");
      throw refuse(`the headers ${both} match the same question of the key.`);
    }
    if (!earlier) best.set(match.entry, match);
  }
  return [...best.values()].sort((a, b) => a.column - b.column);
}

export function isCompanion(header: string): boolean {
  return COMPANION.test(header);
}
