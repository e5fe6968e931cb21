import { labelColour, labelWords } from "../src/report/palette.ts";
import type { Answer, Graded, Labelled } from "../src/serve/schemas.ts";
import { counted } from "../src/shell/text-table.ts";
import { answerCard, type Item } from "./answer-card.ts";
import { element, find } from "./dom.ts";

const PAGE_SIZE: number = 50;

/** The graded answers on the page, least confident first, and a person's corrections to them. */
export class Review {
  /** Whether there are corrections that have not been downloaded. */
  unsaved: boolean = false;
  #items: Item[] = [];
  #labels: string[] = [];
  #cards: Map<Item, Node> = new Map();
  #shown: number = PAGE_SIZE;

  /** Adds answers. One that came with a label keeps it, and counts as checked. */
  add(answers: readonly (Answer & { label?: string })[], { grades, labels }: Graded): void {
    const added = answers.map(({ label, ...answer }, row) => ({
      answer,
      grade: grades[row],
      label: label ?? grades[row].label,
      checked: label !== undefined,
    }));
    this.#items = this.#items.concat(added);
    this.#labels = [...new Set([...labels, ...this.#items.map((item) => item.label)])];
    this.#cards.clear();
    this.#draw();
  }

  /** Brings the answer added last into view, however confident its grade. */
  revealLast(): void {
    const last = this.#items.at(-1) as Item;
    if (!this.#cards.has(last)) find("#answers").prepend(this.#card(last));
    (this.#card(last) as HTMLElement).scrollIntoView({ block: "nearest" });
  }

  clear(): void {
    this.#items = [];
    this.#cards.clear();
    this.#shown = PAGE_SIZE;
    this.unsaved = false;
    this.#draw();
  }

  showMore(): void {
    this.#shown += PAGE_SIZE;
    this.#draw();
  }

  /** The answers with their present labels, in the order in which they came. */
  labelled(onlyChecked: boolean): Labelled[] {
    return this.#items
      .filter((item) => item.checked || !onlyChecked)
      .map(({ answer, label, checked }) => ({ ...answer, label, checked }));
  }

  #draw(): void {
    const items = this.#items.toSorted(
      (one, other) => one.grade.confidence - other.grade.confidence,
    );
    find("#answers").replaceChildren(
      ...items.slice(0, this.#shown).map((item) => this.#card(item)),
    );
    find("#empty").hidden = items.length > 0;
    find("#results").hidden = items.length === 0;
    find("#more").hidden = items.length <= this.#shown;
    this.#summarise();
  }

  #card(item: Item): Node {
    const card =
      this.#cards.get(item) ??
      answerCard(item, this.#labels, () => {
        this.unsaved = true;
        this.#summarise();
      });
    this.#cards.set(item, card);
    return card;
  }

  #summarise(): void {
    const count = (test: (item: Item) => boolean): number => this.#items.filter(test).length;
    const checked = count((item) => item.checked);
    const corrected = count((item) => item.label !== item.grade.label);
    find("#count").textContent = counted(this.#items.length, "answer");
    find("#checked").textContent =
      `Least confident first · ${checked} checked · ${corrected} corrected`;
    find("#spread").replaceChildren();
    find("#legend").replaceChildren();
    for (const [position, label] of this.#labels.entries()) {
      const total = count((item) => item.label === label);
      if (total === 0) continue;
      const [bar, key] = [
        element("span", ""),
        element("span", "", `${labelWords(label)} ${total}`),
      ];
      for (const part of [bar, key])
        part.style.setProperty("--colour", labelColour(label, position));
      bar.style.flexGrow = String(total);
      find("#spread").append(bar);
      find("#legend").append(key);
    }
  }
}
