import type { TutorResponse } from "@chalkmark/assess";
import type { ResponseTable } from "@chalkmark/corpora";
import { indicesByKey, pick } from "@chalkmark/internal";
import { modelInput, UNNAMED } from "./files.ts";

/**
 * The models' inputs. Only a dialogue that the file shows to have distinct authors keeps its id: each
 * response has a name, if only a stand-in such as `Tutor_1`, and none repeats. Unnamed responses may
 * be samples from one model.
 */
export function constrainedInputs({ responses }: ResponseTable): TutorResponse[] {
  const authors = responses.map(({ tutor }) => tutor.toLowerCase());
  const inputs = responses.map((response) => modelInput(response));
  for (const rows of indicesByKey(responses.map(({ dialogue }) => dialogue)).values()) {
    const areDistinct = new Set([UNNAMED, ...pick(authors, rows)]).size > rows.length;
    if (!areDistinct) for (const row of rows) inputs[row].dialogueId = undefined;
  }
  return inputs;
}
