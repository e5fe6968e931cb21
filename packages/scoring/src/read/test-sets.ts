import type { Scenario } from "@chalkmark/metrics-sra";
import type { TestSetName } from "./types.ts";

const CORPORA = [
  { corpus: "beetle", title: "Beetle", spelling: /^beetle/ },
  { corpus: "scientsbank", title: "SciEntsBank", spelling: /^(scientsbank|seb)/ },
] as const;

const SPLITS: readonly { title: Scenario | "train"; spelling: RegExp }[] = [
  { title: "UA", spelling: /^(test)?(ua|unseenanswers)$/ },
  { title: "UQ", spelling: /^(test)?(uq|unseenquestions)$/ },
  { title: "UD", spelling: /^(test)?(ud|unseendomains)$/ },
  { title: "train", spelling: /^train(ing)?$/ },
];

/** The order of the paper's columns. */
const ORDER: readonly string[] = ["Beetle ", "SciEntsBank ", ""].flatMap((corpus) =>
  SPLITS.map(({ title }) => corpus + title),
);

/** Reads `beetle-ua` or `sciEntsBank test-unseen-domains` as SemEval's. Other names stay as written. */
export function testSetName(text: string): TestSetName {
  const letters = text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
  const corpus = CORPORA.find(({ spelling }) => spelling.test(letters));
  const rest = corpus ? letters.replace(corpus.spelling, "") : letters;
  const split = SPLITS.find(({ spelling }) => spelling.test(rest))?.title;
  if (!split && rest !== "") return { name: text.trim() };
  return {
    name: [corpus?.title, split].filter(Boolean).join(" ") || text.trim(),
    corpus: corpus?.corpus,
    scenario: split === "train" ? undefined : split,
    isTraining: split === "train",
  };
}

/** SemEval's sets in the paper's order, after any others in their own. */
export function inPaperOrder<Named extends { name: string }>(sets: readonly Named[]): Named[] {
  const placeOf = ({ name }: Named): number =>
    ORDER.findIndex((known) => `${name} `.startsWith(`${known} `));
  return sets.toSorted((one, other) => placeOf(one) - placeOf(other));
}
