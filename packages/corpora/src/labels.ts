import { cleanText, fold } from "./text.ts";

function spellings(labels: string[]): Map<string, string> {
  return new Map(labels.map((label) => [fold(label), label]));
}

const SRA: Map<string, string> = spellings([
  "correct",
  "partially_correct_incomplete",
  "contradictory",
  "irrelevant",
  "non_domain",
  "incorrect",
]).set("partiallycorrect", "partially_correct_incomplete");
const BEA: Map<string, string> = spellings(["Yes", "To some extent", "No"]);

/** An answer's label in the corpora's spelling if it is one of theirs, and else as written. */
export function answerLabel(text: string): string {
  return SRA.get(fold(text)) ?? cleanText(text);
}

/** A tutor's label in MRBench's spelling if it is one of theirs, and else as written. */
export function tutorLabel(text: string): string {
  return BEA.get(fold(text)) ?? cleanText(text);
}
