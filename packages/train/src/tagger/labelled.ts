import type { Flag } from "./target.ts";

/** A source symbol, and what a tagger should answer for it. Where `label` is missing, nothing is learned. */
export interface Labelled {
  symbol: string;
  mark: number;
  label?: string;
  flag?: Flag;
  /** For a gap: whether the other side has a comma there that this side lacks. */
  hasComma?: boolean;
}
