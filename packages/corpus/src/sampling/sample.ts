import { checkOptions, DabiraError, is } from "@dabira/core/internal";
import { BY, SEED } from "../options.ts";
import type { Corpus, Row } from "../rows.ts";
import { type DealOptions, deal, type Quotas } from "./deal.ts";
import { apportion, sum } from "./lottery.ts";

export interface SampleOptions extends Omit<DealOptions, "group"> {
  size: number;
}

/**
 * A seeded random sample, in the corpus's order. Each category's count is within one row of its share.
 *
 * @example
 * await writePairs("sample.tsv", sample(() => readPairs("all.tsv"), { size: 40_000, seed: 42 }));
 */
export async function* sample<R extends Row>(corpus: Corpus<R>, options: SampleOptions): AsyncGenerator<R[]> {
  checkOptions(options, { size: is.required(is.whole(1)), by: BY, seed: SEED });
  const { size } = options;
  const quotas: Quotas = (sizes) => {
    if (size > sum(sizes))
      throw new DabiraError("INVALID_OPTION", `Cannot sample ${size} rows from ${sum(sizes)}.`);
    return apportion(size, sizes).map((taken, at) => [taken, sizes[at]! - taken]);
  };
  for await (const [taken] of deal(corpus, 2, quotas, options)) yield taken!;
}
