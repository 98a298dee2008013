import type { Random } from "./text.ts";

/** Pairs of score lists of each size: with no, a small and a large effect, and with and without ties. */
export function pairedSamples(
  random: Random,
  sizes: readonly number[],
): { first: number[]; second: number[] }[] {
  return (
    sizes
      .flatMap((size) => [0, 1, 4].flatMap((effect) => [1, 1000].map((steps) => ({ size, effect, steps }))))
      .map(({ size, effect, steps }) => {
        const noise = (range: number) => random.below(range * steps) / steps;
        const first = Array.from({ length: size }, () => 50 + noise(40));
        return {
          first,
          second: first.map((score) => score + noise(9) - 4 + effect / (size > 1000 ? 20 : 1)),
        };
      })
      // SciPy has no finite answer when every pair differs by the same amount.
      .filter(({ first, second }) => new Set(first.map((score, i) => score - second[i]!)).size > 1)
  );
}
