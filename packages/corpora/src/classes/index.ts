export { CLASS_CORPORA, type ClassAnswer, type ClassCorpus, readClassCorpus } from "./read.ts";
