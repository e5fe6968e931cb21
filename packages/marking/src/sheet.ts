import { range, sum } from "@chalkmark/internal";
import { calibrated, estimateOf } from "./learning/estimate.ts";
import { Learner } from "./learning/learner.ts";
import { Likeness } from "./learning/likeness.ts";
import { teachingOrder } from "./learning/order.ts";
import type { Settings } from "./learning/settings.ts";
import { type Habits, habitsIn, shiftBy } from "./learning/strictness.ts";
import { commonest, levelsOf, markOf, noveltyOf, schemeLevels } from "./levels.ts";
import type { Prepared } from "./prepare.ts";
import type { MarkedAnswer } from "./types.ts";

export type Decision = Pick<MarkedAnswer, "mark" | "markedBy" | "confidence" | "predicted">;

/** Whether no teacher has decided it. */
export const isOpen = ({ markedBy }: Decision): boolean =>
  markedBy === "rule" || markedBy === "model";

/** The teacher's marks, gathered for learning. */
interface Given {
  levels: number[];
  shares: number[];
  /** Marks that can be copied to an equal answer, or to one in the same group. */
  byWording: Map<number, number[]>;
  byGroup: Map<number, number[]>;
  /** Every mark, as a share of the maximum. */
  lessons: Map<number, number[]>;
  habits: Habits;
  /** The chance that the teacher's next mark is none of the levels. */
  novelty: number;
}

/** How often a teacher is taken to repeat a mark: for the same answer, and for one that says the same. */
const REPEATS = { wording: 0.97, group: 0.93 } as const;
/** A rule starts as if the teacher had agreed with it this often. */
const RULE_CREDIT: number = 5;
/** Only a person's own mark is certain. */
const MOST_CONFIDENCE: number = 0.995;

/** One question's answers, numbered from 0, with the teacher's marks and what follows from them. */
export class Sheet {
  readonly prepared: Prepared;
  readonly size: number;
  readonly teacher: Map<number, number> = new Map();
  readonly #settings: Settings;
  readonly #allowed: number[];
  #learner: Learner | undefined;
  #given: Given | undefined;
  #decided: { weights: string; decisions: Decision[]; doubts: number[] } | undefined;

  constructor(prepared: Prepared, settings: Settings) {
    this.prepared = prepared;
    this.size = prepared.wordingOf.length - prepared.lessons.length;
    this.#settings = settings;
    this.#allowed = schemeLevels(prepared);
  }

  set(row: number, mark: number | undefined): void {
    if (mark === undefined) this.teacher.delete(row);
    else this.teacher.set(row, mark);
    this.#given = this.#decided = undefined;
  }

  get habits(): Habits {
    return this.#gather().habits;
  }

  /** Lets go of the learner's memory, which is built again when it is needed. */
  release(): void {
    this.#learner = undefined;
  }

