// These two parts of natural are bundled. Its deep paths come without types.
declare module "natural/lib/natural/stemmers/porter_stemmer.js" {
  const stemmer: { stem(word: string): string };
  export default stemmer;
}

declare module "natural/lib/natural/util/stopwords.js" {
  const stopWords: { words: string[] };
  export default stopWords;
}
