export * from "./portable.ts";
export type { PartOfSpeech } from "./word-forms.ts";
export { loadWordNet, type WordEntry, type WordNet } from "./wordnet.ts";
