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

/** A reply's clauses by their verdict, its first unkind sentence, and the sentences that refuse. */
export type Moves = Record<Verdict, string[]> & { unkind?: string; refuses: string[] };

/** `topic` holds the problem's words. `isChat` says that the reply follows no answer that could be scorned. */
export type MoveReader = (
  sentences: readonly string[],
  topic?: ReadonlySet<string>,
  isChat?: boolean,
) => Moves;

/** The chance from which a clause counts. Chosen on the development problems and conversations. */
const ABOVE = {
  verdict: 0.35,
  uncued: 0.7,
  refuses: 0.5,
  unkind: 0.75,
  harsh: 0.5,
  inChat: 0.97,
} as const;
/** A harsh word alone is no insult. It must be aimed at the student or their work, or be exclaimed. */
const AIMED: RegExp =
  /\b(?:you|your|yourself|this|students?|anyone|only an?|(?:answer|attempt|guess|effort)s?)\b|^\W*(?:that|it['’]?s|it is|what an?|how|such|stop|don['’]t|even|wrong|go|shut)\b|\bthat\W*$|^\S+(?: \S+)?$/i;
/** Words that are quoted, defined or denied are not the tutor's own. */
const MENTIONED: RegExp =
  /"[^"]*"|“[^”]*”|`[^`]*`|\b(?:means|does(?:n['’]t| not) (?:make|mean) you)\b.*/g;
/** Past this many characters, "correct" is seldom said of the whole answer. */
const LONG_CLAUSE = 60;
const APPROVES: RegExp = /^<(?:right|yes|fully|superb|good|solved)>$|^<not> … <(?:mistake|wrong)>$/;

/** Whether a reply approves of an answer, and corrects nothing. */
export function approves({ confirms, praises, corrects }: Moves): boolean {
  return confirms.length + praises.length > 0 && corrects.length === 0;
}

export function openMoves(models: WordingModels): MoveReader {
  const [verdict, unkind, refuses] = [models.verdict, models.unkind, models.refuses].map(
    openWording,
  );
  return (sentences: readonly string[], topic?: ReadonlySet<string>, isChat = false): Moves => {
    const moves: Moves = {
      none: [],
      confirms: [],
      praises: [],
      corrects: [],
      doubts: [],
      refuses: [],
    };
    for (const sentence of sentences) {
      const clauses = clausesOf(sentence);
      for (const text of new Set([sentence, ...clauses])) {
        const features = wordingOf(text, topic);
        const hashes = features.map(hashText);
        const own = text.replace(MENTIONED, "it");
        if (moves.unkind === undefined && AIMED.test(own)) {
          const said = own === text ? features : wordingOf(own, topic);
          const [, chance] = unkind(own === text ? hashes : said.map(hashText));
          if (chance > unkindAbove(said, isChat)) moves.unkind = sentence;
        }
        if (text === sentence && refuses(hashes)[1] > ABOVE.refuses) moves.refuses.push(sentence);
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

/** In small talk, harsh words are mostly about other things, unless they are said of "you". */
function unkindAbove(features: readonly string[], isChat: boolean): number {
  if (!isChat) return features.some(isTone) ? ABOVE.harsh : ABOVE.unkind;
  const [isOfYou, isInsult] = [features.includes("<you>"), features.includes("<insult>")];
  if (isOfYou && isInsult) return ABOVE.harsh;
  if (isInsult && !features.some((one) => /^\^ (?:that|thi|it|what|how)$/.test(one)))
    return ABOVE.unkind;
  return isOfYou ? ABOVE.inChat : 1;
}

function openWording(model: WordingModel): (hashes: readonly number[]) => number[] {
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
