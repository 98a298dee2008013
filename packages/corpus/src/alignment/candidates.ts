import { distance } from "fastest-levenshtein";

/** Units of the two editions that may be the same text. One side may be two units, where the other has one. */
export interface Candidate {
  tg: number;
  tgEnd: number;
  fa: number;
  faEnd: number;
  distance: number;
  /** Of the longer skeleton. */
  length: number;
}

/** Which units of each edition have a partner. */
export interface Taken {
  tg: Uint8Array;
  fa: Uint8Array;
}

/** How many units away a neighbour is looked for. */
export const REACH = 4;
/** A skeleton, or a run of consonants, that occurs more often says nothing of where a line belongs. */
const MAX_REPEATS = 12;
/** Keeps the time linear where one line is repeated many times. */
const MAX_PER_UNIT = 24;
const SHORTEST_SEED = 4;
const RUN = 6;
/** The units that share the most runs with a line are the only ones compared with it. */
const SHORTLIST = 4;

function addTo(index: Map<string, number[]>, key: string, unit: number): void {
  const units = index.get(key);
  if (!units) index.set(key, [unit]);
  else if (units.length <= MAX_REPEATS) units.push(unit);
}

const rare = (units: number[] = []): number[] => (units.length > MAX_REPEATS ? [] : units);

const runsOf = (skeleton: string): string[] =>
  Array.from({ length: skeleton.length - RUN + 1 }, (_, at) => skeleton.slice(at, at + RUN));

/** Finds candidates from seeds that an index gives, and then among the neighbours of each. */
export class CandidateSearch {
  /** By their first Tajik unit. */
  readonly found: Candidate[][];
  private readonly queue: Candidate[] = [];
  /** Once set, only units that have no partner are looked at, and two may be joined. */
  private taken?: Taken;

  constructor(
    private readonly tajik: readonly string[],
    private readonly farsi: readonly string[],
    private readonly allowance: (length: number) => number,
  ) {
    this.found = tajik.map(() => []);
  }

  /** Starts from equal skeletons. */
  findEqual(): void {
    const index = new Map<string, number[]>();
    for (const [fa, skeleton] of this.farsi.entries())
      if (skeleton.length >= SHORTEST_SEED) addTo(index, skeleton, fa);
    for (const [tg, skeleton] of this.tajik.entries())
      for (const fa of rare(index.get(skeleton))) this.compare(tg, 1, fa, 1);
    this.grow();
  }

  /** Starts from units that are left over and share runs of consonants, and from the edges of the pairs so far. */
  findSimilar(taken: Taken, pairs: readonly Candidate[]): void {
    // A short unit can pair well alone, and better with its neighbour.
    for (const { tg, fa, distance } of pairs) if (distance > 0) this.compareJoined(tg, fa);
    this.taken = taken;
    const index = new Map<string, number[]>();
    for (const [fa, skeleton] of this.farsi.entries())
      if (!taken.fa[fa]) for (const run of runsOf(skeleton)) addTo(index, run, fa);
    for (const [tg, skeleton] of this.tajik.entries()) {
      if (taken.tg[tg]) continue;
      const votes = new Map<number, number>();
      for (const run of runsOf(skeleton))
        for (const fa of rare(index.get(run))) votes.set(fa, (votes.get(fa) ?? 0) + 1);
      for (const [fa] of [...votes].sort((a, b) => b[1] - a[1]).slice(0, SHORTLIST)) this.look(tg, fa);
    }
    for (const pair of pairs) this.queue.push(pair);
    this.grow();
  }

  private grow(): void {
    for (let next = this.queue.pop(); next; next = this.queue.pop()) {
      this.lookAround(next.tgEnd, next.faEnd, 1);
      this.lookAround(next.tg - 1, next.fa - 1, -1);
    }
  }

  private lookAround(tg: number, fa: number, direction: 1 | -1): void {
    if (this.look(tg, fa)) return;
    for (let across = 0; across < REACH; across++) {
      for (let down = 0; down < REACH; down++)
        if (across + down > 0) this.look(tg + across * direction, fa + down * direction);
    }
  }

  private look(tg: number, fa: number): boolean {
    if (!this.taken) return this.compare(tg, 1, fa, 1);
    if (this.taken.tg[tg] !== 0 || this.taken.fa[fa] !== 0) return false;
    return this.compare(tg, 1, fa, 1) || this.compareJoined(tg, fa);
  }

  private compareJoined(tg: number, fa: number): boolean {
    return (
      this.compare(tg, 2, fa, 1) ||
      this.compare(tg - 1, 2, fa, 1) ||
      this.compare(tg, 1, fa, 2) ||
      this.compare(tg, 1, fa - 1, 2)
    );
  }

  /** Whether these units are a candidate. A new one is kept, and its neighbours will be looked at. */
  private compare(tg: number, tgCount: number, fa: number, faCount: number): boolean {
    const [tgEnd, faEnd] = [tg + tgCount, fa + faCount];
    if (tg < 0 || fa < 0 || tgEnd > this.tajik.length || faEnd > this.farsi.length) return false;
    const known = this.found[tg]!;
    if (known.some((other) => other.fa === fa && other.faEnd === faEnd && other.tgEnd === tgEnd)) return true;
    if (known.length >= MAX_PER_UNIT) return false;
    const [a, b] = [joined(this.tajik, tg, tgCount), joined(this.farsi, fa, faCount)];
    const length = Math.max(a.length, b.length);
    const allowed = this.allowance(length);
    if (Math.abs(a.length - b.length) > allowed) return false;
    const edits = a === b ? 0 : distance(a, b);
    if (edits > allowed) return false;
    if (tgCount + faCount > 2) {
      // Each of two joined units must earn its place.
      const [whole, parts] =
        tgCount > 1 ? [b, this.tajik.slice(tg, tgEnd)] : [a, this.farsi.slice(fa, faEnd)];
      if (parts.some((part, at) => distance(whole, part) - edits < Math.max(2, parts[1 - at]!.length / 2)))
        return false;
    }
    const candidate = { tg, tgEnd, fa, faEnd, distance: edits, length };
    known.push(candidate);
    this.queue.push(candidate);
    return true;
  }
}

function joined(skeletons: readonly string[], at: number, count: number): string {
  const first = skeletons[at]!;
  if (count === 1) return first;
  const second = skeletons[at + 1]!;
  return first + (first.at(-1) === second[0] ? second.slice(1) : second);
}
