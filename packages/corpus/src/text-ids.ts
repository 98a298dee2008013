/**
 * Numbers distinct texts from 0, in the order they are first seen. It keeps a 64-bit hash of each and not the
 * text, so millions fit in little memory. Among 3 million texts, the chance that any two are confused is
 * 1 in 4 million.
 */
export class TextIds {
  size = 0;
  /** An open-addressed table. Each slot is two halves of a hash, then the id plus one. */
  private slots = new Int32Array(3 * 1024);

  /** The id of a text, or of the part of it from `start` to `end`. */
  idOf(text: string, start = 0, end = text.length): number {
    let low = 0x811c9dc5;
    let high = end - start;
    for (let at = start; at < end; at++) {
      const code = text.charCodeAt(at);
      low = Math.imul(low ^ code, 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high ^ code, 0x85ebca6b);
      high ^= high >>> 13;
    }
    const slot = this.find(low | 0, high);
    const id = this.slots[slot + 2]! - 1;
    if (id >= 0) return id;
    this.fill(slot, low, high, ++this.size);
    if (this.size * 5 > this.slots.length) this.grow();
    return this.size - 1;
  }

  /** Adds the text, and tells whether it was new. */
  add(text: string): boolean {
    const { size } = this;
    return this.idOf(text) === size;
  }

  private find(low: number, high: number): number {
    const { slots } = this;
    const mask = slots.length / 3 - 1;
    for (let at = low & mask; ; at = (at + 1) & mask) {
      const slot = at * 3;
      if (slots[slot + 2] === 0 || (slots[slot] === low && slots[slot + 1] === high)) return slot;
    }
  }

  private fill(slot: number, low: number, high: number, value: number): void {
    this.slots[slot] = low;
    this.slots[slot + 1] = high;
    this.slots[slot + 2] = value;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    for (let at = 0; at < old.length; at += 3) {
      if (old[at + 2] !== 0)
        this.fill(this.find(old[at]!, old[at + 1]!), old[at]!, old[at + 1]!, old[at + 2]!);
    }
  }
}