  /** `weights` say what the marks on other questions show of the teacher's habits. */
  decide(weights: readonly number[]): Decision[] {
    if (this.#decided?.weights === weights.join()) return this.#decided.decisions;
    const { items, wordingOf, groupOf, opinions, outOf } = this.prepared;
    const { levels, shares, byWording, byGroup, lessons, novelty } = this.#gather();
    const reaching = this.#open().predict(shares, lessons, shiftBy(weights, this.#settings));
    const estimates = items.map((_, item) => estimateOf(shares, reaching, item));
    const trusts = this.#trustInRules();
    const doubts = items.map(() => 0);
    const decisions = range(this.size).map((row): Decision => {
      const [wording, own] = [wordingOf[row], this.teacher.get(row)];
      const [group, same] = [groupOf[wording], byWording.get(wording)];
      const { level, confidence, error } = estimates[group];
      if (own !== undefined)
        return { mark: own, markedBy: "teacher", confidence: 1, predicted: levels[level] };
      if (same) return { ...copied(same, REPEATS.wording), markedBy: "same-answer" };
      const like =
        byGroup.get(group) ?? lessons.get(group)?.map((share) => nearest(levels, share * outOf));
      const { ruled } = opinions[wording];
      const trust = trusts.get(ruled) ?? 1;
      doubts[group] += like ? 1e-9 : error + (1 - trust) / 2 + 1e-6;
      if (like) return { ...copied(like, REPEATS.group), markedBy: "model" };
      const isRuled = ruled !== undefined && Math.abs(ruled * outOf - levels[level]) < 1e-3;
      return {
        mark: levels[level],
        markedBy: isRuled ? "rule" : "model",
        confidence: Math.min(
          lessons.size > 0 ? calibrated(confidence, levels.length, novelty) : confidence,
          trust,
          MOST_CONFIDENCE,
        ),
      };
    });
    this.#decided = { weights: weights.join(), decisions, doubts };
    return decisions;
  }

  /**
   * The first `count` open rows in the order in which to check them, as last decided. One answer of
   * each group comes first, and the rest of every group after all of those.
   */
  order(count: number = Number.POSITIVE_INFINITY): number[] {
    const { wordingOf, groupOf } = this.prepared;
    const { decisions = [], doubts = [] } = this.#decided ?? {};
    const groups = teachingOrder(doubts, this.#open(), count);
    const waiting = new Map(groups.map((group) => [group, [] as number[]]));
    for (const [row, decision] of decisions.entries())
      if (isOpen(decision)) waiting.get(groupOf[wordingOf[row]])?.push(row);
    const lists = [...waiting.values()];
    return [...lists.map(([first]) => first), ...lists.flatMap((list) => list.slice(1))].slice(
      0,
      count,
    );
  }

  /** Where the teacher has overruled a rule, its other verdicts of the same mark are in doubt, and come up for checking. */
  #trustInRules(): Map<number | undefined, number> {
    const { wordingOf, opinions, outOf } = this.prepared;
    const upheld = new Map<number, number[]>();
    for (const [row, mark] of this.teacher) {
      const { ruled } = opinions[wordingOf[row]];
      if (ruled !== undefined) append(upheld, ruled, Number(Math.abs(ruled * outOf - mark) < 1e-3));
    }
    return new Map(
      [...upheld].map(([ruled, own]) => [
        ruled,
        (sum(own) + RULE_CREDIT) / (own.length + RULE_CREDIT),
      ]),
    );
  }

  #open(): Learner {
    const { items, keyWords } = this.prepared;
    this.#learner ??= new Learner(items, new Likeness(items, keyWords), this.#settings);
    return this.#learner;
  }

  #gather(): Given {
    if (this.#given) return this.#given;
    const { wordingOf, groupOf, lessons: earlier, items, outOf } = this.prepared;
    const own = [...this.teacher].map(([row, mark]) => ({
      wording: wordingOf[row],
      mark,
      isOnScale: true,
    }));
    // Where this class's teacher has marked an answer, what it got before no longer counts.
    const overruled = new Set(own.map(({ wording }) => groupOf[wording]));
    const inherited = earlier
      .map(({ share, isOnScale }, at) => ({
        wording: wordingOf[this.size + at],
        mark: markOf(share, outOf),
        isOnScale,
      }))
      .filter(({ wording }) => !overruled.has(groupOf[wording]));
    const all = [...own, ...inherited];
    const [byWording, byGroup, lessons] = range(3).map(() => new Map<number, number[]>());
    for (const { wording, mark, isOnScale } of all) {
      append(lessons, groupOf[wording], mark / outOf);
      if (!isOnScale) continue;
      append(byWording, wording, mark);
      append(byGroup, groupOf[wording], mark);
    }
    const given = [...byGroup.values()].flat();
    const levels = levelsOf(this.#allowed, given);
    const shares = levels.map((mark) => mark / outOf);
    this.#given = {
      levels,
      shares,
      byWording,
      byGroup,
      lessons,
      novelty: noveltyOf(this.#allowed, given),
      habits: habitsIn(items, shares, lessons, this.#settings),
    };
    return this.#given;
  }
}

function copied(marks: readonly number[], repeats: number): { mark: number; confidence: number } {
  const { mark, share } = commonest(marks);
  return { mark, confidence: share * repeats };
}

function nearest(levels: readonly number[], mark: number): number {
  return levels.reduce((best, level) =>
    Math.abs(level - mark) <= Math.abs(best - mark) ? level : best,
  );
}

function append(lists: Map<number, number[]>, key: number, value: number): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
