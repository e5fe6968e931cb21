export { cacheFolder } from "./cache-folder.ts";
export { CORPUS_FILES, type CorpusFile, type CorpusName } from "./catalogue.ts";
export {
  type CorpusCheck,
  checkCorpusFile,
  type MrBenchCounts,
  type SemEvalCounts,
} from "./check.ts";
export { DATA_SETS, type DataSet, type DataSetName } from "./data-sets.ts";
export {
  type FetchedFile,
  type FetchOptions,
  fetchCorpora,
  findCorpusFile,
} from "./fetch.ts";
