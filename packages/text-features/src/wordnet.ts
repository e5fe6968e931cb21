import { memoByText } from "./memo.ts";
import { baseForms, closedClass, type PartOfSpeech } from "./word-forms.ts";
import { type Category, readWordNet, type WordNetFiles } from "./wordnet-files.ts";

/** What WordNet says of a word's most usual reading. Context plays no part. */
export interface WordEntry {
  readonly lemma: string;
  readonly partOfSpeech: PartOfSpeech;
  /** The words of its most frequent sense. */
  readonly synonyms: readonly string[];
  /** Empty for a function word or an unknown one. */
  readonly definition: string;
}

export interface WordNet {
  lookUp(word: string): WordEntry;
  /** 1 / (1 + the links between the words' nearest senses): 1 for synonyms, 0 if they are far apart. */
  similarity(first: string, second: string): number;
  areAntonyms(first: string, second: string): boolean;
}

interface Meaning {
  entry: WordEntry;
  /** The word's senses and those near them, with the number of links to each. */
  distances: Map<string, number>;
  opposites: string[];
}

const PARTS: readonly [Category, PartOfSpeech][] = [
  ["n", "noun"],
  ["v", "verb"],
  ["a", "adjective"],
  ["r", "adverb"],
];
/** Rarer senses link nearly every word to every other. */
const SENSES = 3;
const MOST_LINKS = 3;
const HYPERNYMS: ReadonlySet<string> = new Set(["@", "@i"]);
/** Similar adjectives, derived forms, pertainyms and verb groups: followed for the first link only. */
const RELATIVES: ReadonlySet<string> = new Set(["&", "+", "\\", "$"]);
const MOST_CACHED_WORDS = 20_000;

let loaded: Promise<WordNet> | undefined;

/**
 * Loads English WordNet, once. It needs Node. Look-ups are cached.
 *
 * @example
 * const wordNet = await loadWordNet();
 * wordNet.lookUp("Batteries").lemma; // "battery"
 * wordNet.similarity("shut", "closes"); // 1
 */
export function loadWordNet(): Promise<WordNet> {
  loaded ??= readWordNet().then(toWordNet);
  return loaded;
}

function toWordNet(files: WordNetFiles): WordNet {
  const meaningOf = memoByText((word) => findMeaning(files, word.toLowerCase()), MOST_CACHED_WORDS);
  return {
    lookUp: (word: string): WordEntry => meaningOf(word).entry,
    similarity(first: string, second: string): number {
      const [one, other] = [meaningOf(first), meaningOf(second)];
      let links = one.entry.lemma === other.entry.lemma ? 0 : Infinity;
      for (const [sense, distance] of one.distances) {
        links = Math.min(links, distance + (other.distances.get(sense) ?? Infinity));
      }
      return 1 / (1 + links);
    },
    areAntonyms: (first: string, second: string): boolean =>
      meaningOf(first).opposites.some((sense) => meaningOf(second).distances.get(sense) === 0),
  };
}

function findMeaning(files: WordNetFiles, word: string): Meaning {
  const closed = closedClass(word);
  const readings = (closed || !/^[a-z]/.test(word) ? [] : PARTS).flatMap(
    ([category, partOfSpeech]) =>
      baseForms(word, category).flatMap((lemma) => {
        const found = files.find(lemma, category);
        return found ? [{ ...found, lemma, partOfSpeech }] : [];
      }),
  );
  const [usual] = readings.sort((a, b) => b.attested - a.attested);
  const senses = readings.flatMap((reading) => reading.senses.slice(0, SENSES));
  const first = usual && files.synset(usual.senses[0]);
  return {
    entry: {
      lemma: usual?.lemma ?? word,
      partOfSpeech: closed ?? usual?.partOfSpeech ?? "unknown",
      synonyms: first?.words ?? [],
      definition: first?.definition ?? "",
    },
    distances: surroundings(files, senses),
    opposites: senses.flatMap((sense) =>
      files
        .synset(sense)
        .pointers.flatMap(({ symbol, target }) => (symbol === "!" ? [target] : [])),
    ),
  };
}

/** Breadth first: a `Map` also visits the entries that are added while it is being read. */
function surroundings(files: WordNetFiles, senses: string[]): Map<string, number> {
  const distances = new Map(senses.map((sense) => [sense, 0]));
  const ends = new Set<string>();
  for (const [sense, distance] of distances) {
    if (distance === MOST_LINKS || ends.has(sense)) continue;
    for (const { symbol, target } of files.synset(sense).pointers) {
      const isRelative = distance === 0 && RELATIVES.has(symbol);
      if (distances.has(target) || !(isRelative || HYPERNYMS.has(symbol))) continue;
      distances.set(target, distance + 1);
      if (isRelative) ends.add(target);
    }
  }
  return distances;
}
