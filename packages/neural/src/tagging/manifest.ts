import type { Language } from "@dabira/core";
import type { Calibration } from "@dabira/rules/internal";
import type { WordCosts } from "./word-costs.ts";

export const MODEL_FORMAT = 1;

/** The files of a model folder, beside `manifest.json`. The word files are gzipped text. */
export const MODEL_FILES = {
  network: "network.onnx",
  vocabulary: "vocabulary.bin",
  words: "words.bin",
} as const;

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
