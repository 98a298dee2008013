import { checkOption, checkOptions, is } from "@dabira/core/internal";
import { BY, SEED } from "../options.ts";
import type { Corpus, Row } from "../rows.ts";
import { type DealOptions, deal, type Quotas } from "./deal.ts";
import { apportion } from "./lottery.ts";

export interface SplitOptions extends DealOptions {
  /** The parts' sizes, in any unit. Default: 80, 10, 10. */
  ratios?: readonly number[];
}

const MAX_PARTS = 100;

const RATIOS = is.suchThat<number[]>(
  `from 2 to ${MAX_PARTS} numbers above 0`,
  (ratios) =>
    Array.isArray(ratios) &&
    ratios.length >= 2 &&
    ratios.length <= MAX_PARTS &&
    ratios.every((ratio) => ratio > 0 && ratio <= 2 ** 32),
);

/**
 * Splits each category by the ratios, at random. Yields a batch for each part at a time.
 *
 * @example
 * for await (const [train, dev, test] of split(() => readPairs("all.tsv"), { group: "poem" })) {
 *   console.log(train.length, dev.length, test.length);
 * }
 */
export async function* split<R extends Row>(
  corpus: Corpus<R>,
  options: SplitOptions = {},
): AsyncGenerator<R[][]> {
  checkOptions(options, { ratios: RATIOS, by: BY, group: is.text, seed: SEED });
  const { ratios = [80, 10, 10] } = options;
  const owed = ratios.map(() => 0);
  const quotas: Quotas = (sizes) => sizes.map((size) => apportion(size, ratios, owed));
  yield* deal(corpus, ratios.length, quotas, options);
}

/**
 * Stratified k-fold cross-validation: each row is in the `test` of one fold and the `train` of all the others.
 * Yields a batch for each fold at a time.
 *
 * @example
 * for await (const folds of kFold(rows, { folds: 10 })) console.log(folds[0].train, folds[0].test);
 */
export async function* kFold<R extends Row>(
  corpus: Corpus<R>,
  options: DealOptions & { folds: number },
): AsyncGenerator<{ train: R[]; test: R[] }[]> {
  const { folds, ...others } = options;
  checkOption(folds, "folds", is.whole(2, MAX_PARTS));
  for await (const parts of split(corpus, { ...others, ratios: Array(folds).fill(1) })) {
    yield parts.map((test, at) => ({ train: parts.toSpliced(at, 1).flat(), test }));
  }
}
