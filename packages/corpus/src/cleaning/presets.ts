/** The steps of cleaning, in their order. */
export interface CleanSteps {
  /** Standard letters and half-spaces, single spaces, and no stray characters. */
  normalize: boolean;
  /** Reject a row with a letter of another script. */
  dropForeign: boolean;
  /** Remove punctuation, digits and other scripts, and put Tajik in lower case. */
  wordsOnly: boolean;
  /** Reject a row that repeats an earlier pair. */
  dedupe: boolean;
  /** Reject a row with a lower `pairScore`. 0 skips letter alignment. */
  minScore: number;
  /** Keep the clauses of such a row that reach the score. */
  clauses: boolean;
}

const ARABOV: CleanSteps = {
  normalize: true,
  dropForeign: true,
  wordsOnly: false,
  dedupe: true,
  minScore: 0,
  clauses: true,
};

export const PRESETS = {
  aligned: { ...ARABOV, minScore: 0.8 },
  arabov: ARABOV,
  parstranslit: { ...ARABOV, dropForeign: false, wordsOnly: true, dedupe: false },
} as const satisfies Record<string, CleanSteps>;

export type Preset = keyof typeof PRESETS;
