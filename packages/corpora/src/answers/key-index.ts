import { cleanText } from "../text.ts";

/** One question of an answer key. It has an id, a text or both. */
export interface KeyEntry {
  questionId?: string;
  question?: string;
  references: string[];
  /** The question's marks, as written. */
  outOf?: string;
}

/** A question without the differences that retyping makes. Signs stay: `2+2` is not `2-2`. */
export function looseText(text: string): string {
  return cleanText(text)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, " ")
    .replace(/[ ?.!:*]{1,8}$/, "");
}

/** `Q1`, `Question 1` and `1` are one id. `007` and `7` are two, as are `1.10` and `1.1`. */
export function looseId(id: string): string {
  return looseText(id).replace(/^(?:question|q)[ ._#-]{0,3}(?=\d)/, "");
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

  /** By id, then by text; and then crosswise, since a column "Question" often holds `Q1`. */
  find(id: string, text: string): KeyEntry[] {
    const byId = this.withId(id);
    if (byId.length > 0) return byId;
    // The same words under another id are another question, such as "Explain your reasoning."
    const byText = this.withText(text).filter(({ questionId }) => !id || !questionId);
    if (byText.length > 0) return byText;
    return id ? this.withText(id) : this.withId(text);
  }
}

function add(index: Map<string, KeyEntry[]>, name: string, entry: KeyEntry): void {
  if (name === "") return;
  const entries = index.get(name);
  if (entries) entries.push(entry);
  else index.set(name, [entry]);
}
