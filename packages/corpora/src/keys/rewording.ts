import { isStopWord, splitWords, stem } from "@chalkmark/text-features/words";
import { withoutNotes } from "./key-index.ts";

const COMMANDS: string =
  "define|name|explain|describe|state|give|list|calculate|solve|find|write|say|tell|identify";
/** Words that many questions share, whatever they ask about, and that are not stop words. */
const QUESTION_WORD: RegExp = new RegExp(
  `^(${COMMANDS}|why|does|words|briefly|please|reasons?|answer|happens?|causes?)$`,
);
/** Numbers, names and arithmetic signs, in which two wordings of one question cannot differ. */
const TELLING: RegExp = /\d+(?:\.\d+)?|(?<=[\p{Ll},] )\p{Lu}\p{L}*|(?<=\d ?)[-+×÷*/](?= ?\d)/gu;
const COMMAND_FIRST: RegExp = new RegExp(`^(${COMMANDS})\\b`, "i");

/** Whether a text asks something, as a title such as "Density" does not. */
export function isQuestion(text: string): boolean {
  return /[?？]/.test(text) || COMMAND_FIRST.test(text) || text.trim().split(/\s+/, 4).length === 4;
}

/**
 * How alike two questions are, from 0 to 1. It is 0 unless they may be one question in other words:
 * they share most of the shorter one's topic words, and do not differ in a number or a name.
 */
export function likeness(first: string, second: string): number {
  const texts = [first, second].map((text) => withoutNotes(text.slice(0, 2000)));
  const telling = texts.map((text) => (text.match(TELLING) ?? []).map(stem));
  const topics = texts.map((text, at) => new Set([...topicStems(text), ...telling[at]]));
  const [few, many] = topics.toSorted((a, b) => a.size - b.size);
  const shared = [...few].filter((word) => many.has(word)).length;
  const isEnough = shared * 2 > few.size || (shared * 2 === few.size && shared > 1);
  const differ = telling.every((own, at) => own.some((word) => !topics[1 - at].has(word)));
  return !isEnough || differ ? 0 : (2 * shared) / (few.size + many.size);
}

function topicStems(text: string): string[] {
  return splitWords(text.toLowerCase())
    .filter((word) => !isStopWord(word) && !QUESTION_WORD.test(word) && !/^\d+$/.test(word))
    .map(stem);
}
