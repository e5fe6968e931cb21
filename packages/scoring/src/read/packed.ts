const CHUNK: number = 2 ** 14;

/** A `rough` column has double precision in this many chunks, and single precision after them. */
const EXACT_CHUNKS: number = 4;

type Kind = "whole" | "real" | "rough";

/** A column that grows without copying, and takes no room where nothing was set. */
export class Numbers {
  readonly #chunks: (Float64Array | Float32Array | Int32Array)[] = [];
  readonly #kind: Kind;

  /** What was never set reads as 0 in a column of whole numbers, and as NaN in any other. */
  constructor(kind: Kind) {
    this.#kind = kind;
  }

  get isEmpty(): boolean {
    return this.#chunks.length === 0;
  }

  get(row: number): number {
    return (
      this.#chunks[Math.floor(row / CHUNK)]?.[row % CHUNK] ??
      (this.#kind === "whole" ? 0 : Number.NaN)
    );
  }

  set(row: number, value: number | undefined): void {
    if (value === undefined || Number.isNaN(value)) return;
    const at = Math.floor(row / CHUNK);
    const Real = this.#kind === "rough" && at >= EXACT_CHUNKS ? Float32Array : Float64Array;
    this.#chunks[at] ??=
      this.#kind === "whole" ? new Int32Array(CHUNK) : new Real(CHUNK).fill(Number.NaN);
    this.#chunks[at][row % CHUNK] = value;
  }
}

/** A column of numbers, and of other values of which few differ. */
export class Values<Value> {
  readonly #numbers: Numbers = new Numbers("real");
  readonly #codes: Numbers = new Numbers("whole");
  readonly #codeOf: Map<Value, number> = new Map();
  /** The different values that are not numbers. */
  readonly others: Value[] = [];

  get(row: number): Value | undefined {
    const code = this.#codes.get(row);
    if (code > 0) return this.others[code - 1];
    const number = this.#numbers.get(row);
    return Number.isNaN(number) ? undefined : (number as Value);
  }

  set(row: number, value: Value | undefined): void {
    if (typeof value === "number") this.#numbers.set(row, value);
    else if (value !== undefined) {
      if (!this.#codeOf.has(value)) this.#codeOf.set(value, this.others.push(value));
      this.#codes.set(row, this.#codeOf.get(value));
    }
  }
}

/**
 * Numbers texts from 1, in order of first sight. It keeps only 64 bits of each, where a `Map` of a
 * million ids would take over 100 MB. Two of a million share their bits once in 30 million files.
 */
export class Numbering {
  size: number = 0;
  readonly #low: Numbers = new Numbers("whole");
  readonly #high: Numbers = new Numbers("whole");
  #slots: Int32Array = new Int32Array(1024);

  of(text: string): number {
    const [low, high] = hashOf(text);
    const slot = this.#slotOf(low, high);
    if (this.#slots[slot] > 0) return this.#slots[slot];
    this.#slots[slot] = ++this.size;
    this.#low.set(this.size, low);
    this.#high.set(this.size, high);
    if (this.size > 0.6 * this.#slots.length) {
      this.#slots = new Int32Array(2 * this.#slots.length);
      for (let known = 1; known <= this.size; known++) {
        this.#slots[this.#slotOf(this.#low.get(known), this.#high.get(known))] = known;
      }
    }
    return this.size;
  }

  /** The slot that holds these bits, or the free one where they belong. */
  #slotOf(low: number, high: number): number {
    const mask = this.#slots.length - 1;
    for (let slot = low & mask; ; slot = (slot + 1) & mask) {
      const known = this.#slots[slot];
      if (known === 0 || (this.#low.get(known) === low && this.#high.get(known) === high))
        return slot;
    }
  }
}

/** A number that stands for a text. */
export function fingerprint(text: string): number {
  const [low, high] = hashOf(text);
  return low * 2 ** 21 + (high >>> 11);
}

function hashOf(text: string): [low: number, high: number] {
  let low = text.length;
  let high = 0x2545f491;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    low = Math.imul(low ^ unit, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high + unit, 0x85ebca6b);
    high ^= high >>> 13;
  }
  return [low, high];
}
