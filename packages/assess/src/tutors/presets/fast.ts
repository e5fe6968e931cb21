import type { LanguageModelSettings } from "../members/language-model.ts";
import type { MovedSettings } from "../members/moved.ts";
import type { NgramSettings } from "../members/ngrams.ts";
import type { TreeSettings } from "../members/trees.ts";
import type { Presets } from "./preset.ts";

// Features and settings were chosen by cross-validation on MRBench's dev set, on fold seeds 0 to 2.

/** The dimensions of the BEA 2025 shared task, which are all about a student's mistake. */
export const MISTAKE_DIMENSIONS: readonly string[] = [
  "actionability",
  "mistake-identification",
  "mistake-location",
  "providing-guidance",
];

const IDENTITY_NGRAMS: NgramSettings = {
  blocks: [
    { view: "characters", longest: 5, weight: 1.5 },
    { view: "words", longest: 3, weight: 0.5 },
    { view: "skeleton", longest: 3, weight: 0.7 },
    { view: "shape", longest: 1, weight: 0.3 },
  ],
  measures: [{ sets: ["layout", "history"], weight: 0.2 }],
  minDocuments: 2,
  c: 30,
};

const IDENTITY_PHRASING: LanguageModelSettings = { view: "skeleton", order: 3, discount: 0.85 };

const IDENTITY_TREES: TreeSettings = {
  measures: ["style", "layout", "history", "cues"],
  rivals: 4,
  boosting: {
    rounds: 100,
    learningRate: 0.1,
    maxLeaves: 8,
    minLeafRows: 10,
    columnFraction: 0.2,
    l2: 1,
    maxBins: 32,
  },
};

/** Only a reply about this dialogue can locate its mistake, so that dimension is the strictest. */
const MOVED: MovedSettings["moved"] = {
  actionability: 0.15,
  "mistake-identification": 0.15,
  "mistake-location": 0.25,
  "providing-guidance": 0.15,
};

const DIMENSION_NGRAMS: NgramSettings = {
  moved: MOVED,
  blocks: [
    { view: "characters", longest: 5, weight: 1 },
    { view: "grounded", longest: 2, weight: 1 },
    { view: "last-clause", longest: 3, weight: 0.5 },
    { view: "shape", longest: 1, weight: 0.3 },
  ],
  measures: [
    { sets: ["layout", "history"], weight: 0.4 },
    { sets: ["cues"], weight: 0.5 },
  ],
  minDocuments: 3,
  c: 0.3,
};

const DIMENSION_TREES: TreeSettings = {
  moved: MOVED,
  measures: ["layout", "history", "cues", "relations", "style"],
  boosting: {
    rounds: 160,
    learningRate: 0.04,
    maxLeaves: 10,
    minLeafRows: 15,
    columnFraction: 0.15,
    l2: 5,
    maxBins: 24,
  },
};

export const FAST: Presets = {
  identity: {
    members: [
      { name: "n-grams", kind: "ngrams", settings: IDENTITY_NGRAMS },
      { name: "language models", kind: "language-model", settings: IDENTITY_PHRASING },
      { name: "boosted trees", kind: "trees", settings: IDENTITY_TREES },
    ],
    recipe: { combiner: { method: "log-loss" } },
  },
  dimensions: {
    members: [
      { name: "n-grams", kind: "ngrams", settings: DIMENSION_NGRAMS },
      { name: "boosted trees", kind: "trees", settings: DIMENSION_TREES },
    ],
    recipe: { combiner: { method: "log-loss", thresholds: true }, thresholds: true },
  },
};
