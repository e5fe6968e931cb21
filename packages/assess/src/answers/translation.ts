import { range, sum } from "@chalkmark/internal";
import { collapseLabel, SRA_LABELS, type Way } from "@chalkmark/metrics-sra";
import type { Probabilities } from "../engine/member.ts";

/** How likely each of a scheme's labels is, given each of SRA's five: [5][label]. */
export type Translation = number[][];

type Scheme = { labels: readonly string[]; way?: Way };

/** How good an answer each of SRA's five labels stands for. */
const MERIT: readonly number[] = [1, 0.5, 0, 0, 0];

/** SRA's labels merged into a scheme, or spread along the user's own by their order. */
export function translationOf({ labels, way }: Scheme): Translation {
  return SRA_LABELS[5].map((label, at) => {
    if (way) return labels.map((each) => Number(each === collapseLabel(label, way)));
    const place = (1 - MERIT[at]) * (labels.length - 1);
    return labels.map((_, own) => Math.max(0, 1 - Math.abs(own - place)));
  });
}

export function translate(fiveWay: Probabilities, translation: Translation): Probabilities {
  return fiveWay.map((row) =>
    translation[0].map((_, label) => sum(row.map((each, from) => each * translation[from][label]))),
  );
}

/** Learns, by expectation–maximisation from `translationOf`, what SRA's labels mean in the user's own. */
export function fitTranslation(
  scheme: Scheme,
  fiveWay: Probabilities,
  classes: readonly number[],
): Translation {
  let translation = translationOf(scheme);
  if (scheme.way) return translation;
  const prior = translation.map((row) => row.map((each) => 2 * each + 0.5 / row.length));
  let counts = prior;
  for (const _ of range(20)) {
    translation = counts.map((row) => row.map((count) => count / sum(row)));
    counts = prior.map((row) => [...row]);
    for (const [row, label] of classes.entries()) {
      const joint = fiveWay[row].map((each, from) => each * translation[from][label]);
      for (const [from, each] of joint.entries()) counts[from][label] += each / sum(joint);
    }
  }
  return translation;
}
