import type { ClassCorpus } from "@chalkmark/corpora";

/** The data sets that the experiment reads, as `locateCorpora` names them. */
export const MARKING_DATA = ["saf", "sprag", "stita", "semeval5way"] as const;

export type MarkingPaths = Partial<Record<(typeof MARKING_DATA)[number], string>>;

export interface RealClass {
  title: string;
  corpus: ClassCorpus;
  data: keyof MarkingPaths;
  /** The maximum of its real marks. SemEval has labels and no marks. */
  outOf?: number;
}

export const CLASSES: readonly RealClass[] = [
  { title: "SAF English", corpus: "saf-english", data: "saf", outOf: 1 },
  { title: "SPRAG", corpus: "sprag", data: "sprag", outOf: 5 },
  { title: "Stita", corpus: "stita", data: "stita", outOf: 1 },
  { title: "SciEntsBank", corpus: "scientsbank", data: "semeval5way" },
  { title: "Beetle", corpus: "beetle", data: "semeval5way" },
  { title: "SAF German", corpus: "saf-german", data: "saf", outOf: 1 },
];
