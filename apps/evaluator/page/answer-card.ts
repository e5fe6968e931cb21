import { labelColour, labelWords } from "../src/report/palette.ts";
import type { Answer, Grade } from "../src/serve/schemas.ts";
import { percent } from "../src/shell/text-table.ts";
import { element, find } from "./dom.ts";

/** An answer under review. */
export interface Item {
  answer: Answer;
  grade: Grade;
  /** The label that will be downloaded: the model's until a person changes it. */
  label: string;
  /** Whether a person gave or confirmed `label`. */
  checked: boolean;
}

const EVIDENCE = { contradicted: "Contradicts", missing: "Missing", covered: "Covers" } as const;

/** One answer with its evidence. Its controls change `item`, and then call `onChange`. */
export function answerCard(item: Item, labels: readonly string[], onChange: () => void): Node {
  const template = find<HTMLTemplateElement>("#answer-card").content;
  const card = find("li", template).cloneNode(true) as HTMLElement;
  const { answer, grade } = item;
  const heading = [answer.student, answer.question || answer.questionId];
  find(".asked", card).textContent = heading.filter(Boolean).join(" · ");
  find(".said", card).textContent = answer.answer.trim();
  find(".evidence", card).append(...evidence(grade));
  find("dl", card).append(...details(item));
  find(".meter span", card).style.width = percent(grade.confidence);

  const select = find<HTMLSelectElement>("select", card);
  const tick = find<HTMLInputElement>(".tick input", card);
  select.append(...labels.map((label) => new Option(labelWords(label), label)));
  const show = (): void => {
    select.value = item.label;
    tick.checked = item.checked;
    card.style.setProperty("--colour", labelColour(item.label, labels.indexOf(item.label)));
    find(".confidence", card).textContent = verdict(item);
  };
  const change = (label: string, checked: boolean): void => {
    Object.assign(item, { label, checked });
    show();
    onChange();
  };
  select.addEventListener("change", () => change(select.value, true));
  tick.addEventListener("change", () =>
    change(tick.checked ? item.label : grade.label, tick.checked),
  );
  show();
  return card;
}

function verdict({ label, grade }: Item): string {
  if (!grade.readable) return "The model cannot read this";
  return label === grade.label
    ? `${percent(grade.confidence)} confident`
    : `Model: ${labelWords(grade.label)}, ${percent(grade.confidence)}`;
}

function evidence(grade: Grade): HTMLElement[] {
  return (Object.keys(EVIDENCE) as (keyof typeof EVIDENCE)[])
    .filter((kind) => grade[kind].length > 0)
    .map((kind) =>
      element("span", kind, element("b", "", EVIDENCE[kind]), grade[kind].join(" · ")),
    );
}

function details({ answer, grade }: Item): HTMLElement[] {
  const chances = Object.entries(grade.probabilities)
    .sort(([, one], [, other]) => other - one)
    .map(([label, chance]) => `${labelWords(label)} ${percent(chance)}`);
  const nearest = grade.nearest.map((near) =>
    near.id === undefined ? labelWords(near.label) : `${near.id} (${labelWords(near.label)})`,
  );
  const groups: [string, string[]][] = [
    ["Reference", answer.references],
    ["Probabilities", [chances.join(", ")]],
    ["Expected mark", grade.expected === undefined ? [] : [grade.expected.toFixed(2)]],
    ["Nearest training rows", nearest],
  ];
  return groups
    .filter(([, texts]) => texts.length > 0)
    .flatMap(([name, texts]) => [
      element("dt", "", name),
      ...texts.map((text) => element("dd", "", text)),
    ]);
}
