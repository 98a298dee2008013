import { rejectInput } from "../errors.ts";
import type { Metric, References, Score } from "../metric.ts";
import { Accumulator } from "./accumulator.ts";
import { checkCorpus, segmentTexts } from "./check.ts";

/**
 * A corpus score for each category, in order of first appearance. `categories[i]` is that of segment `i`.
 *
 * @example
 * scoreByCategory(werMetric(), ["a", "b"], ["a", "x"], ["news", "verse"]).get("verse"); // { score: 1, segments: 1, … }
 */
export function scoreByCategory<Details extends object>(
  metric: Metric<Details>,
  hypotheses: readonly string[],
  references: readonly References[],
  categories: readonly string[],
): Map<string, Score & Details & { segments: number }> {
  checkCorpus(hypotheses, references);
  if (!Array.isArray(categories) || categories.length !== hypotheses.length) {
    rejectInput(`The categories must be an array with one for each of the ${hypotheses.length} segments.`);
  }
  const totals = new Map<string, Accumulator<Details>>();
  for (let i = 0; i < hypotheses.length; i++) {
    const category = categories[i];
    if (typeof category !== "string") rejectInput(`The category of segment ${i + 1} must be a string.`);
    // Checked here so that an error names the segment's place in the corpus, not in its category.
    segmentTexts(hypotheses[i]!, references[i]!, i, metric.maxLength);
    if (!totals.has(category)) totals.set(category, new Accumulator(metric));
    totals.get(category)!.add(hypotheses[i]!, references[i]!);
  }
  return new Map([...totals].map(([name, total]) => [name, { ...total.result(), segments: total.count }]));
}
