// Text with no marks or headings in it: a model answer, an option's letter, or a bare list.

import { acceptedIn, itemsOf } from "./accepted.ts";
import { ASKS_FOR_NAMES, asksForOne, numberAskedFor } from "./counts.ts";
import { isNote, takeNotes, tidy } from "./notes.ts";
import type { Section } from "./sections.ts";
import { listedStretches } from "./stretches.ts";
import type { Scheme } from "./types.ts";

const ASKS_FOR_ALL: RegExp = /\b(?:boolean|logic\w*|condition|solve|solutions|roots|values of)\b/i;
const OPTION: RegExp =
  /^((?:the )?(?:only )?(?:correct|right) (?:answer|option) is:? |option )?\(?([A-E])(?:[).:]?$|[).:]? (?:[–—-] )?\(?(.+?)\)?$)/;

/** Without a heading, items are points only if there is a mark for each, or the question asks for some. */
export function asList(
  text: string,
  question: string,
  outOf: number | undefined,
  isOfExamples: boolean,
): (Omit<Section, "items"> & { texts: string[] }) | undefined {
  const asked = numberAskedFor(question);
  const strictly = listedStretches(text, false);
  const texts = strictly.length > 1 ? strictly : listedStretches(text, true);
  const count = texts.length;
  const bare = texts.map((one) => takeNotes(one).text);
  const isBrief = (most: number): boolean => bare.every((one) => one.split(" ").length <= most);
  if (count < 2 || bare.some((one) => /[=:{}]|\w\(/.test(one))) return undefined;
  const namesSome =
    asked !== undefined &&
    asked > 1 &&
    asked <= count &&
    isBrief(strictly.length > 1 && outOf === asked ? 12 : 3);
  if (namesSome && (asked < count || outOf === asked))
    return { texts, any: asked, most: outOf ?? 1 };
  const isChoice = isOfExamples || (asksForOne(question) && !/ and |\d, ?\d/.test(text));
  if (isChoice && (asked ?? 1) === 1 && text.includes(",") && isBrief(3))
    return { texts, any: 1, each: outOf ?? 1 };
  const namesEach = ASKS_FOR_NAMES.test(question) && isBrief(2) && !/\d|\/| or /.test(text);
  const hasMarkEach =
    strictly.length > 1
      ? isBrief(20) &&
        (outOf === count ||
          (count > (outOf ?? count) && outOf !== 1 && isBrief(10) && !text.includes("\n")))
      : namesEach && outOf === count;
  return hasMarkEach ? { texts, most: outOf } : undefined;
}

/** An option is right as its letter, its text or both. The question may supply the text. */
function optionIn(text: string, question: string): string[] | undefined {
  const [, lead, letter, given] =
    OPTION.exec(
      text.replace(/^The/, "the").replace(/^(?:Correct|Option)/, (word) => word.toLowerCase()),
    ) ?? [];
  if (!letter) return undefined;
  const options =
    /\bA[).:]? .*\bB[).:]? .*\bC[).:]? /s.exec(question) &&
    question.slice(question.search(/\(?\bA[).:]? (?!.*\bA[).:]? .*\bB[).:]? )/s));
  const listed =
    options &&
    new RegExp(`\\b${letter}[).:]? (.+?)[,;]?(?:\\s+(?:or )?\\(?[B-E][).:]? |\\n|[.?]?$)`).exec(
      options,
    )?.[1];
  const isOption =
    lead ||
    (given ? /^\(?[A-E](?:\)| [–—-]) /.test(text) && /\p{Ll}{3}/u.test(given) : listed) ||
    (given && listed === given);
  const name = given ?? listed;
  if (!isOption) return undefined;
  return name ? [`${letter}: ${name}`, letter, name] : [letter];
}

/** `lines` are the answer and its notes. `typed` is given back as it is where there was nothing to read. */
export async function asAnswer(
  lines: readonly string[],
  typed: string,
  question: string,
): Promise<Scheme> {
  const text = lines
    .map((line, at) => (at > 0 && isNote(line) ? `; ${line}` : `\n${line}`))
    .join("");
  const noted = takeNotes(text.trim());
  // In an expression, or among an equation's solutions, "or" is part of the answer.
  const isOneAnswer =
    ASKS_FOR_ALL.test(question) &&
    / or /i.test(noted.text) &&
    !/\p{Ll}{4}/u.test(noted.text) &&
    !/\d\/\d/.test(noted.text);
  const answers =
    optionIn(noted.text, question) ??
    (isOneAnswer ? [noted.text, ...(await itemsOf(noted.accept))] : await acceptedIn(noted));
  const letters = (some: string): string => tidy(some).replace(/[^\p{L}\p{N}]/gu, "");
  const isPlain = answers.length === 1 && letters(answers[0]) === letters(typed);
  return {
    answers: isPlain ? [typed] : answers,
    reject: await itemsOf(noted.reject),
    ignore: await itemsOf(noted.ignore),
  };
}
