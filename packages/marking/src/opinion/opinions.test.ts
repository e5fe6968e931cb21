import { loadGrader } from "@chalkmark/assess";
import { expect, test } from "vitest";
import { openClass } from "../open.ts";

const grader = await loadGrader();

/* Model-written: a question, its scheme, its marks, and the mark that each answer should get. */
const CASES = [
  [
    "Why do desert plants have spines?",
    "1 mark each for: less water is lost / smaller surface area; they stop animals eating the plant",
    2,
    {
      "They lose less water and animals cannot eat them": 2,
      "Small surface area, so less water is lost": 1,
      "To reduce water loss and prevent animals from eating it": 2,
      "So more water is lost": 0,
      "so that animals can eat them": 0,
      "protects them from being eaten by animals": 1,
      "To look nice": 0,
      "": 0,
    },
  ],
  [
    "Name two metals that a magnet attracts.",
    "Any two of: iron, nickel, cobalt, steel",
    2,
    {
      "nickel and iron": 2,
      "iron, copper": 1,
      "iron and iron": 1,
      "iron, nickel, cobalt": 2,
      "iron, nickel, gold": 1,
      "iron, nickel, gold, silver, copper": 0,
      "iron nickel gold silver copper": 0,
      "iron, gold, silver": 0,
      "Steel & colbalt": 2,
      "1. Iron\n2. Steel": 2,
      "A magnet attracts iron and steel, but not copper.": 2,
      "I think iron and nickel because they are magnetic": 2,
      "not iron": 0,
    },
  ],
  [
    "Name two gases in air.",
    "Any two of: oxygen / O2; nitrogen; carbon dioxide (accept CO2); argon",
    2,
    {
      "CO2, oxygen": 2,
      "oxygen and O2": 1,
      "carbon monoxide and nitrogen": 1,
      "carbon, hydrogen": 0,
    },
  ],
  [
    "Name two parts of blood.",
    "Any two from: red blood cells, platelets, plasma",
    1,
    {
      "platelet and plasma": 1,
      "red cells, plasma": 1,
      "white blood cells and plasma": 0,
      plasma: 0,
    },
  ],
  [
    "Name the change from gas to liquid.",
    "Condensation (do not accept evaporation)",
    1,
    {
      condensation: 1,
      evaporation: 0,
      "condensation or evaporation": 0,
      "It is condensation, not evaporation": 1,
    },
  ],
  [
    "Name the gas that turns limewater cloudy.",
    "carbon dioxide (accept CO2)",
    1,
    {
      CO2: 1,
      "carbon monoxide": 0,
    },
  ],
  [
    "What does a moving ball have?",
    "kinetic energy (do not accept energy alone)",
    1,
    {
      "It has kinetic energy": 1,
      energy: 0,
    },
  ],
  [
    "What is g on Earth? (2 marks)",
    "9.8 ± 0.1 m/s^2 (1 mark for the value, 1 for the unit)",
    undefined,
    {
      "9.81 m/s²": 2,
      "9.8": 1,
      "12 m/s²": 1,
      "9.8 kg": 1,
      "12": 0,
    },
  ],
  [
    "What is its speed?",
    "1 mark for 15; 1 mark for km/h",
    2,
    { "15 km/h": 2, "15": 1, "20 km/h": 1, "20 kg": 0 },
  ],
  [
    "What is 3 times 4?",
    "12 (1 mark for the working, 1 for the answer)",
    2,
    { "3 x 4 = 12": 2, "9": 0 },
  ],
  ["Find the speed.", "M1 100/20 A1 5 m/s", 2, { "5 m/s": 2, "100/20 = 5 km^99": 1, "5 km^99": 1 }],
  [
    "Find the energy.",
    "0.5 × 2 × 25 (1)\n25 (1)\nJ / joules (1)\nan answer of 25 J scores 3 marks",
    3,
    { "25 J": 3, "25": 2 },
  ],
  [
    "Which is a fixed cost?",
    "The only correct answer is B – Rent",
    1,
    { "b - rent": 1, "(B) Rent": 1, "A - rent": 0, A: 0 },
  ],
  [
    "Find the force.",
    "F = 4 × 3 (1)\nF = 12 (N) (1)",
    2,
    { "12 N": 2, "12": 2, "0.012 kN": 2, "12 kN": 1, "12 kg": 1 },
  ],
  [
    "Name a renewable source.",
    "• wind\n• solar\nDo not accept:\n• coal\n• gas",
    1,
    { wind: 1, "wind and coal": 0, coal: 0, gas: 0 },
  ],
  [
    "Identify one cause.",
    "Examples that earn this point:\n- bank failures\n- speculation\nExamples that do not earn this point:\n- the New Deal",
    1,
    { "Bank failures": 1, "The New Deal": 0 },
  ],
  [
    "Give two products.",
    "carbon dioxide (1)\nwater (1)\nallow CO2\nallow H2O",
    2,
    { "CO2 and H2O": 2, "CO2 and carbon dioxide": 1 },
  ],
  [
    "Name structures 1 and 2.",
    "1 anther ;\n2 stigma ;",
    2,
    { "1 stigma 2 anther": 0, "2 stigma 1 anther": 2, "anther, stigma": 2, "stigma, anther": 0 },
  ],
  [
    "Count its particles.",
    "protons 11 (1)\nneutrons 12 (1)",
    2,
    { "12 protons, 11 neutrons": 0, "11 protons and 12 neutrons": 2 },
  ],
  [
    "Name X and Y.",
    "X – artery ;\nY – vein ;",
    2,
    { "X: artery Y: vein": 2, "X: vein Y: artery": 0 },
  ],
  [
    "Which is a noble gas?",
    "The only correct answer is B (argon)",
    1,
    { "B argon": 1, "B oxygen": 0, "A argon": 0 },
  ],
  ["Write the Boolean expression.", "A OR B", 1, { "A OR B": 1, "A AND B": 0, A: 0 }],
  ["Solve sin x = 0.5.", "30° or 150°", 1, { "30° or 150°": 1, "30": 0 }],
  ["How long is it?", "12 m", 1, { "12 kg": 0, "1200 cm": 1 }],
  [
    "Find the area of a 3 by 4 rectangle.",
    "12 (1 mark for 3 x 4)",
    2,
    { "12": 2, "3×4 = 14": 1, "7": 0 },
  ],
  [
    "Why is a hot reaction faster?",
    "particles move faster (1) more frequent collisions (1) more particles have the activation energy (1)",
    undefined,
    {
      "The particles move more quickly so there are more collisions": 2,
      "The particles move slower": 0,
      "Particles move faster, collide more frequently and more of them have the activation energy.": 3,
      "Because it is hot": 0,
    },
  ],
  [
    "Why does a parachute slow a fall?",
    "large surface area [1]; air resistance / drag increases [2]",
    undefined,
    {
      "It has a big surface area so there is more drag": 3,
      "the air resistance increases": 2,
      "there is no air resistance": 0,
      "It has a small surface area": 0,
    },
  ],
  [
    "Give the charge of (a) a proton (b) an electron.",
    "(a) positive (b) negative",
    2,
    { "positive, negative": 2, "a) negative b) positive": 0 },
  ],
  [
    "What forms at each electrode?",
    "anode: chlorine (1); cathode: hydrogen (1)",
    2,
    {
      "chlorine at the anode and hydrogen at the cathode": 2,
      "hydrogen at the anode and chlorine at the cathode": 0,
    },
  ],
  [
    "Find the current.",
    "I = V/R = 12/4 (1) = 3 A (1)",
    2,
    { "3 amps": 2, "12/4 = 4 A": 1, "48 A": 0 },
  ],
  [
    "Why does metal feel cold?",
    "Metal is a better conductor (1) so heat leaves the hand (1)",
    2,
    { "Wood is a better conductor than metal": 0, "metal is a better conductor than wood": 1 },
  ],
  [
    "Name two allies.",
    "2 from: Britain/UK, USA, USSR/Russia/Soviet Union",
    2,
    { "U.K. and Russia": 2 },
  ],
  [
    "Name two organs.",
    "Any two of: liver, small intestine, large intestine",
    2,
    { "small and large intestine": 2 },
  ],
  [
    "What does respiration make?",
    "carbon dioxide (1), water (1)",
    2,
    { "CO2 and H2O": 2, "CO and water": 1 },
  ],
  ["How many orders are there?", "n!", 1, { "n!": 1, n: 0 }],
  ["The dog wagged ___ tail.", "its", 1, { Its: 1, "it's": 0 }],
];

