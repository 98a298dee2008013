// Figures from the papers. None was measured here, and each is on its paper's own rows and training.

export interface Quote {
  /** Arabov 2026, table 4: chrF++ of the text as it is. */
  arabov?: number;
  /** Merchant and Tang 2026, tables 3 and 4: folded chrF++ over all their data. */
  parstranslit?: number;
  /** SadraeiJavaheri and others 2024, table 2: edits in a line of the Shahnameh. */
  shahnameh?: number;
}

export const QUOTED: Record<string, Record<string, Quote>> = {
  fa: {
    table: { arabov: 14.0 },
    lstm: { arabov: 65.1 },
    "char-transformer": { arabov: 17.9 },
    "g2p-transformer": { arabov: 72.3 },
    "byt5-small": { arabov: 87.4 },
    "mbart-50": { arabov: 62.2 },
    "mt5-small-lora": { arabov: 18.5 },
    parstranslit: { parstranslit: 92.28 },
    gru: { shahnameh: 0.99 },
    "shahnameh-transformer": { shahnameh: 0.88 },
  },
  tg: {
    table: { arabov: 10.4 },
    lstm: { arabov: 31.4 },
    "char-transformer": { arabov: 18.2 },
    "g2p-transformer": { arabov: 60.3 },
    "byt5-small": { arabov: 80.1 },
    "mbart-50": { arabov: 70.1 },
    "mt5-small-lora": { arabov: 14.3 },
    parstranslit: { parstranslit: 87.91 },
    gru: { shahnameh: 1.11 },
    "shahnameh-transformer": { shahnameh: 1.05 },
  },
};

/** Merchant and Tang 2026, tables 8 and 9: ParsTranslit's folded chrF++ on the blog that our `blog` rows come from. */
export const QUOTED_BLOG: Record<string, number> = { fa: 89.9, tg: 82.4 };
