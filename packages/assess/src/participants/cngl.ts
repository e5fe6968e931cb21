import { indicesByKey, mean } from "@chalkmark/internal";
import { bleu, stem } from "@chalkmark/text-features";
import type { AnswerInput } from "../answers/types.ts";
import type { Member } from "../engine/member.ts";
import { describedMember } from "./shared/classifier.ts";
import type { Description } from "./shared/table.ts";
import { overReferences, pairs, share, type Text, textsOf, type Words } from "./shared/texts.ts";

/** In the style of CNGL: the answer scored as a translation of the reference and of the question. */
export const member: Member<AnswerInput> = describedMember(describe);

const UNKNOWN_WORD = 1e-3;

function describe(input: AnswerInput): Description {
  const { question, references, answer } = textsOf(input);
  const words = answer.words.map(stem);
  const translation = (source: Text): number[] => {
    const whole = bleu(words, source.words.map(stem), { maxSize: 3 });
    const content = bleu(answer.stems, source.stems, { maxSize: 2 });
    return [content, whole].flatMap((scores) => [
      scores.bleu,
      ...scores.precisions,
      ...scores.recalls,
    ]);
  };
  const fluency = [references, [question]].map((texts) =>
    logProbability(
      words,
      texts.map((text) => text.words.map(stem)),
    ),
  );
  return {
    measures: [
      ...overReferences(references, translation),
      ...translation(question),
      ...fluency,
      Math.log1p(words.length),
    ],
  };
}

/** The mean log-probability of a sentence's words under an interpolated bigram model of some others. */
function logProbability(sentence: Words, corpus: Words[]): number {
  const marked = corpus.map((words) => ["^", ...words, "$"]);
  const all = marked.flat();
  const occurrences = indicesByKey([...all, ...marked.flatMap(pairs)]);
  const count = (term: string): number => occurrences.get(term)?.length ?? 0;
  const logs = [...sentence, "$"].map((word, at) => {
    const before = sentence[at - 1] ?? "^";
    return Math.log(
      (share(count(`${before} ${word}`), count(before)) + count(word) / all.length) / 2 +
        UNKNOWN_WORD,
    );
  });
  return mean(logs);
}
