import { Scratch } from "../../text/scratch.ts";

const BEAM = 25;
const UNREACHED = 1 << 29;

const tableMemory = /* @__PURE__ */ new Scratch();
const lineMemory = /* @__PURE__ */ new Scratch();
const startMemory = /* @__PURE__ */ new Scratch();

export interface Alignment {
  /** The hypothesis word at or before each reference word. */
  partners: Int32Array;
  /** 1 for each word of the hypothesis that is not matched. */
  wrongWords: Int32Array;
  wrongReferences: Int32Array;
}

/**
 * Turns one row's costs into the next row's, from column `start` up to `end`, and gives the last. A column's cost
 * is one place later in `line`. The reference begins at `offset` in `symbols`.
 */
function advance(
  line: Int32Array,
  start: number,
  end: number,
  word: number,
  symbols: Int32Array,
  offset: number,
): number {
  let diagonal = line[start]!;
  let cost = UNREACHED;
  line[start] = UNREACHED;
  for (let column = start; column < end; column++) {
    const up = line[column + 1]!;
    if (up < cost) cost = up;
    const swap = column > 0 && word === symbols[offset + column - 1] ? diagonal : diagonal + 1;
    if (swap < ++cost) cost = swap;
    line[column + 1] = cost;
    diagonal = up;
  }
  return cost;
}

/**
 * tercom's word edit distance to one reference. It looks only near the diagonal, so it can exceed the true
 * distance, and equal scores need the same beam. One instance is in use at a time.
 */
export class BeamDistance {
  private readonly symbols: Int32Array;
  private readonly referenceStart: number;
  private readonly referenceLength: number;
  private readonly length: number;
  /** Cells in a row of `table`. */
  private readonly width: number;
  /** The first column and the one past the last that each row covers. */
  private readonly spans: Int32Array;
  /** The rows of the hypothesis. Row 0 is implied. */
  private readonly table: Int32Array;

  constructor(symbols: Int32Array, referenceStart: number, referenceLength: number, length: number) {
    this.symbols = symbols;
    this.referenceStart = referenceStart;
    this.referenceLength = referenceLength;
    this.length = length;
    const slope = referenceLength / length;
    const widened = Math.ceil(slope / 2 + BEAM);
    const beam = widened > 2 * BEAM ? widened : BEAM;
    this.width = Math.min(2 * beam, referenceLength + 1);
    this.table = tableMemory.take((length + 1) * this.width);
    this.spans = startMemory.take(2 * length + 2);
    for (let row = 1; row <= length; row++) {
      const diagonal = Math.floor(row * slope);
      this.spans[2 * row] = Math.max(0, diagonal - beam);
      this.spans[2 * row + 1] = Math.min(referenceLength + 1, diagonal + beam);
    }
  }

  /** The distance of `words`. With `keep`, its table replaces the kept one; rows up to `same` are reused. */
  distance(words: Int32Array, same: number, keep: boolean): number {
    const line = this.lineAbove(same + 1);
    let cost = 0;
    for (let row = same + 1; row <= this.length; row++) {
      const start = this.spans[2 * row]!;
      const end = this.spans[2 * row + 1]!;
      cost = advance(line, start, end, words[row - 1]!, this.symbols, this.referenceStart);
      if (keep) this.table.set(line.subarray(start + 1, end + 1), row * this.width);
    }
    return cost;
  }

  /** Reads the kept table of `words` backwards, and overwrites the alignment. */
  align(words: Int32Array, { partners, wrongWords, wrongReferences }: Alignment): void {
    let row = this.length;
    let column = this.referenceLength;
    while (row > 0 || column > 0) {
      const cost = this.cell(row, column);
      const inside = row > 0 && column > 0;
      const differs = inside && words[row - 1] === this.symbols[this.referenceStart + column - 1] ? 0 : 1;
      // Ties go to a substitution, then to a word too many, as in tercom.
      if (inside && cost === this.cell(row - 1, column - 1) + differs) {
        partners[--column] = --row;
        wrongWords[row] = wrongReferences[column] = differs;
      } else if (row > 0 && cost === this.cell(row - 1, column) + 1) {
        wrongWords[--row] = 1;
      } else {
        partners[--column] = row - 1;
        wrongReferences[column] = 1;
      }
    }
  }

  /** The costs that `row` is made from, for `advance`. */
  private lineAbove(row: number): Int32Array {
    const line = lineMemory.take(this.referenceLength + 2).fill(UNREACHED, 0, this.referenceLength + 2);
    for (let column = this.spans[2 * row]! - 1; column < this.spans[2 * row + 1]!; column++) {
      line[column + 1] = this.cell(row - 1, column);
    }
    return line;
  }

  /** The cost at a column of a kept row. */
  private cell(row: number, column: number): number {
    if (row === 0) return column < 0 ? UNREACHED : column;
    const start = this.spans[2 * row]!;
    if (column < start || column >= this.spans[2 * row + 1]!) return UNREACHED;
    return this.table[row * this.width + column - start]!;
  }
}
