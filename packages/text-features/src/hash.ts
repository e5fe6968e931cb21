/**
 * A 32-bit hash of a text (FNV-1a over its UTF-16 units). Stored models depend on its values,
 * so they never change.
 *
 * @example
 * hashText("a"); // 3826002220
 */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** The hash of a sequence, from the hash of all but its last unit (a round of MurmurHash3). */
export function extendHash(hash: number, unit: number): number {
  let mixed = Math.imul(unit, 0xcc9e2d51);
  mixed = hash ^ Math.imul((mixed << 15) | (mixed >>> 17), 0x1b873593);
  return (Math.imul((mixed << 13) | (mixed >>> 19), 5) + 0xe6546b64) | 0;
}

/** Numbers 32-bit hashes in order of first appearance; several times faster than a `Map`. */
export class HashNumbering {
  size = 0;
  /** Open addressing, in pairs: a hash, then its number plus one, so that zero means empty. */
  private slots: Int32Array = new Int32Array(2 << 8);
  private shift = 32 - 8;

  numberOf(hash: number): number {
    const slot = this.slotOf(hash);
    if (this.slots[slot + 1] !== 0) return this.slots[slot + 1] - 1;
    this.slots[slot] = hash;
    this.slots[slot + 1] = ++this.size;
    if (this.size * 4 > this.slots.length) this.grow();
    return this.size - 1;
  }

  /** The hash that has each number. */
  hashes(): Uint32Array {
    const { slots } = this;
    const hashes = new Uint32Array(this.size);
    for (let slot = 0; slot < slots.length; slot += 2) {
      if (slots[slot + 1] !== 0) hashes[slots[slot + 1] - 1] = slots[slot];
    }
    return hashes;
  }

  private slotOf(hash: number): number {
    const { slots } = this;
    let slot = (Math.imul(hash, 0x9e3779b1) >>> this.shift) << 1;
    while (slots[slot + 1] !== 0 && slots[slot] !== hash) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    this.shift--;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      const slot = this.slotOf(old[from]);
      this.slots[slot] = old[from];
      this.slots[slot + 1] = old[from + 1];
    }
  }
}
