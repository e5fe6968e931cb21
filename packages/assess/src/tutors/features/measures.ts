import { mean } from "@chalkmark/internal";
import { styleFeatures } from "@chalkmark/text-features";
import { memoByInput } from "../../engine/memo.ts";
import type { TutorInput } from "../input.ts";
import { cueCounts } from "./cues.ts";
import { isContentWord, read, tokenise } from "./reading.ts";
import { relations } from "./relations.ts";
import { isNumeral } from "./terms.ts";

/** A set of numbers that describe a response. Stored models name the sets: never change one. */
export type MeasureSet = "style" | "layout" | "history" | "relations" | "rivals" | "cues";

const SETS: Readonly<Record<MeasureSet, (input: TutorInput) => number[]>> = {
  style: memoByInput(({ response }: TutorInput) =>
    Array.from(styleFeatures([response]).values, Math.log1p),
  ),
  layout: memoByInput(layout),
  history: memoByInput(againstHistory),
  relations: memoByInput(relations),
  rivals: memoByInput(againstRivals),
  cues: memoByInput(cueCounts),
};

/** One row for each input, with the sets side by side. */
export function measure(inputs: readonly TutorInput[], sets: readonly MeasureSet[]): number[][] {
  return inputs.map((input) => sets.flatMap((set) => SETS[set](input)));
}

function layout(input: TutorInput): number[] {
  const { response } = input;
  const { tokens, sentences } = read(input);
  const marks = [...',?!=-;:"\n*$(', "  "].map((mark) => response.split(mark).length - 1);
  const sizes = [
    response.length,
    tokens.length,
    sentences.length,
    tokens.length / sentences.length,
  ];
  const habits = [/\?$/, /\.$/, /[\p{L}\d]$/u, /^\p{Ll}/u].map((habit) => habit.test(response));
  return [
    ...[...sizes, ...marks].map(Math.log1p),
    ...[sentences.length === 1, ...habits].map(Number),
    response.length / (tokens.length + 1),
  ];
}

function againstHistory(input: TutorInput): number[] {
  const { tokens, inHistory, inLastTurn, lastTurn } = read(input);
  const words = topicWords(tokens);
  const numbers = words.filter(isNumeral);
  const found = (items: string[], set: ReadonlySet<string>): number =>
    items.filter((item) => set.has(item)).length;
  const counts = [
    numbers.length,
    numbers.length - found(numbers, inHistory),
    found(numbers, inLastTurn),
    found(words, inHistory),
    input.history.length,
    lastTurn.length,
    input.history.split("Student:").length - 1,
  ];
  return [
    ...counts.map(Math.log1p),
    found(words, inHistory) / (words.length + 1),
    found(words, inLastTurn) / (words.length + 1),
  ];
}

/** How a response stands among the others, of which there must be some. */
function againstRivals(input: TutorInput): number[] {
  const { response, others } = input;
  const { tokens, inHistory } = read(input);
  const words = topicWords(tokens);
  const rivalTokens = others.map(tokenise);
  const rivalWords = rivalTokens.map((rival) => new Set(topicWords(rival)));
  const echo = (word: string): number => mean(rivalWords.map((rival) => Number(rival.has(word))));
  const ownPairs = wordPairs(tokens);
  const likeness = rivalTokens.map((rival) => cosine(ownPairs, wordPairs(rival)));
  const numbers = (items: Iterable<string>): number =>
    Math.log1p([...items].filter(isNumeral).length);
  return [
    mean(others.map((other) => Number(other.length < response.length))),
    Math.log1p(response.length) - mean(others.map((other) => Math.log1p(other.length))),
    Math.max(...likeness),
    mean(likeness),
    words.length === 0 ? 0 : mean(words.map(echo)),
    numbers(words.filter((word) => !inHistory.has(word) && echo(word) > 0)),
    numbers(words) - mean(rivalWords.map(numbers)),
  ];
}

function topicWords(tokens: readonly string[]): string[] {
  const kept = tokens.filter((token) => isNumeral(token) || isContentWord(token));
  return [...new Set(kept.map((token) => token.toLowerCase()))];
}

function wordPairs(tokens: readonly string[]): Set<string> {
  return new Set(tokens.map((token, at) => `${tokens[at - 1]} ${token}`));
}

function cosine(first: ReadonlySet<string>, second: ReadonlySet<string>): number {
  const shared = [...first].filter((item) => second.has(item)).length;
  return shared === 0 ? 0 : shared / Math.sqrt(first.size * second.size);
}
