import { extendHash, extendTail } from "./hash.ts";
import { LONGEST } from "./letter-features.ts";

export const WIDTH = 3;
/** A path is dropped when its chance is less than this share of the best one's. */
const REACH = 0.03;
const NODES = (LONGEST + 1) * WIDTH;

/** The best ways to write a word's first letters. A path is a chain of nodes, and each letter has `WIDTH` of them. */
export class Beam {
  /** The paths so far, best first, are the `count` nodes from `first` on. */
  first = 0;
  count = 1;
  /** For each node: its chance as a share of the best path's, and the hash and last characters of its path's outputs. */
  readonly chances = new Float64Array(NODES);
  readonly hashes = new Int32Array(NODES);
  readonly tails = new Int32Array(NODES);
  readonly previous = new Int32Array(NODES);
  readonly outputs: string[] = new Array(NODES).fill("");
  private offers = 0;

  open(): void {
    this.first = 0;
    this.count = 1;
    this.chances[0] = 1;
  }

  /** The chance that an offer must beat to be kept. */
  least(): number {
    const { chances, offers } = this;
    const next = this.first + WIDTH;
    return offers === 0
      ? 0
      : Math.max(chances[next]! * REACH, offers === WIDTH ? chances[next + WIDTH - 1]! : 0);
  }

  /** Offers one more output after a path. The offers stay in order. */
  offer(node: number, output: string, chance: number): void {
    const { chances, previous, outputs } = this;
    const next = this.first + WIDTH;
    if (this.offers < WIDTH) this.offers++;
    let at = next + this.offers - 1;
    for (; at > next && chances[at - 1]! < chance; at--) {
      chances[at] = chances[at - 1]!;
      previous[at] = previous[at - 1]!;
      outputs[at] = outputs[at - 1]!;
    }
    chances[at] = chance;
    previous[at] = node;
    outputs[at] = output;
  }

  /** Makes the offers the paths. */
  advance(): void {
    const { chances, hashes, tails, previous, outputs } = this;
    const next = this.first + WIDTH;
    const top = chances[next]!;
    let node = next;
    for (; node < next + this.offers && chances[node]! >= top * REACH; node++) {
      chances[node]! /= top;
      hashes[node] = extendHash(hashes[previous[node]!]!, outputs[node]!);
      tails[node] = extendTail(tails[previous[node]!]!, outputs[node]!);
    }
    this.first = next;
    this.count = node - next;
    this.offers = 0;
  }
}
