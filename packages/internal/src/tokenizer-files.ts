/** The files that can hold a model's vocabulary, in order of preference. */
export const VOCABULARY_FILES: readonly string[] = [
  "tokenizer.json",
  "spm.model",
  "spiece.model",
  "tokenizer.model",
  "vocab.txt",
];
