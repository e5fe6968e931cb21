import { withoutNotes } from "./key-index.ts";

const COMMANDS: string =
  "define|name|explain|describe|state|give|list|calculate|solve|find|write|say|tell|identify";
/** Words that most English questions share, whatever they ask about. */
const COMMON: RegExp = new RegExp(
  `^(${COMMANDS}|why|what|which|how|when|where|who|do|does|did|is|are|was|were|be|can|will|would|` +
    "has|have|a|an|the|of|to|in|on|at|by|for|from|with|and|or|if|as|it|its|s|this|that|there|" +
    "we|you|your|they|their|us|own|words|briefly|please|reasons?|answer|happens?|causes?)$",
);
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
  const [few, many] = texts.map(topicWords).sort((a, b) => a.length - b.length);
  const shared = few.filter((word) => many.some((other) => isSameWord(word, other))).length;
  const isEnough = shared * 2 > few.length || (shared * 2 === few.length && shared > 1);
  if (!isEnough) return 0;
  const [a, b] = texts.map(
    (text): string[] =>
      text.match(/\d+(?:\.\d+)?|(?<=[\p{Ll},] )\p{Lu}\p{L}*|(?<=\d ?)[-+×÷*/](?= ?\d)/gu) ?? [],
  );
  const lacks = (marks: string[], text: string): boolean =>
    marks.some((mark) => !topicWords(text).includes(mark.toLowerCase()));
  return lacks(a, texts[1]) && lacks(b, texts[0]) ? 0 : (2 * shared) / (few.length + many.length);
}

function topicWords(text: string): string[] {
  const words = text.toLowerCase().match(/\p{L}+|\d+(?:\.\d+)?|(?<=\d ?)[-+×÷*/](?= ?\d)/gu) ?? [];
  return [...new Set(words)].filter((word) => !COMMON.test(word));
}

/** `dry` and `dries`, or `evaporate` and `evaporation`. */
function isSameWord(a: string, b: string): boolean {
  const stem = (word: string): string =>
    word.replace(/(?<=\p{L}{2})(ies|ied|y)$|(?<=\p{L}{3})(ing|ion|ed|es|e|s)$/u, "");
  return stem(a) === stem(b);
}
