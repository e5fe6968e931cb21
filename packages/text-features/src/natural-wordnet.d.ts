declare module "natural/lib/natural/wordnet/wordnet.js" {
  type File = `${"noun" | "verb" | "adj" | "adv"}${"Index" | "Data"}`;
  const WordNet: new () => Record<File, { filePath: string }>;
  export default WordNet;
}
