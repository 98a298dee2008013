import type { Language } from "@dabira/core";
import type { WordCosts } from "../words/word-costs.ts";

export const MODEL_FORMAT = 1;

/** The files of a model folder, beside `manifest.json`. The word files are gzipped text. */
export const MODEL_FILES = {
  network: "network.onnx",
  vocabulary: "vocabulary.bin",
  words: "words.bin",
} as const;

/** Turns the share of the search that a reading won into the chance that it is right, on the logit scale. */
export interface Calibration {
  slope: number;
  bias: number;
  /** Taken off for each unit of the word's cost in the word list. */
  cost: number;
}

export interface Manifest {
  format: typeof MODEL_FORMAT;
  to: Language;
  /** For each symbol that gets a label: its possible outputs, and the network's column for each. */
  labels: Record<string, Record<string, number>>;
  /** See `Vocabulary`. */
  vectors: number;
  wordCosts: WordCosts;
  calibration: Calibration;
  /** The SHA-256 of each file, by name. */
  files: Record<string, string>;
}
