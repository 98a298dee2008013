import { ZWNJ } from "@dabira/core/internal";
import type { Labels } from "../model/tagger.ts";

export interface Candidate {
  output: string;
  /** The log of its chance, less that of the best candidate. */
  score: number;
}

/** A label this far below the best cannot be saved by the word list. */
export const REACH = 7;

/** The labels worth trying for one symbol, from its row of scores. Those that fail `demand` are left out. */
export function candidatesOf(
  labels: Labels,
  scores: Float32Array,
  row: number,
  demand?: RegExp,
): Candidate[] {
  const { outputs, columns } = labels;
  let best = -Infinity;
  for (let k = 0; k < columns.length; k++) {
    const score = scores[row + columns[k]!]!;
    if (score > best && (!demand || demand.test(outputs[k]!))) best = score;
  }
  if (demand && best === -Infinity) {
    // Labels have no half-space, which may be all that they lack.
    const apart = outputs.map((output) => ZWNJ + output);
    return apart.some((output) => demand.test(output))
      ? candidatesOf({ outputs: apart, columns }, scores, row, demand)
      : candidatesOf(labels, scores, row);
  }
  const candidates: Candidate[] = [];
  for (let k = 0; k < columns.length; k++) {
    const score = scores[row + columns[k]!]! - best;
    if (score > -REACH && (!demand || demand.test(outputs[k]!)))
      candidates.push({ output: outputs[k]!, score });
  }
  return candidates;
}
