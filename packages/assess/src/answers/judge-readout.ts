import type { Readout } from "../engine/judge.ts";

/**
 * How the local judge reads an answer, for the bundled head and for trained members alike, so that
 * they share a cache. The layer and the tail were chosen on the bundled head's training rows, leaving
 * out one corpus at a time. Layer 20, and a tail of 14 tokens that opens the assistant's turn,
 * ranked answers no better.
 */
export const ANSWER_READOUT: Readout = {
  instruction:
    "<|im_start|>user\nYou are marking an exam. Compare the student's answer with the reference " +
    "answer, and decide whether it is correct. Reply Yes or No.\n\n",
  tail: "\n\nIs it correct?",
  layers: [18],
  tokens: [-5, -1, "mean"],
};
