import { type Grade, markOf } from "@chalkmark/assess";
import type { Answer, AnswerRow, AnswerTable, Unmarked } from "@chalkmark/corpora";
import { Totals } from "@chalkmark/marking";
import { addUnmarked } from "@chalkmark/marking/node";
import { canonicalSraLabel, collapseLabel, type Way } from "@chalkmark/metrics-sra";
import { printableLine } from "../shell/printable.ts";
import { type GradeLayout, needsReview } from "./columns.ts";

export interface Graded {
  answer: Answer;
  grade: Grade;
}

/** A graded answer whose row had a label of its own. */
export interface Checked extends Graded {
  gold: string;
}

const SHOWN_ROWS: number = 40;
const MOST_QUESTIONS: number = 10_000;

/** What the summary and the report need. It keeps a few numbers for each row, and few texts. */
export class Tally {
  readonly layout: GradeLayout;
  readonly totals: Totals | undefined;
  readonly counts: Map<string, number>;
  /** For each question, a count for each label. */
  readonly byQuestion: Map<string, number[]> = new Map();
  readonly confidence: number[] = [];
  readonly first: Graded[] = [];
  readonly leastConfident: Graded[] = [];
  readonly surestMistakes: Checked[] = [];
  /** The rows that had a label, as parallel lists. */
  readonly labelled: {
    gold: string[];
    predicted: string[];
    confidence: number[];
    expected: number[];
  } = {
    expected: [],
    gold: [],
    predicted: [],
    confidence: [],
  };
  /** How many of the answers the grader was trained on. */
  readonly trainedOn: number;
  /** A label in the file of another scheme than the grader's, which makes scoring unfair. */
  foreignLabel: string | undefined;
  review: number = 0;
  /** The questions that keep the export's own scores. */
  readonly otherQuestions: Set<string> = new Set();
  readonly #best: number;
  readonly #way: Way | undefined;

  constructor(layout: GradeLayout, way: Way | undefined, trainedOn: number) {
    this.trainedOn = trainedOn;
    this.layout = layout;
    this.#way = way;
    this.totals = layout.points && new Totals();
    this.#best = Math.max(0, ...(layout.points?.values() ?? []));
    this.counts = new Map(layout.labels.map((label) => [label, 0]));
  }

  add(answer: Answer, grade: Grade): void {
    const review = needsReview(grade, this.layout);
    this.review += Number(review);
    this.counts.set(grade.label, (this.counts.get(grade.label) ?? 0) + 1);
    this.confidence.push(grade.confidence);
    const mark = this.layout.points?.get(grade.label) ?? 0;
    this.totals?.add(answer, {
      question: questionName(answer),
      mark,
      outOf: this.#best,
      unchecked: review,
    });
    this.#countByQuestion(answer, grade.label);
    if (this.first.length < SHOWN_ROWS) this.first.push({ answer, grade });
    keepTop(this.leastConfident, { answer, grade }, -1);
    if (answer.label !== undefined) this.#compare(answer.label, { answer, grade });
  }

  addUnmarked(row: AnswerRow, table: AnswerTable): void {
    if (this.totals) addUnmarked(this.totals, row, table);
    if (row.unmarked?.why === "other-type" && this.otherQuestions.size < MOST_QUESTIONS)
      this.otherQuestions.add(questionName(row.unmarked));
  }

  #countByQuestion(answer: Answer, label: string): void {
    const name = questionName(answer);
    if (!this.byQuestion.has(name) && this.byQuestion.size < MOST_QUESTIONS) {
      this.byQuestion.set(
        name,
        this.layout.labels.map(() => 0),
      );
    }
    const counts = this.byQuestion.get(name);
    if (counts) counts[this.layout.labels.indexOf(label)]++;
  }

  #compare(written: string, { answer, grade }: Graded): void {
    const isMergeable = this.#way !== undefined && this.#way < 5 && canonicalSraLabel(written);
    const name = isMergeable ? collapseLabel(written, this.#way as Way) : written;
    const { labels, marks } = this.layout;
    const plain = (label: string): string | number =>
      Number.isNaN(markOf(label)) ? label.toLowerCase() : markOf(label);
    const isMark = typeof plain(name) === "number";
    // A mark or a name that training lacked is still of the grader's scheme, and counts as a miss.
    const fits = marks
      ? isMark
      : this.#way === undefined &&
        !canonicalSraLabel(name) &&
        isMark === (typeof plain(labels[0]) === "number");
    const gold = labels.find((label) => plain(label) === plain(name)) ?? (fits ? name : undefined);
    if (gold === undefined) {
      this.foreignLabel ??= printableLine(written, 40);
      return;
    }
    this.labelled.gold.push(gold);
    if (grade.expected !== undefined) this.labelled.expected.push(grade.expected);
    this.labelled.predicted.push(grade.label);
    this.labelled.confidence.push(grade.confidence);
    if (gold !== grade.label) keepTop(this.surestMistakes, { answer, grade, gold }, 1);
  }
}

/** What tells one question from another in a summary. */
function questionName(row: Answer | Unmarked): string {
  const name = [row.questionId, row.question].filter(Boolean).join(" ");
  return name || ("references" in row && row.references[0]) || "";
}

/** Keeps the most confident few in order, or with `sign` -1 the least. */
function keepTop<Item extends Graded>(kept: Item[], item: Item, sign: 1 | -1): void {
  const rank = ({ grade }: Item): number => sign * grade.confidence;
  if (kept.length === SHOWN_ROWS && rank(item) <= rank(kept[SHOWN_ROWS - 1])) return;
  kept.push(item);
  kept.sort((a, b) => rank(b) - rank(a)).splice(SHOWN_ROWS);
}
