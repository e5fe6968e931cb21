import { indicesByKey } from "@chalkmark/internal";
import { AssessError } from "../engine/errors.ts";
import type { TutorResponse } from "./types.ts";

/** All that a member sees of a response: no label, no tutor's name and no place in a file. */
export interface TutorInput {
  history: string;
  response: string;
  /** The other responses to the dialogue, sorted, since their order can give their authors away. */
  others: readonly string[];
}

/** Past this, a "dialogue" is not a set of rival replies, and reading them together is quadratic. */
const MOST_RIVALS = 32;

export function toInputs(responses: readonly TutorResponse[]): TutorInput[] {
  const texts = responses.map((row, index) => clean(row?.response, "response", index));
  const inputs = new Array<TutorInput>(responses.length);
  for (const rows of indicesByKey(dialoguesOf(responses)).values()) {
    const rivals = rows.length > MOST_RIVALS ? [] : rows;
    for (const row of rows) {
      inputs[row] = {
        history: clean(responses[row].history, "history", row),
        response: texts[row],
        others: rivals.flatMap((other) => (other === row ? [] : [texts[other]])).sort(),
      };
    }
  }
  return inputs;
}

/** A number for each response's dialogue. A response without an id is a dialogue of its own. */
export function dialoguesOf(responses: readonly TutorResponse[]): number[] {
  const firstRows = new Map<string, number>();
  return responses.map(({ dialogueId }, row) => {
    if (dialogueId === undefined) return row;
    if (!firstRows.has(dialogueId)) firstRows.set(dialogueId, row);
    return firstRows.get(dialogueId) as number;
  });
}

/** One tutor of MRBench's dev set ends most responses with a no-break space: no model may see it. */
function clean(text: unknown, field: string, row: number): string {
  if (typeof text === "string")
    return text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ").trim();
  throw new AssessError("bad-input", `Response ${row + 1} needs "${field}" as text.`);
}
