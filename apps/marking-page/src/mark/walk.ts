import { type Signal, signal } from "@preact/signals";
import type { Answer } from "../api.ts";
import type { OpenQuiz, Shown } from "../state/open-quiz.ts";
import { outbox } from "../state/outbox.ts";
import { gathered } from "../words.ts";

/** Like answers, with the suggestion that they had when they came into view. */
export class Card {
  readonly #answers: Signal<Answer[]>;

  constructor(answers: Answer[]) {
    this.#answers = signal(answers);
  }

  get answers(): Answer[] {
    return this.#answers.value;
  }

  set answers(answers: Answer[]) {
    this.#answers.value = answers;
  }
}

/** How long the next answer waits for what the last mark taught. Then it comes from the order as it was. */
const PATIENCE_MS: number = 700;

/** Whether no person has marked these words. */
export const isOpen = ({ given, markedBy }: Shown): boolean =>
  given === undefined && markedBy !== "same-answer";

/** The teacher's way through a question: the cards seen so far, and the one in view. */
export class Walk {
  /** Absent once every answer has been marked or skipped. */
  readonly card: Signal<Card | undefined> = signal();
  /** Whether the card is about to go. A key pressed now is meant for no answer that has been seen. */
  readonly isLeaving: Signal<boolean> = signal(false);
  readonly #open: OpenQuiz;
  readonly #question: string;
  #cards: Card[] = [];
  #move: number = 0;

  constructor(open: OpenQuiz, question: string) {
    this.#open = open;
    this.#question = question;
  }

  get #place(): number {
    return this.card.value ? this.#cards.indexOf(this.card.value) : this.#cards.length;
  }

  get canGoBack(): boolean {
    return this.#place > 0;
  }

  /** Comes to the question, or sees it under a new scheme. Answers that have left the quiz are forgotten. */
  arrive(): void {
    const present = new Set(this.#all().map(({ id }) => id));
    this.#cards = this.#cards.filter(({ answers }) => answers.every(({ id }) => present.has(id)));
    const card = this.card.value;
    this.#show(card && this.#cards.includes(card) ? card : this.#deal());
  }

  forward(): void {
    this.#show(this.#cards[this.#place + 1] ?? this.#deal());
  }

  back(): void {
    if (this.canGoBack) this.#show(this.#cards[this.#place - 1]);
  }

  /** Goes through the answers that were skipped. */
  again(): void {
    this.#cards = this.#cards.filter(
      ({ answers }) => !answers.some((one) => isOpen(this.#open.shown(one))),
    );
    this.#show(this.#deal());
  }

  /** Marks the card's answers and moves on. `null` clears their marks and stays. */
  give(mark: number | null, answers: Answer[] | undefined = this.card.value?.answers): void {
    const card = this.card.value;
    if (!card || !answers || this.isLeaving.value) return;
    this.#open.enter(answers, "mark", mark, () => this.#returnTo(card));
    this.#afterSaving(() => (mark === null ? this.#show(card) : this.forward()));
  }

  /** Gives the suggestion that is in view to those of the card's answers that have no mark. */
  accept(): void {
    const unmarked = this.card.value?.answers.filter(
      (answer) => this.#open.shown(answer).given === undefined,
    );
    if (unmarked) this.give(unmarked[0]?.mark ?? 0, unmarked);
  }

  comment(text: string): void {
    const card = this.card.value;
    if (card) this.#open.enter(card.answers, "comment", text || null, () => this.#returnTo(card));
  }

  /** A card for each wording or, if they have only one, for each student. */
  split(): void {
    const card = this.card.value;
    if (!card || card.answers.length < 2 || this.isLeaving.value) return;
    const wordings = gathered(card.answers, ({ text }) => text.trim());
    const parts = (wordings.length > 1 ? wordings : card.answers.map((one) => [one])).map(
      (answers) => new Card(answers),
    );
    const swap = (from: Card[], to: Card[]) => (): void => {
      const at = this.#cards.indexOf(from[0]);
      if (at < 0) return;
      this.#cards = this.#cards.toSpliced(at, 0, ...to).filter((one) => !from.includes(one));
      this.#show(to[0]);
    };
    swap([card], parts)();
    this.#open.history.add({
      label: "splitting a group",
      undo: swap(parts, [card]),
      redo: swap([card], parts),
    });
  }

  #returnTo(card: Card): void {
    if (!this.#cards.includes(card)) this.#cards.push(card);
    this.#show(card);
  }

  #afterSaving(then: () => void): void {
    const move = ++this.#move;
    this.isLeaving.value = true;
    const wait = new Promise((resolve) =>
      setTimeout(resolve, outbox.trouble.value ? 0 : PATIENCE_MS),
    );
    void Promise.race([outbox.send(), wait]).then(() => move === this.#move && then());
  }

  #show(card: Card | undefined): void {
    this.#move++;
    if (card) {
      const live = card.answers.map((answer) => this.#open.shown(answer));
      card.answers = live.map((now, at) =>
        now.markedBy === "teacher" || now.isUnsaved ? card.answers[at] : now,
      );
    }
    this.card.value = card;
    this.isLeaving.value = false;
  }

  #all(): Shown[] {
    return (
      this.#open.marksOf(this.#question)?.answers.map((answer) => this.#open.shown(answer)) ?? []
    );
  }

  /** The unseen answer that would teach the most, with those that say the same. */
  #deal(): Card | undefined {
    const seen = new Set(this.#cards.flatMap(({ answers }) => answers.map(({ id }) => id)));
    const left = this.#all()
      .filter((answer) => isOpen(answer) && !seen.has(answer.id))
      .sort((a, b) => (a.checkOrder ?? 0) - (b.checkOrder ?? 0));
    if (left.length === 0) return undefined;
    const card = new Card(
      left.filter(({ group, mark }) => group === left[0].group && mark === left[0].mark),
    );
    this.#cards.push(card);
    return card;
  }
}

const walks: Map<string, Walk> = new Map();

/** A question's walk lasts as long as the tab, so that an undo can lead back into it. */
export function walkOf(open: OpenQuiz, question: string): Walk {
  const key = `${open.path} ${question}`;
  const walk = walks.get(key) ?? new Walk(open, question);
  walks.set(key, walk);
  return walk;
}
