import { fileURLToPath } from "node:url";
import { createRandom } from "@chalkmark/internal";

// Model-written templates. Each tutor has its own voice, and any tutor may make any move.
const VOICES = {
  Brisk: ["No.", "Wrong.", "Not so."],
  Warm: ["Lovely effort, well done!", "What a good try, thank you!", "Nice thinking, friend!"],
  Formal: ["It appears that an error has occurred;", "One must observe a discrepancy;"],
};

const MOVES = {
  Yes: (a, b) => `can you add ${a} and ${b} again, starting with the ones?`,
  "To some extent": () => "maybe think about the columns a little.",
  No: (a, b) => `the answer is ${a + b}.`,
};

/** Three tutors' replies to each of `count` wrong sums, labelled by the move that each makes. */
export function dialogues(count: number, seed = 0) {
  const random = createRandom(seed);
  const oneOf = (items) => items[Math.floor(random() * items.length)];
  return Array.from({ length: count }, (_, index) => {
    const [a, b] = [11 + index, 20 + Math.floor(random() * 70)];
    const history = `Tutor: What is ${a} + ${b}?\nStudent: ${a + b + 10}`;
    return Object.entries(VOICES).map(([tutor, openings]) => {
      const actionability = oneOf(Object.keys(MOVES));
      const response = `${oneOf(openings)} ${MOVES[actionability](a, b)}`;
      return { dialogueId: `d${index}`, history, response, tutor, labels: { actionability } };
    });
  }).flat();
}

/** The folder of a tiny random model. */
export function tinyModel(architecture: string) {
  return fileURLToPath(new URL(`../../backbones/fixtures/${architecture}`, import.meta.url));
}
