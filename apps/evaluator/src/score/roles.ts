import { dimensionName, findColumn, type Table, USUAL_HEADERS } from "@chalkmark/corpora";
import { LabelsError, someOf } from "./errors.ts";

/** Whether a file is read for its true labels or for its predictions. */
export type Side = "gold" | "predicted";

/** The headers that `--column` gives each role. A file uses the one that it has. */
export type NamedColumns = ReadonlyMap<string, readonly string[]>;

/** Usual headers, the most telling first. */
const USUAL = {
  id: USUAL_HEADERS.id,
  label: [...USUAL_HEADERS.label.slice(0, 4), "actual", "y true", ...USUAL_HEADERS.label.slice(4)],
  predicted: ["predicted", "prediction", "predictions", "predicted label", "pred", "y pred"],
  test_set: ["test set", "split"],
  dimension: ["dimension"],
  question_id: ["question id", "qid", "question", "question text"],
  dialogue_id: ["dialogue id", "conversation id", "dialog id", "chat id"],
  tutor: ["tutor", "tutor name", "model"],
  answer: ["student answer", "student response", "answer", "tutor response", "response"],
  corpus: ["corpus"],
  confidence: ["confidence"],
} as const;

export type Role = keyof typeof USUAL;
export const ROLES: readonly string[] = Object.keys(USUAL);

const DIMENSIONS: readonly string[] = [
  "mistake-identification",
  "mistake-location",
  "providing-guidance",
  "actionability",
  "revealing-of-the-answer",
  "coherence",
  "tutor-tone",
  "humanlikeness",
  "identity",
];

export const KNOWN_HEADERS: readonly string[] = [
  ...Object.values(USUAL).flat(),
  ...DIMENSIONS,
  "tutor responses",
  "anno llm responses",
];

/** One column of labels, and what goes with it. */
export interface LabelColumn {
  label: number;
  /** Set where each dimension has a column of its own. */
  dimension?: string;
  confidence?: number;
  /** The `p_<label>` columns. */
  probabilities: { label: string; column: number }[];
}

/** The column for a role: the one that `--column` names, or else the first usual one. */
export function findRole(table: Table, role: Role, named: NamedColumns): number | undefined {
  return findColumn(table, [...(named.get(role) ?? []), ...USUAL[role]]);
}

/** A table's one column of labels, or one for each dimension. */
export function labelColumns(table: Table, side: Side, named: NamedColumns): LabelColumn[] {
  const single = (label: number | undefined): LabelColumn[] =>
    label === undefined
      ? []
      : [
          {
            label,
            confidence: findRole(table, "confidence", named),
            probabilities: prefixed(table, "p_"),
          },
        ];
  const role = side === "gold" ? "label" : "predicted";
  const choices = [
    (): LabelColumn[] => single(findColumn(table, named.get(role) ?? [])),
    (): LabelColumn[] => single(findColumn(table, side === "gold" ? ["label"] : USUAL.predicted)),
    (): LabelColumn[] => dimensionColumns(table, side),
    (): LabelColumn[] => single(findRole(table, "label", named)),
  ];
  for (const choose of choices) {
    const found = choose();
    if (found.length > 0) return found;
  }
  throw new LabelsError(
    "missing-column",
    table.name,
    `it has no ${role} column; its headers are ${someOf(table.columns)}. Name it with --column ${role}=HEADER.`,
  );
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
    .map(([label, header]) => ({ label, dimension: dimensionName(header), probabilities: [] }))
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
