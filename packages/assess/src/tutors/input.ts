import { indicesByKey } from "@chalkmark/internal";
import { AssessError } from "../engine/errors.ts";
import type { MemberSpec } from "../engine/member.ts";

/** A tutor's reply to a conversation. */
export interface TutorResponse {
  /** The conversation so far, as lines that start with `Tutor:` or `Student:`. */
  history: string;
  response: string;
  /**
   * Responses with the same id are different tutors' replies to one conversation. An identifier
   * reads them together, and so does the paper's preset. Without it, the response stands alone.
   */
  dialogueId?: string;
  /** In training, responses that share a group stay in one fold, as do those that share a history. */
  group?: string;
}

/** All that a member sees of a response: no label, no tutor's name and no place in a file. */
export interface TutorInput {
  history: string;
  response: string;
  /** The other responses to the dialogue, sorted, since their order can give their authors away. */
  others: readonly string[];
}

/** Past this, a "dialogue" is not a set of rival replies, and reading them together is quadratic. */
const MOST_RIVALS = 32;
/** Characters of a history. MRBench's longest is well within them. */
const KEPT = { start: 3000, end: 9000 } as const;

export function toInputs(responses: readonly TutorResponse[]): TutorInput[] {
  const texts = responses.map((row, index) => cleanText(row?.response, "response", index));
  const inputs = new Array<TutorInput>(responses.length);
  for (const rows of indicesByKey(dialoguesOf(responses)).values()) {
    const rivals = rows.length > MOST_RIVALS ? [] : rows;
    for (const row of rows) {
      inputs[row] = {
        history: cleanHistory(responses[row].history, row),
        response: texts[row],
        others: rivals.flatMap((other) => (other === row ? [] : [texts[other]])).sort(),
      };
    }
  }
  return inputs;
}

/** Of an assessor's members, only the paper's transformers read a response beside its rivals. */
export function readsRivals(members: readonly MemberSpec[]): boolean {
  return members.some(({ kind, settings }) => {
    const { template, dialogue } = (settings ?? {}) as {
      template?: { context: boolean };
      dialogue?: { context?: boolean };
    };
    const hasContext = dialogue ? dialogue.context !== false : template?.context === true;
    return (kind === "fine-tuned" || kind === "frozen") && hasContext;
  });
}

/** What a model's fingerprints are taken of. Spacing and letter case do not make another row. */
export function rowKey({ history, response }: TutorInput): string {
  return `${history}\0${response}`.toLowerCase().replace(/\s+/g, "");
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

/** A long history keeps its start, where the problem is, and its end, so a reply's cost is bounded. */
export function cleanHistory(history: unknown, row: number): string {
  const isLong = typeof history === "string" && history.length > KEPT.start + KEPT.end;
  const kept = isLong ? `${history.slice(0, KEPT.start)}\n${history.slice(-KEPT.end)}` : history;
  return cleanText(kept, "history", row);
}

/** One tutor of MRBench's dev set ends most responses with a no-break space: no model may see it. */
export function cleanText(text: unknown, field: string, row: number): string {
  if (typeof text === "string")
    return text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ").trim();
  throw new AssessError("bad-input", `Response ${row + 1} needs "${field}" as text.`);
}
