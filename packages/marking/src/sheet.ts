import { range, sum } from "@chalkmark/internal";
import { calibrated, calibratedCopy, recordOf, type TrackRecord } from "./learning/calibration.ts";
import { type Estimate, estimateOf } from "./learning/estimate.ts";
import { Learner } from "./learning/learner.ts";
import { teachingOrder } from "./learning/order.ts";
import { learnPoints, settingsForPoints } from "./learning/points.ts";
import { type Prior, priorOdds } from "./learning/prior.ts";
import type { Settings } from "./learning/settings.ts";
import { Similarity } from "./learning/similarity.ts";
import { type LossTerms, lossTermsOf } from "./learning/transfer.ts";
import { commonest, levelsOf, markOf, noveltyOf, schemeLevels } from "./levels.ts";
import { priorFromPoints } from "./opinion/point-prior.ts";
import { compareTexts, type Prepared } from "./prepare.ts";
import { markOfTicks } from "./scheme/arithmetic.ts";
import type { MarkedAnswer } from "./types.ts";

export interface Decision
  extends Pick<MarkedAnswer, "mark" | "markedBy" | "confidence" | "predicted"> {
  /** The mean of its mark, where that is estimated and not given or copied. */
  expected?: number;
  /** The teacher's ticks on this answer, or on an equal one. */
  ticks?: readonly number[];
  /** The chance that it makes each of the scheme's points. */
  chances?: readonly number[];
  /** Beside a teacher's mark: the confidence of `predicted`. */
  predictedConfidence?: number;
}

/** What the teacher gave an answer. A typed mark is final, and otherwise it follows from the ticks. */
export interface TeacherEntry {
  mark?: number;
  ticks?: readonly number[];
}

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
  lossTerms: LossTerms;
  /** The ticks given to each wording, and to each group. */
  ticksByWording: Map<number, readonly number[]>;
  ticksByGroup: Map<number, (readonly number[])[]>;
  /** The chance that the teacher's next mark is none of the levels. */
  novelty: number;
}

/** For each group that is read by points: their chances given the ticks on others, and the prior that follows. */
interface Taught {
  chances: number[][];
  priors: Prior[];
}

/** How often a teacher is taken to repeat a mark: for the same answer, and for one that says the same. */
const REPEATS = { wording: 0.97, group: 0.93 } as const;
/** A rule starts as if the teacher had agreed with it this often. */
const RULE_CREDIT: number = 5;
/** Only a person's own mark is certain. */
const MOST_CONFIDENCE: number = 0.995;
/** A reading of words is no surer than this until it has been tried on one of the teacher's marks. */
const UNTRIED: number = 0.85;
/** The most confidence in a mark that rests on a doubtful answer, or on a scheme that may be misread. */
const DOUBTFUL: number = 0.6;
/** Levels, and lines that were not understood, are in doubt until this many different answers are marked. */
const FEWEST_MARKS: number = 3;

/** One question's answers, numbered from 0, with the teacher's marks and what follows from them. */
export class Sheet {
  readonly prepared: Prepared;
  readonly size: number;
  readonly entries: Map<number, TeacherEntry> = new Map();
  /** The mark that each entry comes to. */
  readonly teacher: Map<number, number> = new Map();
  readonly #settings: Settings;
  readonly #allowed: number[];
  #learner: Learner | undefined;
  /** Ticked answers are only some of the marked ones, so they have a factorisation of their own. */
  #pointLearner: Learner | undefined;
  #taught: Taught | undefined;
  #given: Given | undefined;
  #record: TrackRecord | undefined;
  /** The estimates that take nothing from other questions. The record needs them, and often the marks do. */
  #unshifted: Estimate[] | undefined;
  #decided: { key: string; decisions: Decision[]; errors: number[] } | undefined;

  constructor(prepared: Prepared, settings: Settings) {
    this.prepared = prepared;
    this.size = prepared.wordingOf.length - prepared.lessons.length;
    this.#settings = settings;
    this.#allowed = schemeLevels(prepared);
  }

