import { deriveSeed, softmax, sum } from "@chalkmark/internal";
import { hashText } from "@chalkmark/text-features";
import type { Member, Predictor, Probabilities, Target, Training } from "../../engine/member.ts";
import { labelledRows } from "../../engine/training.ts";
import { VIEWS, type View } from "../features/views.ts";
import type { TutorInput } from "../input.ts";

export interface LanguageModelSettings {
  view: View | "characters";
  /** The most tokens in an n-gram. */
  order: number;
  /** What Kneser–Ney smoothing takes from each count and gives to shorter n-grams. */
  discount: number;
}

/** Counts by hash and class, stored sparsely: most n-grams were written by one class. */
interface Counts {
  hashes: Int32Array;
  classes: Uint16Array;
  counts: Uint16Array;
}

export interface ClassModels {
  classes: number;
  /** How often each n-gram occurs; for all but the longest, after how many different tokens. */
  ngrams: Counts;
  /** For each n-gram's context, the sum of its n-grams' counts, and how many n-grams those are. */
  totals: Counts;
  kinds: Counts;
}

type Table = Map<number, number[]>;

/** How many tokens' worth of the frequencies in all classes each class's own are mixed with. */
const SHARED_TOKENS = 300;
const EMPTY_CONTEXT = 0;

/**
 * One interpolated Kneser–Ney language model for each class: which class would most likely have
 * written this? It profits from a phrase that it has seen once, which a regression cannot.
 */
export const languageModelMember: Member<TutorInput, LanguageModelSettings, ClassModels[]> = {
  async fit(
    { inputs, targets }: Training<TutorInput>,
    settings: LanguageModelSettings,
  ): Promise<ClassModels[]> {
    const texts = inputs.map((input) => tokenHashes(input, settings));
    return targets.map((target) => countByClass(texts, target, settings.order));
  },

  async open(
    state: ClassModels[],
    settings: LanguageModelSettings,
  ): Promise<Predictor<TutorInput>> {
    const scorers = state.map((models) => scorer(models, settings));
    return {
      async predict(inputs: readonly TutorInput[]): Promise<Probabilities[]> {
        const texts = inputs.map((input) => tokenHashes(input, settings));
        return scorers.map((score) => texts.map(score));
      },
    };
  },
};

/** For each token and then the end, the hashes of the n-grams that end in it, the shortest first. */
export function ngramsOf(input: TutorInput, settings: LanguageModelSettings): number[][] {
  const tokens = tokenHashes(input, settings);
  return tokens.map((token, at) =>
    contextsOf(tokens, at, settings.order).map((context) => extend(context, token)),
  );
}

/** How many tokens the classes wrote, and how many different pairs of tokens each did. */
export function sizesOf({ ngrams, totals, kinds }: ClassModels): { tokens: number; pairs: number } {
  const alone = ({ hashes, counts }: Counts): number =>
    sum(counts.filter((_, at) => hashes[at] === EMPTY_CONTEXT));
  // Each token adds one to a count, and each new n-gram but the shortest adds one more.
  return { tokens: sum(ngrams.counts) - ngrams.counts.length + alone(kinds), pairs: alone(totals) };
}

function tokenHashes(input: TutorInput, { view }: LanguageModelSettings): number[] {
  const tokens = view === "characters" ? [...input.response] : VIEWS[view](input);
  return [...tokens, "<end>"].map(hashText);
}

/** The hashes of what precedes a token, from the empty context to the longest. */
function contextsOf(tokens: readonly number[], at: number, order: number): number[] {
  const contexts = [EMPTY_CONTEXT];
  for (let back = 1; back < order; back++) {
    contexts.push(extend(contexts[back - 1] + 1, tokens[at - back] ?? 0));
  }
  return contexts;
}

/** Thirty bits, which the engine keeps as small integers in a `Map`. */
function extend(context: number, token: number): number {
  return deriveSeed(context, token) >>> 2;
}

function countByClass(texts: readonly number[][], target: Target, order: number): ClassModels {
  const classes = target.labels.length;
  const [ngrams, totals, kinds]: Table[] = [new Map(), new Map(), new Map()];
  const add = (table: Table, hash: number, label: number): number => {
    if (!table.has(hash)) table.set(hash, new Array(classes).fill(0));
    return ++(table.get(hash) as number[])[label];
  };
  for (const row of labelledRows(target)) {
    const label = target.classes[row];
    for (const [at, token] of texts[row].entries()) {
      for (const context of contextsOf(texts[row], at, order).reverse()) {
        add(totals, context, label);
        if (add(ngrams, extend(context, token), label) > 1) break;
        add(kinds, context, label);
      }
    }
  }
  return { classes, ngrams: pack(ngrams), totals: pack(totals), kinds: pack(kinds) };
}

function scorer(
  models: ClassModels,
  { order, discount }: LanguageModelSettings,
): (tokens: readonly number[]) => number[] {
  const [ngrams, totals, kinds] = [models.ngrams, models.totals, models.kinds].map((counts) =>
    unpack(counts, models.classes),
  );
  const none: number[] = new Array(models.classes).fill(0);
  const overall = (counts: number[] = none): number => counts.reduce((a, b) => a + b);
  const allTokens = overall(totals.get(EMPTY_CONTEXT));
  return (tokens: readonly number[]): number[] => {
    const logLikelihoods = [...none];
    for (const [at, token] of tokens.entries()) {
      const shared = (overall(ngrams.get(extend(EMPTY_CONTEXT, token))) + 0.3) / allTokens;
      const chances = none.map(() => shared);
      for (const context of contextsOf(tokens, at, order)) {
        const total = totals.get(context);
        if (!total) break;
        const count = ngrams.get(extend(context, token)) ?? none;
        const kind = kinds.get(context) ?? none;
        const prior = context === EMPTY_CONTEXT ? SHARED_TOKENS : 1;
        for (let label = 0; label < chances.length; label++) {
          const own = Math.max(count[label] - discount, 0);
          const lent = (discount * kind[label] + prior) * chances[label];
          chances[label] = (own + lent) / (total[label] + prior);
        }
      }
      for (const [label, chance] of chances.entries()) logLikelihoods[label] += Math.log(chance);
    }
    // Tokens are not independent, so the evidence grows with the root of the length.
    return softmax(logLikelihoods.map((value) => value / Math.sqrt(tokens.length)));
  };
}

function pack(table: Table): Counts {
  const entries = [...table].flatMap(([hash, counts]) =>
    counts.flatMap((count, label) => (count === 0 ? [] : [{ hash, label, count }])),
  );
  return {
    hashes: Int32Array.from(entries, ({ hash }) => hash),
    classes: Uint16Array.from(entries, ({ label }) => label),
    counts: Uint16Array.from(entries, ({ count }) => Math.min(count, 0xffff)),
  };
}

function unpack({ hashes, classes, counts }: Counts, width: number): Table {
  const table: Table = new Map();
  for (const [at, hash] of hashes.entries()) {
    if (!table.has(hash)) table.set(hash, new Array(width).fill(0));
    (table.get(hash) as number[])[classes[at]] = counts[at];
  }
  return table;
}
