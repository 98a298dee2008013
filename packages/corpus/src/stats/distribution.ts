export interface Distribution {
  mean: number;
  /** The sample standard deviation, over n - 1. */
  deviation: number;
  min: number;
  /** Quartiles are interpolated linearly, as in NumPy and pandas. */
  q1: number;
  median: number;
  q3: number;
  max: number;
  /** Each value and its count, in rising order. */
  histogram: [value: number, count: number][];
}

/** Exact statistics from a count of each value, so that the values need not be kept. All 0 if there are none. */
export function distributionOf(counts: ReadonlyMap<number, number>): Distribution {
  const histogram = [...counts].sort(([a], [b]) => a - b);
  const total = (term: (value: number) => number) =>
    histogram.reduce((sum, [value, count]) => sum + term(value) * count, 0);
  const size = total(() => 1);
  const valueAt = (rank: number): number => {
    let seen = 0;
    for (const [value, count] of histogram) {
      seen += count;
      if (seen > rank) return value;
    }
    return 0;
  };
  const quantile = (share: number): number => {
    const rank = Math.max(size - 1, 0) * share;
    const below = valueAt(Math.floor(rank));
    return below + (valueAt(Math.ceil(rank)) - below) * (rank % 1);
  };
  const mean = size && total((value) => value) / size;
  return {
    mean,
    deviation: size > 1 ? Math.sqrt(total((value) => (value - mean) ** 2) / (size - 1)) : 0,
    min: quantile(0),
    q1: quantile(0.25),
    median: quantile(0.5),
    q3: quantile(0.75),
    max: quantile(1),
    histogram,
  };
}
