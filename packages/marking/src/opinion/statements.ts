import { compareValues } from "@chalkmark/answer-values";
import { sum } from "@chalkmark/internal";
import { stem, type WordNet } from "@chalkmark/text-features";
import { isNegator, wordSet } from "../wording.ts";
import { type Clause, clauseOf, isSameWord } from "./phrases.ts";

/** How much of one of a scheme's statements an answer says. */
export interface Coverage {
  /** From 0 to 1, with the question's own words counting for little. */
  share: number;
  /** Whether the answer turns it round: "more" for "less", or a denial. */
  isOpposed: boolean;
  /** The part of the answer that comes closest. */
  passage: string;
}

const stems = (words: string): ReadonlySet<string> => new Set([...wordSet(words)].map(stem));

const LESS: ReadonlySet<string> = stems(
  "less lesser least fewer few little reduce reduction decrease lower low smaller small tiny minimise minimize slower slow weaker weak shorter drop fall fell limit",
);
const MORE: ReadonlySet<string> = stems(
  "more most increase higher high greater great larger large bigger big faster fast quicker quick stronger strong longer rise rose raise lots extra maximise maximize",
);
const PREVENTING: ReadonlySet<string> = stems(
  "stop prevent avoid protect deter discourage block lack unable",
);
const GIVEN_WEIGHT: number = 0.2;
const NUMBER_WEIGHT: number = 2;
const DIRECTION_WEIGHT: number = 0.6;

const isDirection = (word: string): boolean =>
  [LESS, MORE, PREVENTING].some((words) => words.has(stem(word)));

/** Compares the statements of a scheme with the clauses of an answer, word by word. */
export function statementReader(
  question: string,
  wordNet: WordNet,
): (statement: Clause, clauses: readonly Clause[]) => Promise<Coverage> {
  const given = new Set(clauseOf(question).words.map(stem));
  const known = new Map<string, number>();
  const likeness = async (wanted: string, word: string): Promise<number> => {
    const pair = `${wanted} ${word}`;
    if (!known.has(pair)) known.set(pair, await likenessOf(wanted, word, wordNet));
    return known.get(pair) as number;
  };

  async function within(statement: Clause, passage: readonly Clause[]): Promise<Coverage> {
    const named = statement.content.filter((word) => !isDirection(word));
    const wanted = named.length > 0 ? named : statement.content;
    const weights = wanted.map((word) =>
      given.has(stem(word)) ? GIVEN_WEIGHT : /^\d/.test(word) ? NUMBER_WEIGHT : 1,
    );
    const found = wanted.map(() => 0);
    let [closest, most, hasOpposite] = [passage[0], 0, false];
    for (const clause of passage) {
      let own = 0;
      for (const [at, word] of wanted.entries()) {
        let best = 0;
        for (const other of clause.content) {
          const like = await likeness(word, other);
          if (like < 0 && !wanted.includes(other)) hasOpposite = true;
          best = Math.max(best, like);
        }
        found[at] = Math.max(found[at], best);
        own += best * weights[at];
      }
      if (own > most) [closest, most] = [clause, own];
    }
    const direction = directionOf(statement, true);
    const theirs = directionOf(closest, direction !== 0 && statement.words.some(isDirection));
    const isOpposed =
      direction < 0
        ? theirs > 0 || (theirs === 0 && !statement.words.some((word) => LESS.has(stem(word))))
        : theirs < 0;
    const isTurned = isOutdone(statement, closest);
    const agreed = direction === 0 ? [] : [Number(theirs === direction)];
    const covered = sum(found.map((like, at) => like * weights[at]));
    return {
      share:
        ((covered + DIRECTION_WEIGHT * sum(agreed) * Number(covered > 0)) /
          (sum(weights) + DIRECTION_WEIGHT * agreed.length)) *
        (agreed[0] === 0 ? 0.7 : 1),
      isOpposed: (isOpposed !== (hasOpposite && found.some((like) => like < 1))) !== isTurned,
      passage: passage.map(({ text }) => text).join(", "),
    };
  }

  return async (statement: Clause, clauses: readonly Clause[]): Promise<Coverage> => {
    let best: Coverage = { share: 0, isOpposed: false, passage: "" };
    // A statement may run over two or three clauses, and the shortest passage that holds it wins.
    for (let length = 1; length <= 3; length++) {
      for (let start = 0; start + length <= clauses.length; start++) {
        const next = await within(statement, clauses.slice(start, start + length));
        next.share *= 1 - 0.05 * (length - 1);
        if (next.share > best.share) best = next;
      }
    }
    return best;
  };
}

/** Whether what a statement is about stands after "than": "wood conducts better than metal". */
function isOutdone(statement: Clause, { words }: Clause): boolean {
  const [subject, than] = [stem(statement.content[0] ?? ""), words.indexOf("than")];
  const own = statement.words.indexOf("than");
  const isSubject =
    statement.words[0] === statement.content[0] && !isDirection(statement.words[0]) && own !== 1;
  return isSubject && than > 0 && words.map(stem).indexOf(subject) > than;
}

/** 1 for more, -1 for less, prevented or denied, and 0 for neither. A denied denial is neither. */
function directionOf({ words }: Clause, withDegrees: boolean): number {
  const own = words.map(stem);
  const turns = words.filter(isNegator).length + Number(own.some((word) => PREVENTING.has(word)));
  const degree = withDegrees ? own.find((word) => LESS.has(word) || MORE.has(word)) : undefined;
  if (degree === undefined) return -(turns % 2);
  return (MORE.has(degree) ? 1 : -1) * (turns % 2 === 1 ? -1 : 1);
}

/** From 1 for the same word to 0 for another, and -1 for its opposite. */
async function likenessOf(wanted: string, word: string, wordNet: WordNet): Promise<number> {
  if (await isSameWord(wanted, word)) return 1;
  if (/\d/.test(wanted)) return Number((await compareValues(wanted, word)).verdict === "same");
  if (wordNet.areAntonyms(wanted, word)) return -1;
  const similarity = wordNet.similarity(wanted, word);
  return similarity === 1 ? 0.9 : similarity >= 0.5 ? 0.7 : 0;
}
