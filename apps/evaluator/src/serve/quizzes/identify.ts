import { indicesByKey } from "@chalkmark/internal";
import { matchQuestions } from "@chalkmark/marking";
import type { KnownQuestion, Setup } from "../workspace/stored.ts";

type Traits = Omit<KnownQuestion, "id">;

/** What shows two questions to be one, the surest first. */
const SIGNS: readonly ((question: Traits) => string | undefined)[] = [
  ({ file, first }: Traits): string => `${file} ${first}`,
  ({ label, text, reference }: Traits): string => JSON.stringify([label, text, reference]),
  ({ label, text }: Traits): string | undefined =>
    label || text ? JSON.stringify([label, text]) : undefined,
];

/**
 * Gives each question that was found the id that it had before, though its answers, its key or its
 * place in the file may have changed. A new one takes the id of its first answer.
 */
export function identify(
  found: readonly (Traits & { answers: readonly string[] })[],
  { questions: known, edits }: Pick<Setup, "questions" | "edits">,
): KnownQuestion[] {
  const ids: (string | undefined)[] = found.map(() => undefined);
  const left = (): [number[], KnownQuestion[]] => {
    const taken = new Set(ids);
    return [[...ids.keys()].filter((at) => !ids[at]), known.filter(({ id }) => !taken.has(id))];
  };
  for (const sign of SIGNS) {
    const [places, free] = left();
    const earlier = indicesByKey(free.map(sign));
    for (const [value, own] of indicesByKey(places.map((at) => sign(found[at])))) {
      const same = earlier.get(value);
      if (value && own.length === 1 && same?.length === 1) ids[places[own[0]]] = free[same[0]].id;
    }
  }
  const [places, free] = left();
  // A key may have changed the right answers, so only ids and texts are compared.
  const asked = ({ label, text }: Traits): Parameters<typeof matchQuestions>[0][number] => ({
    id: label,
    text,
    references: [],
  });
  const isNamed = ({ label, text }: Traits): boolean =>
    Boolean(label || text) || found.length === 1;
  for (const { question, earlier } of matchQuestions(
    places.map((at) => asked(found[at])),
    free.map(asked),
  ))
    if (isNamed(free[earlier])) ids[places[question]] ??= free[earlier].id;
  const used = new Set(known.map(({ id }) => id));
  return found.map(({ answers, ...traits }, at) => {
    // In a workspace from version 1, an edit lies under the id of one of its question's answers.
    let id = answers.find((answer) => edits[answer] && !used.has(answer)) ?? traits.first;
    while (used.has(id)) id += "x";
    return { ...traits, id: ids[at] ?? id };
  });
}
