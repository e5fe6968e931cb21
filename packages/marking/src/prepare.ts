import { encodeKeys, indicesByKey, pick } from "@chalkmark/internal";
import { stem } from "@chalkmark/text-features";
import { groupsOf } from "./groups.ts";
import type { Item } from "./learning/learner.ts";
import type { Lesson } from "./lessons.ts";
import { opinionsOf } from "./opinion/opinions.ts";
import type { Asked, GradeAnswers, Opinion } from "./opinion/types.ts";
import type { Meanings } from "./types.ts";
import { spellingOf, stanceOf, stemsOf, wordsOf } from "./wording.ts";

/** All that is worked out for a question before any mark is looked at. */
export interface Prepared extends Asked {
  lessons: readonly Lesson[];
  /** For each of the class's answers and then each lesson: which of the different texts it is. */
  wordingOf: ArrayLike<number>;
  /** For each different text. */
  opinions: readonly Opinion[];
  groupOf: readonly number[];
  /** For each group. */
  items: readonly Item[];
  keyWords: ReadonlySet<string>;
}

export async function prepare(
  asked: Asked,
  answers: readonly string[],
  lessons: readonly Lesson[],
  { grade, read }: { grade: GradeAnswers; read?: Meanings["read"] },
): Promise<Prepared> {
  const all = [...answers, ...lessons.map(({ answer }) => answer)];
  const spellings = all.map(spellingOf);
  const texts = [...indicesByKey(spellings).values()].map(([first]) => all[first]);
  const opinions = await opinionsOf(asked, texts, grade);
  const groupOf = await groupsOf(texts, opinions, asked.text);
  const firsts = [...indicesByKey(groupOf).values()].map(([first]) => first);
  const { answers: references = [], points = [] } = asked.scheme;
  const meanings = await read?.(
    pick(texts, firsts).map((answer) => ({ question: asked.text, references, answer })),
  );
  const words = pick(texts, firsts).map(wordsOf);
  const stances = encodeKeys(words.map(stanceOf)).codes;
  const items = firsts.map(
    (first, group): Item => ({
      text: texts[first],
      stems: words[group].map(stem).join(" "),
      stance: stances[group],
      vector: meanings?.[group].vector,
      prior: opinions[first].prior,
      isRuled: opinions[first].ruled !== undefined,
    }),
  );
  const keyWords = new Set(
    [...references, ...points.flatMap(({ accept }) => accept)].flatMap(stemsOf),
  );
  return {
    ...asked,
    lessons,
    wordingOf: encodeKeys(spellings).codes,
    opinions,
    groupOf,
    items,
    keyWords,
  };
}