  set(row: number, entry: TeacherEntry): void {
    const { scheme, outOf } = this.prepared;
    const mark = entry.mark ?? (entry.ticks && markOfTicks(scheme, outOf, entry.ticks));
    if (entry.ticks || this.entries.get(row)?.ticks) this.#taught = undefined;
    this.entries.delete(row);
    this.teacher.delete(row);
    if (mark !== undefined) {
      this.entries.set(row, entry);
      this.teacher.set(row, mark);
    }
    this.#given = this.#record = this.#unshifted = this.#decided = undefined;
  }

  /** Why its marks cannot be trusted until the teacher has given some, if there is a reason. */
  get awaiting(): "guessing" | "unread" | "rough" | undefined {
    const { scheme, items } = this.prepared;
    const { answers = [], points = [], levels = [], unread = [] } = scheme;
    const marked = this.#gather().lessons.size;
    if (marked >= Math.min(FEWEST_MARKS, items.length)) return undefined;
    if (unread.length > 0) return "unread";
    if (levels.length > 0) return "rough";
    return marked + answers.length + points.length === 0 ? "guessing" : undefined;
  }

  get lossTerms(): LossTerms {
    return this.#gather().lossTerms;
  }

  /** Lets go of the learner's memory, which is built again when it is needed. */
  release(): void {
    this.#learner = this.#pointLearner = this.#unshifted = undefined;
  }

  /** How its own marks would have been predicted. It takes nothing from other questions, so it keeps. */
  get record(): TrackRecord {
    if (this.#record) return this.#record;
    const { lessons, shares } = this.#gather();
    const estimates = lessons.size > 0 ? this.#estimate([]) : [];
    this.#record = recordOf(
      [...lessons].map(([group, given]) => ({
        confidence: estimates[group].confidence,
        isRight: Math.abs(commonest(given).mark - shares[estimates[group].level]) < 1e-4,
      })),
    );
    return this.#record;
  }

  get hasRecord(): boolean {
    return this.#record !== undefined;
  }

