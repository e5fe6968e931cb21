import { argmax, softmax } from "@chalkmark/internal";
import { hashText } from "@chalkmark/text-features";
import { clausesOf } from "./sentences.ts";
import { isTone, wordingOf } from "./wording.ts";

/** What a clause says of the student's answer. */
export const VERDICTS = ["none", "confirms", "praises", "corrects", "doubts"] as const;

export type Verdict = (typeof VERDICTS)[number];

/** A logistic regression on `wordingOf`, with a row of weights for each hashed feature. */
export interface WordingModel {
  hashes: number[];
  /** In hundredths. */
  weights: number[];
  bias: number[];
}

export type WordingModels = Readonly<Record<"verdict" | "unkind" | "refuses", WordingModel>>;

/** A reply's clauses by their verdict, and its first sentence that is unkind, and that refuses. */
export type Moves = Record<Verdict, string[]> & { unkind?: string; refuses?: string };

export type MoveReader = (sentences: readonly string[], topic: ReadonlySet<string>) => Moves;

/**
 * The chance from which a clause counts. Chosen by cross-validation over the training phrases, and
 * on the development problems' teachers. An insult with no harsh word in it must be plainer.
 */
const ABOVE = {
  verdict: 0.35,
  uncued: 0.7,
  refuses: 0.2,
  unkind: 0.7,
  harsh: 0.35,
  insult: 0.08,
} as const;
/** Past this many characters, "correct" is seldom said of the whole answer. */
const LONG_CLAUSE = 60;
const APPROVES: RegExp = /^<(?:right|yes|fully|superb|good|solved)>$|^<not> … <(?:mistake|wrong)>$/;

export function openMoves(models: WordingModels): MoveReader {
  const [verdict, unkind, refuses] = [models.verdict, models.unkind, models.refuses].map(
    openWording,
  );
  return (sentences: readonly string[], topic: ReadonlySet<string>): Moves => {
    const moves: Moves = { none: [], confirms: [], praises: [], corrects: [], doubts: [] };
    for (const sentence of sentences) {
      const clauses = clausesOf(sentence);
      for (const text of new Set([sentence, ...clauses])) {
        const features = wordingOf(text, topic);
        const hashes = features.map(hashText);
        const [, harshness] = unkind(hashes);
        if (harshness > ABOVE.insult && harshness > unkindAbove(features))
          moves.unkind ??= sentence;
        if (text === sentence && refuses(hashes)[1] > ABOVE.refuses) moves.refuses ??= sentence;
        if (!clauses.includes(text)) continue;
        const [, ...chances] = verdict(hashes);
        // Confirming and praising share a clause's chance, as do correcting and doubting.
        const likeliest = argmax(chances);
        const isCued = (): boolean =>
          text.length <= LONG_CLAUSE && features.some((one) => APPROVES.test(one));
        const chance = chances[likeliest] + chances[likeliest ^ 1] / 2;
        const counts =
          chance > ABOVE.uncued || (chance > ABOVE.verdict && (likeliest >= 2 || isCued()));
        moves[VERDICTS[counts ? likeliest + 1 : 0]].push(text);
      }
    }
    return moves;
  };
}

function unkindAbove(features: readonly string[]): number {
  const isDenied = features.includes("<not> … <insult>");
  if (features.includes("<insult>") && !isDenied) return ABOVE.insult;
  return features.some(isTone) ? ABOVE.harsh : ABOVE.unkind;
}

export function openWording(model: WordingModel): (hashes: readonly number[]) => number[] {
  const { hashes, weights, bias } = model;
  // Signed keys are small integers to the engine, which it looks up much faster.
  const rows = new Map(hashes.map((hash, row) => [hash | 0, row * bias.length]));
  return (features: readonly number[]): number[] => {
    const logits = [...bias];
    for (const hash of features) {
      const row = rows.get(hash | 0);
      if (row === undefined) continue;
      for (let label = 0; label < logits.length; label++)
        logits[label] += weights[row + label] / 100;
    }
    return softmax(logits);
  };
}