test.each(CASES)("%s follows %j", async (question, reference, outOf, wanted) => {
  const answers = Object.keys(wanted).map((answer) => ({
    question,
    references: [reference],
    outOf,
    answer,
  }));
  const results = (await openClass(answers, { grader })).results();
  expect(Object.fromEntries(answers.map(({ answer }, row) => [answer, results[row].mark]))).toEqual(
    wanted,
  );
});

test("takes a scheme as data, and part marks from a key", async () => {
  const scheme = { points: [{ accept: ["heat"], marks: 2 }, { accept: ["light"] }] };
  const partMarks = [{ answer: "Lyon", share: 0.5 }];
  const marking = await openClass(
    [
      { question: "Name what the Sun gives.", scheme, answer: "heat" },
      { question: "Capital of France?", references: ["Paris"], partMarks, answer: "lyon" },
    ],
    { grader },
  );
  expect(marking.results()).toMatchObject([
    {
      mark: 2,
      outOf: 3,
      markedBy: "rule",
      feedback: "Partly correct. You gave: heat. You missed: light.",
    },
    { mark: 0.5, outOf: 1, markedBy: "rule" },
  ]);
  await expect(openClass([{ scheme: { points: [{ accept: [] }] }, answer: "x" }])).rejects.toThrow(
    "point 1 needs",
  );
});

test("no rule gives zero to an item that a closed list lacks, and a judge can credit it", async () => {
  const answers = ["sun and wind", "coal and wind"].map((answer) => ({
    question: "Name two renewable sources of energy.",
    references: ["Any two of: solar, wind, tidal (do not accept coal)"],
    answer,
  }));
  const [unlisted, refused] = (await openClass(answers, { grader })).results();
  expect([unlisted, refused]).toMatchObject([
    { mark: 1, markedBy: "model" },
    { mark: 1, markedBy: "rule" },
  ]);
  expect(unlisted.confidence).toBeLessThan(0.9);
  const read = async (rows) =>
    rows.map(({ references, answer }) => (`${answer} ${references}` === "sun solar" ? 8 : -8));
  const judged = await openClass(answers, { grader, judge: { id: "mock", read } });
  expect(judged.results().map(({ mark }) => mark)).toEqual([2, 1]);
});
