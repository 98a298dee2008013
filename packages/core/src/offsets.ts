const SLAB_BYTES = 2 ** 16;

let slab = new ArrayBuffer(0);
let used = 0;

/** Zeroed offsets. Short ones share a buffer, since making one costs more than converting a line. */
export function createOffsets(length: number): Uint32Array {
  const bytes = length * Uint32Array.BYTES_PER_ELEMENT;
  if (bytes > SLAB_BYTES / 8) return new Uint32Array(length);
  if (used + bytes > slab.byteLength) [slab, used] = [new ArrayBuffer(SLAB_BYTES), 0];
  used += bytes;
  return new Uint32Array(slab, used - bytes, length);
}
