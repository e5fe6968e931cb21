// The readers that files go through, so that a typed mark means the same in both.
import { readMark, readOutOf } from "../../../packages/marking/src/read-mark.ts";
import type { Question, Quiz } from "./api.ts";

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

export const markText = (mark: number): string => String(Number(mark.toFixed(2)));

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** A typed mark, such as `1,5` or `1½`. A blank gives none, and any other text NaN. */
export const typedMark = (text: string, outOf: number): number | undefined =>
  orNaN(() => readMark(text, outOf));

/** A typed maximum, in the same way. */
export const typedOutOf = (text: string): number | undefined => orNaN(() => readOutOf(text, ""));

function orNaN(read: () => number | undefined): number | undefined {
  try {
    return read();
  } catch {
    return Number.NaN;
  }
}

/** A question's place in its quiz, from 1. */
export function numberOf({ questions }: Quiz, id: string): number {
  return questions.findIndex((question) => question.id === id) + 1;
}

export function titleOf({ text, label }: Question): string {
  return text || label || "The file gives no text for this question";
}

export function includedIn({ questions }: Quiz): Question[] {
  return questions.filter(({ edit }) => !edit?.leftOut);
}

/** Items with the same key, in the order in which each key first comes. */
export function gathered<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const lists = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!lists.get(key)?.push(item)) lists.set(key, [item]);
  }
  return [...lists.values()];
}
