import { SegmentTable } from "../corpus/segments.ts";
import { rejectInput } from "../errors.ts";
import type { Score } from "../metric.ts";
import { between, integer, readOptions } from "../options.ts";
import { meanAndDeviation } from "./summary.ts";

export interface BootstrapOptions {
  /** Default: 2,000. */
  resamples?: number;
  /** The same seed draws the same resamples. Default: 12345. */
  seed?: number;
  /** Default: 0.95. */
  confidence?: number;
}

export interface Interval {
  low: number;
  high: number;
}

export interface PairedBootstrap extends Interval {
  /** The system's score minus the baseline's. `low` and `high` bound this. */
  difference: number;
  /** Two-sided. */
  pValue: number;
  baseline: Score & Interval;
  system: Score & Interval;
}

type Settings = Required<BootstrapOptions>;

function readSettings(options: BootstrapOptions): Settings {
  return readOptions(options, {
    resamples: integer(1, 1_000_000, 2000),
    seed: integer(0, 2 ** 32 - 1, 12345),
    confidence: between(0.5, 1, 0.95),
  });
}

/** Counts how often each segment is drawn, with the sfc32 generator, whose four words are `state`. */
function draw(times: Int32Array, state: Int32Array): void {
  let a = state[0]!;
  let b = state[1]!;
  let c = state[2]!;
  let counter = state[3]!;
  const scale = times.length / 2 ** 32;
  times.fill(0);
  for (let i = 0; i < times.length; i++) {
    const bits = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + bits) | 0;
    times[((bits >>> 0) * scale) | 0]!++;
  }
  state.set([a, b, c, counter]);
}

/** Adds four rows at a time: with a store for each four products, it is faster than skipping the undrawn. */
function weightedSum(rows: Float64Array, times: Int32Array, sums: Float64Array): Float64Array {
  const width = sums.length;
  sums.fill(0);
  let row = 0;
  for (; row + 4 <= times.length; row += 4) {
    const a = times[row]!;
    const b = times[row + 1]!;
    const c = times[row + 2]!;
    const d = times[row + 3]!;
    for (let i = 0, at = row * width; i < width; i++, at++) {
      sums[i]! +=
        a * rows[at]! + b * rows[at + width]! + c * rows[at + 2 * width]! + d * rows[at + 3 * width]!;
    }
  }
  for (; row < times.length; row++) {
    for (let i = 0; i < width; i++) sums[i]! += times[row]! * rows[row * width + i]!;
  }
  return sums;
}

/** The corpus score of each resample. Tables of one length get the same draws, which is what pairs them. */
function resample(table: SegmentTable, { resamples, seed }: Settings): Float64Array {
  const state = Int32Array.of(0, seed, 0, 1);
  // The generator's first outputs still resemble its seed.
  draw(new Int32Array(16), state);
  const { metric, statistics } = table;
  const times = new Int32Array(table.count);
  const sums = new Float64Array(metric.width);
  return new Float64Array(resamples).map(() => {
    draw(times, state);
    return metric.score(weightedSum(statistics, times, sums));
  });
}

function percentiles(values: Float64Array, confidence: number): Interval {
  const sorted = values.slice().sort();
  const at = (share: number): number => {
    const place = share * (sorted.length - 1);
    const below = sorted[Math.floor(place)]!;
    return below + (place % 1) * (sorted[Math.ceil(place)]! - below);
  };
  return { low: at((1 - confidence) / 2), high: at((1 + confidence) / 2) };
}

/** A baseline is compared with many systems, and resampling is the slow part. */
const lastResampled = /* @__PURE__ */ new WeakMap<SegmentTable, { key: string; scores: Float64Array }>();

function resultWithResamples(table: SegmentTable, settings: Settings): [Score & Interval, Float64Array] {
  if (!(table instanceof SegmentTable)) rejectInput("Resampling takes what measureSegments() gives.");
  const result = table.result();
  if (table.count < 2) rejectInput("Resampling needs at least two segments.");
  const key = `${table.count} ${settings.resamples} ${settings.seed}`;
  const last = lastResampled.get(table);
  const scores = last?.key === key ? last.scores : resample(table, settings);
  lastResampled.set(table, { key, scores });
  const signature = result.signature.replace("|", `|bs:${settings.resamples}|seed:${settings.seed}|`);
  return [{ ...result, signature, ...percentiles(scores, settings.confidence) }, scores];
}

/**
 * A corpus score with its percentile bootstrap interval.
 *
 * @example
 * const { score, low, high } = bootstrapInterval(measureSegments(chrfMetric(), hypotheses, references));
 */
export function bootstrapInterval(table: SegmentTable, options: BootstrapOptions = {}): Score & Interval {
  return resultWithResamples(table, readSettings(options))[0];
}

/**
 * Whether two systems, measured on the same segments, differ by more than the choice of segments explains.
 *
 * @example
 * const [before, after] = [old, improved].map((lines) => measureSegments(chrfMetric(), lines, references));
 * const { difference, pValue } = pairedBootstrap(before, after);
 */
export function pairedBootstrap(
  baseline: SegmentTable,
  system: SegmentTable,
  options: BootstrapOptions = {},
): PairedBootstrap {
  const settings = readSettings(options);
  if (baseline?.count !== system?.count) {
    rejectInput(`The systems have different lengths: ${baseline?.count} and ${system?.count} segments.`);
  }
  const [first, firstScores] = resultWithResamples(baseline, settings);
  const [second, secondScores] = resultWithResamples(system, settings);
  const [firstKind, secondKind] = [first, second].map(({ name, signature }) => `${name}|${signature}`);
  if (firstKind !== secondKind) {
    rejectInput(`The systems were measured differently: ${firstKind} and ${secondKind}.`);
  }
  const difference = second.score - first.score;
  const differences = secondScores.map((score, i) => score - firstScores[i]!);
  // Centred on 0, the differences show what chance alone would give.
  const { mean } = meanAndDeviation(differences);
  const asLarge = differences.filter((value) => Math.abs(value - mean) >= Math.abs(difference)).length;
  const pValue = (asLarge + 1) / (settings.resamples + 1);
  const interval = percentiles(differences, settings.confidence);
  return { difference, ...interval, pValue, baseline: first, system: second };
}
