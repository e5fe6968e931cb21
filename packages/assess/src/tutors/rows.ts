import { type Fold, stratifiedGroupKFold } from "@chalkmark/cv-splits";
import { pick, range } from "@chalkmark/internal";
import { BEA_LABELS, canonicalBeaLabel } from "@chalkmark/metrics-sra";
import { normaliseText } from "@chalkmark/text-features";
import { markOf } from "../answers/marks.ts";
import { AssessError } from "../engine/errors.ts";
import type { Target, Training } from "../engine/member.ts";
import { dialoguesOf, type TutorInput, toInputs } from "./input.ts";
import type { AssessedResponse, AttributedResponse, TutorResponse } from "./types.ts";

/** What the identity task's one target is called. */
const IDENTITY = "identity";

/** Labelled responses, sorted by their text, so that their order in a file changes nothing. */
export interface TutorRows {
  family: "identity" | "dimensions";
  training: Training<TutorInput>;
  dialogues: number[];
  /** Each row's index among the rows that were given. */
  origins: number[];
}

/** More than this, and the column is free text or an id rather than a label. */
const MOST_LABELS = 50;

export function identityRows(responses: readonly AttributedResponse[]): TutorRows {
  const tutors = responses.map(({ tutor }) => tutor);
  return toRows("identity", responses, [toTarget(IDENTITY, tutors)]);
}

export function dimensionRows(
  responses: readonly AssessedResponse[],
  wanted?: readonly string[],
): TutorRows {
  const labels = responses.map(
    ({ labels = {} }): ReadonlyMap<string, string | undefined> =>
      labels instanceof Map ? labels : new Map(Object.entries(labels)),
  );
  const present = new Set(labels.flatMap((row) => [...row.keys()]));
  const names = wanted ?? [...present].filter((name) => name !== IDENTITY).sort();
  if (names.length === 0) throw new AssessError("bad-input", "No response has a label.");
  const targets = names.map((name) =>
    toTarget(
      name,
      labels.map((row) => row.get(name)).map((label) => spellLabel(String(label ?? ""))),
    ),
  );
  return toRows("dimensions", responses, targets);
}

/** Up to `most` folds. Dialogues that share a history stay together, whatever their ids. */
export function foldsOf(
  { targets, groups }: Training<unknown>,
  most: number,
  seed: number,
): Fold[] {
  const conversations = new Set(groups).size;
  if (conversations < 2) {
    throw new AssessError(
      "too-few-rows",
      `Cross-validation needs responses to at least 2 different conversations, and has ${conversations}.`,
    );
  }
  const folds = Math.min(most, conversations);
  return stratifiedGroupKFold({ labels: targets[0].classes, groups, folds, seed });
}

function toRows(
  family: TutorRows["family"],
  responses: readonly TutorResponse[],
  targets: readonly Target[],
): TutorRows {
  const inputs = toInputs(responses);
  const keys = inputs.map(({ history, response, others }) =>
    [history, ...[response, ...others].sort(), response].join("\0"),
  );
  const origins = range(inputs.length)
    .filter((row) => targets.some(({ classes }) => classes[row] >= 0))
    .sort((a, b) => Number(keys[a] > keys[b]) - Number(keys[a] < keys[b]));
  const sorted = pick(inputs, origins);
  const training: Training<TutorInput> = {
    inputs: sorted,
    groups: groupsOf(sorted, pick(responses, origins)),
    targets: targets.map((target) => ({ ...target, classes: pick(target.classes, origins) })),
  };
  return { family, training, dialogues: pick(dialoguesOf(responses), origins), origins };
}

/** Responses that share a history or a group are joined, and so are those that they lead to. */
function groupsOf(inputs: readonly TutorInput[], responses: readonly TutorResponse[]): string[] {
  // Responses with no history have nothing in common, so each is a group of its own.
  const histories = inputs.map(({ history, response }) => normaliseText(history || response));
  const leaders = new Map<string, string>();
  const leaderOf = (key: string): string => {
    const path: string[] = [];
    let leader = key;
    for (; leaders.has(leader); leader = leaders.get(leader) as string) path.push(leader);
    for (const step of path) leaders.set(step, leader);
    return leader;
  };
  for (const [row, { group }] of responses.entries()) {
    if (group === undefined) continue;
    const [own, shared] = [leaderOf(histories[row]), leaderOf(`\0${group}`)];
    if (own !== shared) leaders.set(own, shared);
  }
  return histories.map(leaderOf);
}

function spellLabel(label: string): string {
  return canonicalBeaLabel(label) ?? label;
}

/** "Warm" and "warm" are one label, as are "1" and "1.0". The first spelling stands. */
function unifySpellings(labels: readonly string[]): string[] {
  const spellings = new Map<string | number, string>();
  return labels.map((label) => {
    const key = Number.isNaN(markOf(label)) ? label.toLowerCase() : markOf(label);
    if (!spellings.has(key)) spellings.set(key, label);
    return spellings.get(key) as string;
  });
}

function toTarget(name: string, written: readonly (string | undefined)[]): Target {
  const given = unifySpellings(written.map((label) => String(label ?? "").trim()));
  const found = new Set(given.filter((label): label is string => Boolean(label)));
  if (found.size < 2 || found.size > MOST_LABELS) {
    const list = [...found].slice(0, 3).map((label) => `"${label}"`);
    throw new AssessError(
      "bad-labels",
      `Learning ${name} needs from 2 to ${MOST_LABELS} different labels, and the responses have ` +
        `${found.size}${found.size > 0 ? `: ${list.join(", ")}` : ""}${found.size > 3 ? ", …" : "."}`,
    );
  }
  const standard: string[] = BEA_LABELS.filter((label) => found.has(label));
  const labels = [...standard, ...[...found].filter((label) => !standard.includes(label)).sort()];
  return { name, labels, classes: given.map((label) => (label ? labels.indexOf(label) : -1)) };
}
