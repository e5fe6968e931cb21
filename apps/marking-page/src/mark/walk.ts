import { batch, type Signal, signal } from "@preact/signals";
import type { OpenQuiz, Shown } from "../state/open-quiz.ts";
import { outbox } from "../state/outbox.ts";
import { recall, remember } from "../state/places.ts";
import { gathered } from "../words.ts";

/** Like answers, as they were when they came into view. New suggestions do not change a card. */
export interface Card {
  answers: readonly Shown[];
  /** Whether the suggestion was only a guess. */
  isGuess: boolean;
  /** Whether the teacher marks this question by its points. One who does not may never look at them. */
  isByPoints: boolean;
}

/** The ids of the answers on each card that has been seen, and which of them is in view. */
interface Trail {
  cards: string[][];
  place: number;
}

/** How long the next answer waits for what the last mark taught. Then it comes from the order as it was. */
const MOST_WAIT_MS: number = 700;

/** Whether an answer still needs a person. One that was split off takes no other answer's mark. */
export const isOpen = ({ given, markedBy, split }: Shown): boolean =>
  given === undefined && (markedBy !== "same-answer" || split !== undefined);

/** Answers share a card only if all that the card shows of them, bar their words, is the same. */
function cardKey({ id, text, split, mark, given, ticks, comment }: Shown): string {
  const part = split === "alone" ? id : split === "wording" ? text.trim() : null;
  return JSON.stringify([part, mark, given, ticks, comment]);
}

/** The teacher's way through a question. The browser remembers it, so that skips and Back outlast a reload. */
export class Walk {
  /** Absent once every answer has been marked or skipped. */
  readonly card: Signal<Card | undefined> = signal();
  /** Whether the card is about to go. A mark that is typed now is meant for no answer that has been seen. */
  readonly isLeaving: Signal<boolean> = signal(false);
  readonly #open: OpenQuiz;
  readonly #question: string;
  readonly #trail: Trail;
  #move: number = 0;

  constructor(open: OpenQuiz, question: string) {
    this.#open = open;
    this.#question = question;
    this.#trail = recall<Trail>(open.quiz.id, `trail.${question}`) ?? { cards: [], place: 0 };
  }

  get canGoBack(): boolean {
    return this.#trail.place > 0;
  }

  /** Comes to the question, or sees it under a new scheme. Answers that have left the quiz are forgotten. */
  arrive(): void {
    const present = this.#answers();
    this.#show(this.#keep((id) => present.has(id)));
  }

  forward(): void {
    this.#show(this.#trail.place + 1);
  }

  back(): void {
    if (this.canGoBack) this.#show(this.#trail.place - 1);
  }

  /** Goes through the answers that were skipped. */
  again(): void {
    const answers = this.#answers();
    this.#show(this.#keep((id) => answers.has(id) && !isOpen(answers.get(id) as Shown)));
  }

  /** Goes forward once the server has learnt from the card's mark. */
  async leave(): Promise<void> {
    const move = ++this.#move;
    this.isLeaving.value = true;
    const ms = outbox.trouble.value ? 0 : MOST_WAIT_MS;
    await Promise.race([outbox.send(), new Promise((resolve) => setTimeout(resolve, ms))]);
    if (move === this.#move) this.forward();
  }

  /** Keeps a card that was about to go, because the teacher has more to say about it. */
  stay(): void {
    this.#move++;
    this.isLeaving.value = false;
  }

  /** Makes a card for each wording or, if there is only one, for each student. */
  split(): void {
    const card = this.card.value;
    if (!card || card.answers.length < 2) return;
    const wordings = new Set(card.answers.map(({ text }) => text.trim()));
    const onReturn = (): void => this.returnTo(card);
    this.#open.enter(card.answers, "split", wordings.size > 1 ? "wording" : "alone", { onReturn });
    onReturn();
  }

  /** Shows a card's answers again, together as far as they still belong together. */
  returnTo({ answers }: Card): void {
    const ids = new Set(answers.map(({ id }) => id));
    const at = this.#trail.cards.findIndex((card) => card.some((id) => ids.has(id)));
    this.#keep((id) => !ids.has(id));
    const place = at < 0 ? this.#trail.cards.length : at;
    this.#trail.cards.splice(place, 0, [...ids]);
    this.#trail.place = place;
    this.arrive();
  }

  /** Drops other answers from the trail, and gives the place that the card in view has then. */
  #keep(isKept: (id: string) => boolean): number {
    const cards = this.#trail.cards.map((card) => card.filter(isKept));
    this.#trail.cards = cards.filter((card) => card.length > 0);
    return cards.slice(0, this.#trail.place).filter((card) => card.length > 0).length;
  }

  #show(wanted: number): void {
    const [{ cards }, all] = [this.#trail, this.#answers()];
    const place = Math.min(wanted, cards.length);
    const seen = cards[place]?.flatMap((id) => all.get(id) ?? []);
    const parts = seen ? gathered(seen, cardKey) : this.#deal([...all.values()]);
    cards.splice(place, 1, ...parts.map((part) => part.map(({ id }) => id)));
    this.#trail.place = place;
    remember(this.#open.quiz.id, `trail.${this.#question}`, this.#trail);
    const isGuess = this.#open.marksOf(this.#question)?.isGuessing ?? false;
    const isByPoints = [...all.values()].some(({ ticks }) => ticks);
    batch(() => {
      this.stay();
      this.card.value = parts[0] && { answers: parts[0], isGuess, isByPoints };
    });
  }

  #answers(): Map<string, Shown> {
    const answers = this.#open.marksOf(this.#question)?.answers ?? [];
    return new Map(answers.map((answer) => [answer.id, this.#open.shown(answer)]));
  }

  /** One card, if any is left: the unseen answer that would teach the most, with those that say the same. */
  #deal(answers: readonly Shown[]): Shown[][] {
    const seen = new Set(this.#trail.cards.flat());
    const left = answers
      .filter((answer) => isOpen(answer) && !seen.has(answer.id))
      .sort((a, b) => (a.checkOrder ?? 0) - (b.checkOrder ?? 0));
    const group = left.filter(({ group }) => group === left[0].group);
    return gathered(group, cardKey).slice(0, 1);
  }
}

const walks: WeakMap<OpenQuiz, Map<string, Walk>> = new WeakMap();

/** A question has one walk in a tab, so that an undo can lead back into it. */
export function walkOf(open: OpenQuiz, question: string): Walk {
  const own = walks.get(open) ?? new Map<string, Walk>();
  const walk = own.get(question) ?? new Walk(open, question);
  walks.set(open, own.set(question, walk));
  return walk;
}
