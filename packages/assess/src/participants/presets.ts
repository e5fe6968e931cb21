import type { AnswerMember, AnswerPreset } from "../answers/types.ts";
import type { Learner } from "./shared/classifier.ts";
import type { ScenarioSettings } from "./shared/stacking.ts";

/** A preset in the style of a team at SemEval-2013 Task 7. */
interface ParticipantStyle {
  preset: string;
  /** The team, as Dzikovska, Nielsen and Leacock (2016) name it. */
  team: string;
  /** Whether it compares meanings through WordNet. */
  semantics: boolean;
  /** What takes the place of the team's parser or resources. */
  standIns: string[];
  members: AnswerMember[];
}

const PAIRS = "Pairs of neighbouring content words stand in for dependencies.";
const TREE: Learner = { learner: "tree", maxDepth: 7, minLeafRows: 40, maxBins: 12 };

function single(kind: string, settings: Learner): AnswerMember[] {
  return [{ name: kind, kind, settings }];
}

function byScenario(
  kind: string,
  c: { seen: number; unseen: number },
): AnswerMember<ScenarioSettings>[] {
  return (["seen", "unseen"] as const).map((serves) => ({
    name: `${kind} (${serves})`,
    kind,
    settings: { seen: serves === "seen", c: c[serves] },
    serves,
  }));
}

/** The nine presets in the style of the SemEval participants. */
export const PARTICIPANT_STYLES: readonly ParticipantStyle[] = [
  {
    preset: "softcardinality",
    team: "SoftCardinality",
    semantics: false,
    standIns: [],
    members: single("softcardinality", {
      learner: "bagging",
      trees: 40,
      maxDepth: 10,
      minLeafRows: 8,
      columnFraction: 0.4,
    }),
  },
  {
    preset: "ets",
    team: "ETS",
    semantics: false,
    standIns: [
      "Questions whose references share their most widespread word stand in for a module.",
    ],
    members: byScenario("ets", { seen: 1, unseen: 1 }),
  },
  {
    preset: "comet",
    team: "CoMeT",
    semantics: true,
    standIns: [PAIRS, "WordNet stands in for corpus-based similarity."],
    members: byScenario("comet", { seen: 1, unseen: 1 }),
  },
  {
    preset: "ehu-alm",
    team: "EHU-ALM",
    semantics: true,
    standIns: [
      PAIRS,
      "WordNet stands in for corpus-based similarity.",
      "One classifier serves both unseen questions and unseen domains.",
    ],
    members: byScenario("ehu-alm", { seen: 3, unseen: 1 }),
  },
  {
    preset: "celi",
    team: "CELI",
    semantics: true,
    standIns: ["WordNet and spelling stand in for word similarity learnt from Wikipedia."],
    members: single("celi", {
      learner: "bagging",
      trees: 20,
      maxDepth: 8,
      minLeafRows: 10,
      columnFraction: 0.5,
    }),
  },
  {
    preset: "cu",
    team: "CU",
    semantics: false,
    standIns: [
      "Each word's most usual part of speech in WordNet stands in for a tagger, and stems for lemmas.",
    ],
    members: single("cu", { learner: "svm", c: 0.3 }),
  },
  {
    preset: "ukp-biu",
    team: "UKP-BIU",
    semantics: true,
    standIns: [
      "The words of the question and references stand in for a spelling dictionary.",
      "Nothing stands in for the BIUTEE entailment engine, which the first run did not use.",
    ],
    members: [
      ...single("ukp-biu", TREE),
      ...single("ukp-biu-words", { learner: "bayes", smoothing: 0.3 }),
    ],
  },
  {
    preset: "cngl",
    team: "CNGL",
    semantics: false,
    standIns: [
      PAIRS,
      "Bigram models of the references and the question stand in for a Europarl language model.",
    ],
    members: single("cngl", { learner: "svm", c: 0.3 }),
  },
  {
    preset: "limsiiles",
    team: "LIMSIILES",
    semantics: true,
    standIns: [PAIRS, "WordNet's synonyms and definitions stand in for Simple Wiktionary."],
    members: single("limsiiles", TREE),
  },
];

export const STYLE_PRESETS: readonly [name: string, preset: AnswerPreset][] =
  PARTICIPANT_STYLES.map(({ preset, members }) => [preset, { members, plain: true }]);
