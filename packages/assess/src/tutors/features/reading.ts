import { isStopWord } from "@chalkmark/text-features";
import { memoByInput } from "../../engine/memo.ts";
import type { TutorInput } from "../input.ts";

// Stored models count these tokens, so they cannot come from the shared reader of words.

/** A response and its history, split once for all the features. */
export interface SplitResponse {
  tokens: string[];
  sentences: string[];
  /** Where a tutor says what to do next, if anywhere. */
  lastClause: string;
  /** The student's last turn. */
  lastTurn: string;
  /** Lower-cased tokens of the history and of the last turn. */
  inHistory: ReadonlySet<string>;
  inLastTurn: ReadonlySet<string>;
}

const TOKEN: RegExp = /[\p{L}\p{M}]+(?:['’]\p{Ll}+)?|\d+(?:[.,]\d+)*|\n|\S/gu;
const SENTENCE_END: RegExp = /(?<=[.!?])\s+/;
const CLAUSE_END: RegExp = /(?<=[.!?;])\s+|, (?=but|so|let|can)| - /;

export const read: (input: TutorInput) => SplitResponse = memoByInput(({ history, response }) => {
  const lastTurn = history.split("Student:").at(-1) as string;
  return {
    tokens: tokenise(response),
    sentences: response.split(SENTENCE_END),
    lastClause: response.split(CLAUSE_END).at(-1) as string,
    lastTurn,
    inHistory: new Set(tokenise(history.toLowerCase())),
    inLastTurn: new Set(tokenise(lastTurn.toLowerCase())),
  };
});

/** Words, whole numbers, line breaks and marks. */
export function tokenise(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

export function isContentWord(token: string): boolean {
  return /^[\p{L}\p{M}]+$/u.test(token) && !isStopWord(token);
}
