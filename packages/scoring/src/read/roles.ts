import {
  DIMENSIONS,
  dimensionName,
  findColumn,
  headerName,
  RESPONSE_KEYS,
  type Table,
  USUAL_HEADERS,
} from "@chalkmark/corpora";
import { listOf, option } from "@chalkmark/internal";
import { ScoringError } from "../errors.ts";
import type { Side } from "./types.ts";

/** The headers that `columns` gives each role. A file uses the one that it has. */
export type NamedColumns = ReadonlyMap<string, readonly string[]>;

/** Usual headers, the most telling first. */
const USUAL = {
  id: USUAL_HEADERS.id,
  label: [
    ...USUAL_HEADERS.label.slice(0, 4),
    "actual",
    "y true",
    ...USUAL_HEADERS.label.slice(4),
    "essay score",
  ],
  predicted: [
    ...["predicted", "prediction", "predictions", "predicted label", "pred", "y pred"],
    ...["predicted score", "predicted mark", "predicted grade", "pred label", "label pred"],
  ],
  expected: ["expected", "expected mark"],
  second_marker: ["second marker", "second mark", "second label", "second score", "second rater"],
  test_set: ["test set", ...USUAL_HEADERS.split],
  dimension: ["dimension"],
  question_id: [...USUAL_HEADERS.questionId, ...USUAL_HEADERS.question],
  dialogue_id: ["dialogue id", "conversation id", "dialog id", "chat id"],
  tutor: ["tutor", "tutor name", "model"],
  answer: ["student answer", "student response", ...USUAL_HEADERS.answer, "tutor response"],
  corpus: ["corpus"],
  confidence: ["confidence"],
} as const;

export type Role = keyof typeof USUAL;
export const ROLES: readonly string[] = Object.keys(USUAL);

const FIRST_MARKER: RegExp =
  /^(score|label|mark|grade|rating|marker|rater|grader|annotator|human|teacher)1/;

export const KNOWN_HEADERS: readonly string[] = [
  ...Object.values(USUAL).flat(),
  ...DIMENSIONS,
  ...RESPONSE_KEYS,
];

/** One column of labels, and what goes with it. */
export interface LabelColumn {
  label: number;
  /** Set where each dimension has a column of its own. */
  dimension?: string;
  /** Set where predictions are read from a column with one of gold's headers. */
  mayBeGold?: boolean;
  confidence?: number;
  /** The `p_<label>` columns. */
  probabilities: { label: string; column: number }[];
}

/** The column for a role: the one that `columns` names, or else the first usual one. */
export function findRole(table: Table, role: Role, named: NamedColumns): number | undefined {
  return findColumn(table, [...(named.get(role) ?? []), ...USUAL[role]]);
}

/** The question's column, or else the first reference's: answers to it share a question. */
export function questionColumn(table: Table, named: NamedColumns): number | undefined {
  const reference = table.columns.findIndex((header) =>
    /^reference(answer)?1?$/.test(headerName(header)),
  );
  return findRole(table, "question_id", named) ?? (reference < 0 ? undefined : reference);
}

/** A table's one column of labels, or one for each dimension. */
export function labelColumns(table: Table, side: Side, named: NamedColumns): LabelColumn[] {
  const single = (label: number): LabelColumn => ({
    label,
    confidence: findRole(table, "confidence", named),
    probabilities: prefixed(table, "p_"),
  });
  const role = side === "gold" ? "label" : "predicted";
  const surest = side === "gold" ? ["label"] : USUAL.predicted;
  const sure = findColumn(table, [...(named.get(role) ?? []), ...surest]);
  if (sure !== undefined) return [single(sure)];
  const byDimension = dimensionColumns(table, side);
  if (byDimension.length > 0) return byDimension;
  const usual = findRole(table, "label", named);
  if (usual !== undefined) return [{ ...single(usual), mayBeGold: true }];
  throw new ScoringError(
    "missing-column",
    table.name,
    `it has no ${role} column; its headers are ${listOf(table.columns)}. Name it with ${option(`columns.${role}`, "HEADER")}.`,
  );
}

/** The columns of two people's labels: a second marker's beside gold's, or `Score1` and `Score2`. */
export function markerColumns(table: Table, label: number, named: NamedColumns): number[] {
  const names = table.columns.map(headerName);
  const partnerOf = (first: number): number =>
    FIRST_MARKER.test(names[first]) ? names.indexOf(names[first].replace("1", "2")) : -1;
  const second = findRole(table, "second_marker", named);
  const firsts = [label, ...names.keys()].filter((first) => partnerOf(first) >= 0);
  // Gold may be the two markers' mean, which would agree with each of them too well.
  const first = firsts.find((at) => second === undefined || partnerOf(at) === second);
  if (first !== undefined) return [first, partnerOf(first)];
  return second === undefined || second === label ? [] : [label, second];
}

/** `assess` writes `predicted_<dimension>`, `confidence_<dimension>` and `p_<dimension>_<label>`. */
function dimensionColumns(table: Table, side: Side): LabelColumn[] {
  const headers = [...table.columns.entries()];
  const predicted = headers.flatMap(([label, header]) => {
    const name = /^predicted_(?!.*original(?:_\d+)?$)(.+)$/.exec(header.trim())?.[1];
    return name ? [{ label, name, dimension: dimensionName(name) }] : [];
  });
  if (side === "predicted" && predicted.length > 0) {
    return predicted.map(({ label, name, dimension }) => ({
      label,
      dimension,
      confidence: findColumn(table, [`confidence_${name}`]),
      probabilities: prefixed(table, `p_${name}_`),
    }));
  }
  const known = [...DIMENSIONS, ...predicted.map(({ dimension }) => dimension)];
  return headers
    .map(([label, header]) => ({
      label,
      dimension: dimensionName(header),
      probabilities: [],
      mayBeGold: true,
    }))
    .filter(({ dimension }) => known.includes(dimension));
}

/** The columns called `<prefix><label>`, except those set aside by an earlier grading. */
function prefixed({ columns }: Table, prefix: string): LabelColumn["probabilities"] {
  const plain = (text: string): string => text.trim().toLowerCase().replaceAll(" ", "_");
  return columns.flatMap((header, column) =>
    plain(header).startsWith(plain(prefix)) && !/_original(_\d+)?$/.test(header)
      ? [{ label: header.trim().slice(prefix.length), column }]
      : [],
  );
}
