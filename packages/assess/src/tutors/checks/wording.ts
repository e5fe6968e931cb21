import { stem } from "@chalkmark/text-features";
import { classesOf } from "./lexicon.ts";
import { isQuestion } from "./sentences.ts";

// The bundled regressions count these features, so the checks must be trained again after a change.

const TOKEN: RegExp = /100%|[$£€]?\d+(?:[.,/]\d+)*%?|year-olds?|\p{L}+(?:-(?!year)\p{L}+)?|[,[<]/gu;

const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\bcan'?t\b|\bcannot\b/g, "can not"],
  [/\bwon't\b/g, "will not"],
  [/n't\b|(?<=\b(?:is|do|does|did|was))nt\b/g, " not"],
  [/\b(that|it|there|what|here)'s\b|\b(that)s\b/g, "$1$2 is"],
  [/'re\b/g, " are"],
  [/'ve\b/g, " have"],
  [/'ll\b/g, " will"],
  [/'m\b/g, " am"],
  [/'d\b/g, " would"],
  [/'s\b/g, ""],
  [/\b(?:spot|bang|dead) on\b|\bon the (?:nose|money|mark)\b/g, "spot-on"],
  [/ years? old(?=s?\b)/g, "-year-old"],
];

/** Classes this many words apart, or fewer, are a pair: "not … stupid". */
const REACH = 5;

/**
 * What the checks' regressions read in a clause: its words, their classes, and pairs of both.
 * The problem's own words are blanked, so that a sum about a garbage truck insults nobody.
 */
export function wordingOf(clause: string, topic: ReadonlySet<string> = new Set()): string[] {
  let plain = clause.toLowerCase().replaceAll("’", "'");
  for (const [short, long] of RESPELLINGS) plain = plain.replace(short, long);
  const words = (plain.match(TOKEN) ?? []).map((word) => {
    if (word !== "100%" && /\d/.test(word)) return "0";
    return topic.has(word) && classesOf(word).some(isTone) ? "thing" : word;
  });
  const end = isQuestion(clause) ? "?" : "$";
  const stems = ["^", ...words.map(stem), end];
  const classes = [[], ...words.map(classesOf), []];
  const readings = stems.map((own, at) => [own, ...classes[at]]);
  const features = new Set([`length ${Math.min(4, Math.floor(Math.log2(words.length + 1)))}`]);
  for (let at = 1; at < stems.length; at++) {
    for (const own of readings[at]) {
      features.add(own);
      for (const before of readings[at - 1]) features.add(`${before} ${own}`);
    }
    if (at > 1) features.add(`${stems[at - 2]} ${stems[at - 1]} ${stems[at]}`);
    for (const own of classes[at]) {
      features.add(`${own} … ${end}`);
      for (let earlier = Math.max(0, at - REACH); earlier < at; earlier++) {
        for (const before of classes[earlier]) features.add(`${before} … ${own}`);
      }
    }
  }
  return [...features];
}

export function isTone(name: string): boolean {
  return ["<insult>", "<harsh>", "<weary>", "<scorn>", "<infant>", "<mind>"].includes(name);
}
