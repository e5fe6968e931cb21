import type { Combiner } from "@chalkmark/ensemble-optimize";
import { indicesByKey, mean } from "@chalkmark/internal";
import type { Head } from "./head.ts";
import { stackFeatureNames } from "./stack-features.ts";

/** A stack's gain from one column: a member's probability of a label, or a text feature. */
export interface Importance {
  feature: string;
  member?: string;
  label?: string;
  share: number;
}

export function meanImportance(heads: readonly Head[], members: readonly string[]): Importance[] {
  const all = heads.flatMap((head) => importanceOf(head.combiner, head, members));
  return [...indicesByKey(all.map(({ feature }) => feature)).values()]
    .map((found) => {
      // A fold whose commonest n-grams lack this one gave it no gain.
      const share = (mean(found.map((at) => all[at].share)) * found.length) / heads.length;
      return { ...all[found[0]], share };
    })
    .sort((a, b) => b.share - a.share);
}

function importanceOf(combiner: Combiner, head: Head, members: readonly string[]): Importance[] {
  if (combiner.kind !== "stack") return [];
  const { importance } = combiner;
  const fromMembers = members.flatMap((member, at) =>
    head.labels.map((label, column) => ({
      feature: `${member}: ${label}`,
      member,
      label,
      share: importance.members[at][column],
    })),
  );
  const features = stackFeatureNames(head.vectorisers ?? []);
  return [
    ...fromMembers,
    ...features.map((feature, at) => ({ feature, share: importance.features[at] })),
  ];
}
