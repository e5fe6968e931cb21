import { type BlobIds, MIND_CA, SAF, SPRAG } from "./blob-ids.ts";
import type { CorpusFile } from "./catalogue.ts";

/** A published set of marked answers or of tutoring dialogues. */
export interface DataSet {
  /** Its file or folder, below the data folder. */
  name: string;
  files: readonly CorpusFile[];
  /** Who collected and labelled it, and its licence. */
  credit: string;
}

export type DataSetName =
  "saf" | "stita" | "sprag" | "mohler" | "mindCa" | "mathdial" | "bridge" | "cima";

/**
 * Real classes and dialogues beyond the two papers' corpora.
 *
 * @example
 * await fetchCorpora({ folder: "data", files: DATA_SETS.saf.files }); // fills data/classes/saf
 */
export const DATA_SETS: Readonly<Record<DataSetName, DataSet>> = {
  saf: {
    ...folder("classes/saf", "SebOchs/SAF/09949e912d266777a752ac7d51cfcddb4b3f6978/data", SAF),
    credit: "SAF is by Filighera, Parihar, Steuer, Meuser and Ochs (MIT).",
  },
  stita: {
    ...file(
      "classes/stita.xlsx",
      "edgresearch/dataset-automaticgrading-2022/ddfbdc4033594792e29e9e0eabbe23e495d5189e/stita.xlsx",
      "6313c8002d52318bfbf6e8b3cf86a96744a5b420",
    ),
    credit: "Stita is by del Gobbo, Guarino, Cafarelli and Grilli (CC BY-SA 4.0).",
  },
  sprag: {
    ...folder(
      "classes/sprag",
      "sridevibonthu/SPRAG/18417d62606913246b264a3ae53563a9e9819f76/Data",
      SPRAG,
    ),
    credit: "SPRAG is by Sridevi B. It states no licence, so use it for measuring only.",
  },
  mohler: {
    ...file(
      "classes/mohler.csv",
      "OzgeOzkaya/Automatic-short-answer-grading/a4356c10290a4c0ad362faa5a503d64008bc9f92/data/Mohler/mohler_dataset_edited.csv",
      "6e0b652fef79b4fa70c6fa05f7ee64bae47193fe",
    ),
    credit:
      "Mohler's set is by Mohler, Bunescu and Mihalcea. It states no licence, so use it for measuring only.",
  },
  mindCa: {
    ...folder(
      "classes/mind-ca",
      "venelink/mindreading-coling/4c06fa524e74e92cdb1c679cebee8a416b25d956/Data/relabel",
      MIND_CA,
    ),
    credit: "MIND-CA is by Kovatchev and colleagues (CC BY 4.0).",
  },
  mathdial: {
    ...file(
      "dialogues/mathdial-test.jsonl",
      "eth-nlped/mathdial/b452be46f28b1e64cfe2646302e3ca8c502926d0/data/test.jsonl",
      "97fa5ecc7504f5b56a0da944d0b51e0bd78de795",
    ),
    credit: "MathDial is by its authors at github.com/eth-nlped/mathdial (CC BY-SA 4.0).",
  },
  bridge: {
    ...file(
      "dialogues/bridge-test.json",
      "rosewang2008/bridge/a5b1d426ce517e0aeb4b7b2a64e842501c98e38f/dataset/test.json",
      "ceade3aeb35e12105572094fcca307bffc1caef2",
    ),
    credit: "Bridge is by its authors at github.com/rosewang2008/bridge (MIT).",
  },
  cima: {
    ...file(
      "dialogues/cima.json",
      "kstats/CIMA/3fa48593c001046893f5f1320ab031f7237e7998/dataset.json",
      "ee82b91182037cfac2033097f668451672d09ba8",
    ),
    credit: "CIMA is by Stasaski, Kao and Hearst (CC BY 2.5).",
  },
};

function file(name: string, path: string, blobId: string): Omit<DataSet, "credit"> {
  return { name, files: [{ name, path, blobId }] };
}

function folder(name: string, path: string, blobIds: BlobIds): Omit<DataSet, "credit"> {
  const files = Object.entries(blobIds).map(([below, blobId]) => ({
    name: `${name}/${below}`,
    path: `${path}/${below}`,
    blobId,
  }));
  return { name, files };
}
