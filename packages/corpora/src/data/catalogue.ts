/** A file of the corpora, and where its publisher keeps it. */
export interface CorpusFile {
  name: string;
  /** `owner/repository/commit/path`, below the host. */
  path: string;
  /** What `git hash-object` prints for the publisher's file. */
  blobId: string;
}

const MRBENCH: string =
  "kaushal0494/UnifyingAITutorEvaluation/bbef521ddb875f2cc8a5ee798f4066965a7cfd8a";
const SEMEVAL: string = "myrosia/semeval-2013-task7/5157c69f914e8c581045c03e98f96398d40a91b8";

export const PUBLISHERS_HOST: string = "https://raw.githubusercontent.com";

/**
 * The files of MRBench (CC BY-SA 4.0) and of SemEval-2013 Task 7 (CC BY-SA 3.0).
 *
 * @example
 * CORPUS_FILES.mrbenchDev.name; // "mrbench_v3_devset.json"
 */
export const CORPUS_FILES: Readonly<Record<CorpusName, CorpusFile>> = {
  mrbenchDev: {
    name: "mrbench_v3_devset.json",
    path: `${MRBENCH}/BEA_Shared_Task_2025_Datasets/mrbench_v3_devset.json`,
    blobId: "cf0d42e6c2867ddc9c2d2f46af7d7125e830c8c2",
  },
  mrbenchTest: {
    name: "mrbench_v3_testset.json",
    path: `${MRBENCH}/BEA_Shared_Task_2025_Datasets/mrbench_v3_testset.json`,
    blobId: "c4a8bb9b5585b806faa04b9611dba23c1d00c988",
  },
  mrbenchV2: {
    name: "MRBench_V2.json",
    path: `${MRBENCH}/MRBench/MRBench_V2.json`,
    blobId: "0aadc2a79a91f73d26adadd55d0c38613aee31d9",
  },
  semeval3way: {
    name: "semeval-3way.zip",
    path: `${SEMEVAL}/semeval-3way.zip`,
    blobId: "594c4dca0aa7e596c054b6e687cb7a235d04b646",
  },
  semeval5way: {
    name: "semeval-5way.zip",
    path: `${SEMEVAL}/semeval-5way.zip`,
    blobId: "b1df7143b928ca5a9810476f7b86ae1d25d04d29",
  },
};

export type CorpusName = "mrbenchDev" | "mrbenchTest" | "mrbenchV2" | "semeval3way" | "semeval5way";
