import type { Piece } from "../state/pieces.ts";
import { type Problem, toProblem } from "../state/problem.ts";
import type { Reading } from "../state/reading.ts";
import type { Options, Tasks } from "./messages.ts";

/** Characters to a request. A new text waits for no more than one request of the old. */
const BATCH_LENGTH = 1000;
/** How many readings of text that is gone are kept, for undo and for the other sheets. */
const SPARE_READINGS = 5000;

/** Converts the pieces of a text that it has not yet converted with the present options, in their order. */
export class Queue {
  /** Why it stopped. The next call of `want` tries again. */
  problem: Problem | undefined;
  private readonly known = new Map<string, { reading: Reading; options: Options; key: string }>();
  private wanted: readonly string[] = [];
  private options: Options | undefined;
  private key = "";
  private isRunning = false;

  constructor(
    private readonly read: Tasks["read"],
    private readonly onChange: () => void,
  ) {}

  want(pieces: readonly Piece[], options: Options | undefined): void {
    if (options !== this.options) this.key = JSON.stringify(options);
    this.wanted = options ? pieces.map(({ text }) => text) : [];
    this.options = options;
    this.problem = undefined;
    this.forgetOldest();
    if (!this.isRunning) void this.run();
  }

  /** A reading with other options stands in for the new one until that arrives, if it is in the same script. */
  readingOf(piece: string): Reading | undefined {
    const known = this.known.get(piece);
    return known?.options.to === this.options?.to ? known?.reading : undefined;
  }

  /** The share of the text that is converted with the present options, from 0 to 1. */
  get progress(): number {
    const lengthOf = (pieces: readonly string[]): number =>
      pieces.reduce((sum, { length }) => sum + length, 0);
    return 1 - lengthOf(this.missing()) / (lengthOf(this.wanted) || 1);
  }

  private missing(): string[] {
    return this.wanted.filter((piece) => this.known.get(piece)?.key !== this.key);
  }

  private forgetOldest(): void {
    const wanted = new Set(this.wanted);
    for (const piece of this.known.keys()) {
      if (this.known.size <= wanted.size + SPARE_READINGS) break;
      if (!wanted.has(piece)) this.known.delete(piece);
    }
  }

  private nextBatch(): string[] {
    const batch: string[] = [];
    let length = 0;
    for (const piece of new Set(this.missing())) {
      if (length >= BATCH_LENGTH) break;
      batch.push(piece);
      length += piece.length;
    }
    return batch;
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    for (let batch = this.nextBatch(); batch.length > 0 && !this.problem; batch = this.nextBatch()) {
      const { key, wanted } = this;
      const options = this.options!;
      try {
        const readings = await this.read(batch, options);
        for (const [at, piece] of batch.entries())
          this.known.set(piece, { reading: readings[at]!, options, key });
      } catch (error) {
        if (wanted === this.wanted) this.problem = toProblem(error);
      }
      this.onChange();
    }
    this.isRunning = false;
  }
}
