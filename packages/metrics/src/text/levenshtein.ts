import { Scratch } from "./scratch.ts";
import type { Sequences } from "./sequences.ts";

const positionMemory = /* @__PURE__ */ new Scratch();
const carryMemory = /* @__PURE__ */ new Scratch();

/** The edit distance from the hypothesis to text `reference`, by Myers' bit vectors, 32 rows at a time. */
export function levenshtein({ symbols, bounds, alphabet }: Sequences, reference: number): number {
  let top = 0;
  let bottom = bounds[1]!;
  let left = bounds[reference]!;
  let right = bounds[reference + 1]!;
  while (top < bottom && left < right && symbols[top] === symbols[left]) {
    top++;
    left++;
  }
  while (top < bottom && left < right && symbols[bottom - 1] === symbols[right - 1]) {
    bottom--;
    right--;
  }
  const columns = right - left;
  // For each symbol, a bit for each row of the strip that holds it. It is left all zero.
  const positions = positionMemory.take(alphabet);
  // The step from each column to the next along the strip's upper edge: -1, 0 or 1.
  const steps = carryMemory.take(columns).fill(1, 0, columns);
  for (let first = top; first < bottom; first += 32) {
    const rows = Math.min(32, bottom - first);
    for (let row = 0; row < rows; row++) positions[symbols[first + row]!]! |= 1 << row;
    let up = -1;
    let down = 0;
    for (let column = 0; column < columns; column++) {
      const rise = steps[column]! > 0 ? 1 : 0;
      const fall = steps[column]! >>> 31;
      const equal = positions[symbols[left + column]!]!;
      const vertical = equal | down;
      const horizontal = ((((equal | fall) & up) + up) ^ up) | equal | fall;
      const rises = down | ~(horizontal | up);
      const falls = up & horizontal;
      steps[column] = ((rises >>> (rows - 1)) & 1) - ((falls >>> (rows - 1)) & 1);
      up = (falls << 1) | fall | ~(vertical | (rises << 1) | rise);
      down = ((rises << 1) | rise) & vertical;
    }
    for (let row = 0; row < rows; row++) positions[symbols[first + row]!] = 0;
  }
  let distance = bottom - top;
  for (let column = 0; column < columns; column++) distance += steps[column]!;
  return distance;
}