  /** `weights` say what the marks on other questions show of the teacher's habits. `quiz` is their record. */
  decide(weights: readonly number[], quiz: TrackRecord = this.record): Decision[] {
    const key = JSON.stringify([weights, quiz]);
    if (this.#decided?.key === key) return this.#decided.decisions;
    const { items, wordingOf, groupOf, opinions, outOf } = this.prepared;
    const { levels, byWording, byGroup, lessons, ticksByWording } = this.#gather();
    const [taught, estimates] = [this.#teachPoints().chances, this.#estimate(weights)];
    const most = this.awaiting ? DOUBTFUL : lessons.size === 0 ? UNTRIED : MOST_CONFIDENCE;
    const [asEqual, asAlike] = [REPEATS.wording, REPEATS.group].map((one) =>
      calibratedCopy(one, quiz),
    );
    const precisions = this.#rulePrecisions();
    const errors = items.map(() => 0);
    const decisions = range(this.size).map((row): Decision => {
      const [wording, own] = [wordingOf[row], this.teacher.get(row)];
      const [group, same] = [groupOf[wording], byWording.get(wording)];
      const { level, confidence: raw, mean, error } = estimates[group];
      const { ruled, reason, points } = opinions[wording];
      const chances = taught[group] ?? points;
      const isRuled = ruled !== undefined && Math.abs(ruled * outOf - levels[level]) < 1e-3;
      const confidence = isRuled ? raw : calibrated(raw, levels.length, this.record, quiz);
      if (own !== undefined) {
        const { ticks } = this.entries.get(row) ?? {};
        const prediction = { predicted: levels[level], predictedConfidence: confidence };
        return { mark: own, markedBy: "teacher", confidence: 1, ticks, chances, ...prediction };
      }
      const ticks = ticksByWording.get(wording);
      if (same) return { markedBy: "same-answer", ticks, chances, ...copied(same, asEqual) };
      const like =
        byGroup.get(group) ?? lessons.get(group)?.map((share) => nearest(levels, share * outOf));
      const precision = precisions.get(ruled) ?? 1;
      errors[group] += like ? 1e-9 : error + (1 - precision) / 2 + 1e-6;
      if (like) return { markedBy: "model", chances, ...copied(like, asAlike) };
      return {
        mark: levels[level],
        expected: mean * outOf,
        markedBy: isRuled ? "rule" : "model",
        confidence: Math.min(
          confidence,
          precision,
          isRuled ? MOST_CONFIDENCE : reason ? DOUBTFUL : most,
        ),
        chances,
      };
    });
    this.#decided = { key, decisions, errors };
    return decisions;
  }

  /** The first `count` open groups in the order in which marking them would teach most, as last decided. */
  order(count: number): number[] {
    // A learner that was released must learn the marks again.
    if (!this.#learner) this.#estimate([]);
    return teachingOrder(this.#decided?.errors ?? [], this.#open(), count);
  }

  #estimate(weights: readonly number[]): Estimate[] {
    const isUnshifted = weights.every((weight) => weight === 0);
    if (isUnshifted && this.#unshifted) return this.#unshifted;
    const { items } = this.prepared;
    const { shares, lessons, novelty, ticksByGroup } = this.#gather();
    const learner = this.#open();
    const { priors } = this.#teachPoints();
    // A mark that follows from ticks has taught through them already.
    const typed = new Map(
      [...lessons].filter(([group]) => !priors[group] || !ticksByGroup.has(group)),
    );
    const reaching = learner.predict(shares, typed, (item, share) =>
      priors[item]
        ? priorOdds(priors[item], share, this.#settings)
        : learner.priorOf(item, share, weights),
    );
    const estimates = items.map((_, item) => estimateOf(shares, reaching, item, novelty));
    if (isUnshifted) this.#unshifted = estimates;
    return estimates;
  }

  /** Empty while nothing is ticked. */
  #teachPoints(): Taught {
    if (this.#taught) return this.#taught;
    const [{ items }, { ticksByGroup }] = [this.prepared, this.#gather()];
    if (ticksByGroup.size === 0) return { chances: [], priors: [] };
    this.#pointLearner ??= new Learner(
      items,
      this.#open().similarity,
      settingsForPoints(this.#settings),
    );
    const read = items.map(({ opinion, ownWords }) => ({ chances: opinion.points, ownWords }));
    const chances = learnPoints(this.#pointLearner, read, ticksByGroup);
    const priors = chances.map((points, item) =>
      priorFromPoints(this.prepared, { ...items[item].opinion, points }),
    );
    this.#taught = { chances, priors };
    return this.#taught;
  }

  /** Where the teacher has overruled a rule, its other verdicts of the same mark are in doubt, and come up for checking. */
  #rulePrecisions(): Map<number | undefined, number> {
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
    this.#learner ??= new Learner(items, new Similarity(items, keyWords), this.#settings);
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
    const ticksByWording = new Map<number, readonly number[]>();
    const ticksByGroup = new Map<number, (readonly number[])[]>();
    const ticked = [...this.entries].flatMap(([row, { ticks }]) => (ticks ? [{ row, ticks }] : []));
    for (const { row, ticks } of ticked.sort((a, b) =>
      compareTexts(a.ticks.join(), b.ticks.join()),
    )) {
      ticksByWording.set(wordingOf[row], ticks);
      append(ticksByGroup, groupOf[wordingOf[row]], ticks);
    }
    this.#given = {
      ticksByWording,
      ticksByGroup,
      levels,
      shares,
      byWording,
      byGroup,
      lessons,
      novelty: noveltyOf(this.#allowed, given),
      lossTerms: lossTermsOf(items, shares, lessons, this.#settings),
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

function append<Value>(lists: Map<number, Value[]>, key: number, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
