import type { PartMark } from "../records.ts";
import { cleanText } from "../text.ts";
import type { AnswerRule } from "./answer-rule.ts";

/** One question of an answer key. It has an id, a text or both. */
export interface KeyEntry {
  questionId?: string;
  question?: string;
  references: string[];
  /** The question's marks, as written. */
  outOf?: string;
  /** The question's marks according to the quiz tool that wrote the key. */
  maximum?: number;
  /** The answers that earn less than full marks. */
  partMarks?: PartMark[];
  /** Set where the answer is not written in words: it is chosen, a number, or something else. */
  type?: "choice" | "number" | "other";
  /** How the quiz tool scores a typed answer, where that says more than the lists above. */
  rule?: AnswerRule;
  /** The same for each blank of a Cloze question. */
  blanks?: AnswerRule[];
}

const POINTS_NOTE: RegExp =
  /[[(]\s{0,3}(?:[\d.,]{1,8}\s{0,3}(?:points?|pts?|marks?)|required|optional)\s{0,3}[\])]/gi;

/** A header or question without notes such as "(2 points)". */
export function withoutNotes(text: string): string {
  return text.replace(POINTS_NOTE, "").trim();
}

/** A question without the differences that retyping makes. Signs stay: `2+2` is not `2-2`. */
export function looseText(text: string): string {
  return withoutNotes(cleanText(text))
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, " ")
    .replace(/[ ?.!:*]{1,8}$/, "");
}

/** `Q1`, `Question 1`, `1` and `1.0` are one id. `007` and `7` are two, as are `1.10` and `1.1`. */
export function looseId(id: string): string {
  return looseText(id)
    .replace(/^(?:question|q)[ ._#-]{0,3}(?=\d)/, "")
    .replace(/^(\d+)\.0$/, "$1");
}

/** Looks up a key's questions. Each method gives every entry that matches equally well. */
export class KeyIndex {
  readonly entries: readonly KeyEntry[];
  readonly #byId: Map<string, KeyEntry[]> = new Map();
  readonly #byLooseId: Map<string, KeyEntry[]> = new Map();
  readonly #byText: Map<string, KeyEntry[]> = new Map();

  constructor(entries: readonly KeyEntry[]) {
    this.entries = entries;
    for (const entry of entries) {
      add(this.#byId, entry.questionId ?? "", entry);
      add(this.#byLooseId, looseId(entry.questionId ?? ""), entry);
      add(this.#byText, looseText(entry.question ?? ""), entry);
    }
  }

  withId(id: string): KeyEntry[] {
    return this.#byId.get(id) ?? this.#byLooseId.get(looseId(id)) ?? [];
  }

  withText(text: string): KeyEntry[] {
    return this.#byText.get(looseText(text)) ?? [];
  }
}

function add(index: Map<string, KeyEntry[]>, name: string, entry: KeyEntry): void {
  if (name === "") return;
  const entries = index.get(name);
  if (entries) entries.push(entry);
  else index.set(name, [entry]);
}
