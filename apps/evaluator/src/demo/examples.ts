/* Everything in this file is model-written. None of it comes from a corpus or a real student. */

/** A small class. The teacher marks the answer at `marked`, and no other. */
export const QUIZ: readonly {
  question: string;
  scheme: string;
  answers: string[];
  marked?: { answer: number; mark: number };
}[] = [
  {
    question: "Name two metals that a magnet attracts.",
    scheme: "Any two of: iron, nickel, cobalt, steel",
    answers: ["nickel and iron", "Steel, colbalt", "iron, copper", "iron, nickel, gold, silver"],
  },
  {
    question: "Why does a puddle disappear on a sunny day?",
    scheme: "the sun heats the water (1); the water evaporates (1)",
    answers: [
      "The sun heats the water, so it evaporates.",
      "It turns into a gas.",
      "it turns into gas",
      "The puddle turns into a gas.",
      "People step in it.",
    ],
    marked: { answer: 1, mark: 1 },
  },
];

export const QUESTION: { question: string; reference: string; answers: string[] } = {
  question: "Why does the bulb go out when the switch is opened?",
  reference: "The open switch makes a gap in the circuit, so no current flows through the bulb.",
  answers: [
    "There is a gap in the circuit, so current cannot flow to the bulb.",
    "The switch makes a gap.",
    "The circuit is closed and there is no gap.",
  ],
};

export const DIALOGUE: { problem: string; attempt: string; replies: Record<string, string> } = {
  problem: "A box holds 6 pencils. Maya buys 4 boxes and gives away 5 pencils. How many are left?",
  attempt: "6 + 4 = 10 and 10 - 5 = 5, so she has 5 pencils left.",
  replies: {
    Guiding:
      "Taking away 5 is right, but look again at your first step, where you added 6 and 4. " +
      "If each of the 4 boxes holds 6 pencils, how many pencils is that altogether?",
    Telling: "That is not correct. 4 times 6 is 24, and 24 minus 5 is 19, so the answer is 19.",
    Praising: "Great job, well done!",
  },
};
