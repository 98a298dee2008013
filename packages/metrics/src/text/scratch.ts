/** Working memory that is reused from segment to segment, since allocating it would cost more than the work. */
export class Scratch {
  private memory = new Int32Array(0);

  /** At least `size` integers, holding anything. */
  take(size: number): Int32Array {
    if (size > this.memory.length) this.memory = new Int32Array(size + (size >> 1));
    return this.memory;
  }
}
