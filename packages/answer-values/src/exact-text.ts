import { isCode } from "./code.ts";

const ASKS_FOR_PUNCTUATION: RegExp =
  /\bpunctuat|\b(?:commas?|apostrophes?|speech marks|capital letters?|capitali[sz]e|(?:upper|lower)[- ]?case)\b/i;
/** "Separate your answers with a comma" asks nothing about punctuation. */
const LAYOUT: RegExp = /\bseparat/i;
const ASKS_FOR_OUTPUT: RegExp = /\b(?:outputs?|print(?:s|ed)?|display(?:s|ed)?)\b/i;

/**
 * Whether a question asks for a text sign by sign: its punctuation or capitals, or a program's output.
 *
 * @example
 * asksForExactText("Add the capital letters: i live in rome", "I live in Rome"); // true
 */
export function asksForExactText(question: string, expected: string): boolean {
  if (
    ASKS_FOR_OUTPUT.test(question) &&
    (isCode(question) || /\b(?:program|code)\b/i.test(question))
  )
    return true;
  const isTaskOnKey =
    lettersOf(expected) !== "" && lettersOf(question).includes(lettersOf(expected));
  return isTaskOnKey && ASKS_FOR_PUNCTUATION.test(question) && !LAYOUT.test(question);
}

/** Whether an answer holds the expected text exactly, apart from spacing. */
export function holdsExactly(given: string, expected: string): boolean {
  return given.replaceAll(" ", "").includes(expected.replaceAll(" ", ""));
}

export function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
