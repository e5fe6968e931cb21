import type { ClassCorpus } from "@chalkmark/corpora";

/** The data sets that the experiment reads, as `locateCorpora` names them. */
export const MARKING_DATA = ["saf", "sprag", "mohler", "stita", "semeval5way"] as const;

export interface RealClass {
  title: string;
  corpus: ClassCorpus;
  data: (typeof MARKING_DATA)[number];
  /** The maximum of its real marks. SemEval has labels and no marks. */
  outOf?: number;
  /** Default: `train`. */
  split?: string;
}

/** Each is sampled down to 30 answers a question. */
export const SMALL_CLASSES: readonly RealClass[] = [
  { title: "Mohler", corpus: "mohler", data: "mohler", outOf: 5 },
  { title: "SciEntsBank UD", corpus: "scientsbank", data: "semeval5way", split: "unseen-domains" },
  { title: "SPRAG", corpus: "sprag", data: "sprag", outOf: 5 },
];

/** Each is taken whole, with up to hundreds of answers to a question. */
export const CLASSES: readonly RealClass[] = [
  { title: "SAF English", corpus: "saf-english", data: "saf", outOf: 1 },
  { title: "SPRAG", corpus: "sprag", data: "sprag", outOf: 5 },
  { title: "Stita", corpus: "stita", data: "stita", outOf: 1 },
  { title: "SciEntsBank", corpus: "scientsbank", data: "semeval5way" },
  { title: "Beetle", corpus: "beetle", data: "semeval5way" },
  { title: "SAF German", corpus: "saf-german", data: "saf", outOf: 1 },
];
