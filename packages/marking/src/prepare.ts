import { asksForExactText } from "@chalkmark/answer-values";
import { RULE_PRECISION } from "@chalkmark/assess";
import { encodeKeys, indicesByKey, pick } from "@chalkmark/internal";
import { analyseText } from "@chalkmark/text-features";
import { groupsOf } from "./groups.ts";
import type { Item } from "./learning/learner.ts";
import type { ReadItem } from "./learning/points.ts";
import type { Lesson } from "./lessons.ts";
import { opinionsOf } from "./opinion/opinions.ts";
import { type Asked, type CheckAnswers, type Opinion, ruled } from "./opinion/types.ts";
import type { Meanings, StudentAnswer } from "./types.ts";
import { contentStems, polarityOf, spellingOf, stemsOf } from "./wording.ts";

/** All that is worked out for a question before any mark is looked at. */
export interface Prepared extends Asked {
  lessons: readonly Lesson[];
  /** For each of the class's answers and then each lesson: which of the different texts it is. */
  wordingOf: ArrayLike<number>;
  /** For each different text. */
  opinions: readonly Opinion[];
  groupOf: readonly number[];
  /** For each group, with the opinion of its first text. */
  items: readonly (Item & Pick<ReadItem, "ownWords"> & { opinion: Opinion })[];
  keyWords: ReadonlySet<string>;
}

export const compareTexts = (a: string, b: string): number => Number(a > b) - Number(a < b);

export async function prepare(
  asked: Asked,
  answers: readonly Pick<StudentAnswer, "answer" | "keyShare">[],
  lessons: readonly Lesson[],
  { check, read }: { check: CheckAnswers; read?: Meanings["read"] },
): Promise<Prepared> {
  const all = [...answers, ...lessons].map(({ answer }) => answer);
  const isExact = asked.scheme.answers?.some((key) => asksForExactText(asked.text, key));
  const keys = all.map(
    (text, row) => `${isExact ? text.trim() : spellingOf(text)}\0${answers[row]?.keyShare ?? ""}`,
  );
  // The texts are sorted, so that nothing which follows depends on the order of the rows.
  const spellings = [...indicesByKey(keys)].sort(([a], [b]) => compareTexts(a, b));
  const texts = spellings.map(([, rows]) => pick(all, rows).sort(compareTexts)[0]);
  const wordingOf = new Int32Array(all.length);
  for (const [wording, [, rows]] of spellings.entries())
    for (const row of rows) wordingOf[row] = wording;
  const opinions = (await opinionsOf(asked, texts, check)).map((opinion, wording) => {
    const share = answers[spellings[wording][1][0]]?.keyShare;
    return share === undefined ? opinion : ruled(share, RULE_PRECISION.same);
  });
  const groupOf = await groupsOf(texts, opinions, asked.text);
  const firsts = [...indicesByKey(groupOf).values()].map(([first]) => first);
  const { answers: references = [], points = [] } = asked.scheme;
  const meanings = await read?.(
    pick(texts, firsts).map((answer) => ({ question: asked.text, references, answer })),
  );
  const stems = pick(texts, firsts).map(stemsOf);
  const polarities = encodeKeys(stems.map(polarityOf)).codes;
  const keyWords = new Set(
    [...references, ...points.flatMap(({ accept }) => accept)].flatMap(stemsOf),
  );
  const given = new Set([...keyWords, ...stemsOf(asked.text)]);
  const ownWordsOf = (text: string): string[] =>
    [...new Set(contentStems(analyseText(text)))].filter((key) => !given.has(key));
  const items = pick(opinions, firsts).map((opinion, group) => ({
    text: texts[firsts[group]],
    stems: stems[group].join(" "),
    polarity: polarities[group],
    vector: meanings?.[group].vector,
    prior: opinion.prior,
    isSetApart: opinion.ruled !== undefined || opinion.reason !== undefined,
    ownWords: opinion.points ? ownWordsOf(texts[firsts[group]]) : [],
    opinion,
  }));
  return { ...asked, lessons, wordingOf, opinions, groupOf, items, keyWords };
}
