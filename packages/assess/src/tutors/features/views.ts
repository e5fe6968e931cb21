import { range } from "@chalkmark/internal";
import { memoByInput } from "../../engine/memo.ts";
import type { TutorInput } from "../input.ts";
import { isContentWord, read, tokenise } from "./reading.ts";
import { isNumeral } from "./terms.ts";

/** A way to see a response as a sequence of tokens. Stored models name views: never change one. */
export type View = "words" | "skeleton" | "grounded" | "last-clause" | "shape";

export const VIEWS: Readonly<Record<View, (input: TutorInput) => readonly string[]>> = {
  words: (input: TutorInput): string[] => read(input).tokens,
  skeleton: memoByInput((input: TutorInput) => skeleton(read(input).tokens, input)),
  grounded: memoByInput(grounded),
  "last-clause": memoByInput((input: TutorInput) =>
    skeleton(tokenise(read(input).lastClause.toLowerCase()), input),
  ),
  shape: memoByInput(shape),
};

/** The phrasing without the topic: numbers, and words taken from the history, become blanks. */
function skeleton(tokens: readonly string[], input: TutorInput): string[] {
  const { inHistory } = read(input);
  const blanked = tokens.map((token) => {
    if (isNumeral(token)) return "<number>";
    const lower = token.toLowerCase();
    if (!(inHistory.has(lower) && isContentWord(token))) return token;
    return lower === token ? "<topic>" : "<Topic>";
  });
  return blanked.filter((token, at) => token !== "<topic>" || blanked[at - 1] !== token);
}

/** Like the skeleton, but each number says where it came from. A new one often gives the answer. */
function grounded(input: TutorInput): string[] {
  const { tokens, inHistory, inLastTurn } = read(input);
  return tokens.map((token) => {
    const lower = token.toLowerCase();
    if (!isNumeral(token)) return inHistory.has(lower) && isContentWord(token) ? "<topic>" : lower;
    if (inLastTurn.has(token)) return "<student's number>";
    return inHistory.has(token) ? "<earlier number>" : "<new number>";
  });
}

/** A bag of habits: runs of punctuation, length, and how the text and its sentences open and end. */
function shape(input: TutorInput): string[] {
  const { sentences } = read(input);
  const tokens = VIEWS.skeleton(input);
  const marks = ["^", ...read(input).tokens.filter((token) => !/^[\p{L}\d]/u.test(token)), "$"];
  const openings = (name: string, words: readonly string[], most: number): string[] =>
    range(most).map((last) => `${name} ${words.slice(0, last + 1).join(" ")}`);
  const enders = sentences.slice(0, 5).map((sentence) => sentence.at(-1));
  return [
    ...marks.flatMap((_, at) =>
      openings("marks", marks.slice(at, at + 3), Math.min(3, marks.length - at)),
    ),
    ...openings("first", tokens, 4),
    ...openings("last", tokens.toReversed(), 3),
    ...sentences.slice(1).flatMap((sentence) => openings("next", tokenise(sentence), 2)),
    ...openings("final", tokenise(sentences.at(-1) as string), 2),
    `sentences ${Math.min(sentences.length, 5)}`,
    `length ${Math.floor(2 * Math.log2(tokens.length + 1))}`,
    `enders ${enders.join("")}`,
  ];
}
