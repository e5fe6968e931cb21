import { assign, type Constraints, marginals } from "@chalkmark/constraint-assign";
import { argmax, indicesByKey, pick, range } from "@chalkmark/internal";
import type { Probabilities } from "../engine/member.ts";
import type { Decision } from "../engine/trial.ts";

/** What the training dialogues showed about who replies. */
export interface Casting {
  /** No tutor replied twice to one dialogue. */
  exclusive: boolean;
  /** The tutors who replied to every dialogue. A dialogue with room for them all must have them. */
  regulars: number[];
}

export interface Decoded extends Decision {
  constrained: boolean[];
}

/** Exact marginals take time that doubles with each class. Past this, they are sampled. */
const MOST_EXACT_CLASSES = 14;

export function castingOf(classes: readonly number[], dialogues: readonly number[]): Casting {
  const casts = [...indicesByKey(dialogues).values()].map((rows) => pick(classes, rows));
  const exclusive = casts.every((cast) => new Set(cast).size === cast.length);
  const regulars = casts[0].filter((tutor) => casts.every((cast) => cast.includes(tutor)));
  return { exclusive, regulars: exclusive ? regulars.sort((a, b) => a - b) : [] };
}

export function constraintsOf({ regulars }: Casting, dialogues: readonly number[]): Constraints {
  return {
    groups: dialogues,
    required: (_: unknown, rows: number[]): number[] =>
      rows.length >= regulars.length ? regulars : [],
  };
}

/** The likeliest assignment of different tutors in each dialogue where there can be one. */
export function decodeTutors(
  probabilities: Probabilities,
  dialogues: readonly number[],
  casting: Casting,
): Decoded {
  const tutors = probabilities[0]?.length ?? 0;
  const members = indicesByKey(dialogues);
  const constrained = dialogues.map((dialogue) => {
    const size = members.get(dialogue)?.length ?? 0;
    return casting.exclusive && size > 1 && size <= tutors;
  });
  const rows = range(dialogues.length).filter((row) => constrained[row]);
  const rivals = pick(probabilities, rows);
  const constraints = constraintsOf(casting, pick(dialogues, rows));
  const assigned = assign(rivals, constraints);
  const shares = marginals(rivals, { ...constraints, exactUpTo: MOST_EXACT_CLASSES });
  const decoded = { classes: probabilities.map(argmax), probabilities: [...probabilities] };
  for (const [at, row] of rows.entries()) {
    decoded.classes[row] = assigned[at];
    decoded.probabilities[row] = shares[at];
  }
  return { ...decoded, constrained };
}
