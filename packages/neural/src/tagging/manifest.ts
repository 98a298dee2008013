import type { Language } from "@dabira/core";
import type { Calibration } from "@dabira/rules/internal";
import type { WordCosts } from "./word-costs.ts";

/** A folder in format 1 has a letter tagger. One in format 2 has a chooser too, and its tagger spells unknown words. */
export const [TAGGER_FORMAT, MODEL_FORMAT] = [1, 2];

/** The files of a model folder, beside `manifest.json`. The word files are gzipped text. */
export const MODEL_FILES = {
  network: "network.onnx",
  vocabulary: "vocabulary.bin",
  words: "words.bin",
} as const;

/** The files that a chooser adds. */
export const CHOOSER_FILES = {
  network: "chooser.onnx",
  wordbook: "wordbook.bin",
  table: "readings.bin",
} as const;

export interface ChooserManifest {
  /** The width of a row in the table of readings, and the worth of one unit in it. */
  width: number;
  scale: number;
  /** How much a spelling's cost counts against it. */
  costWeight: number;
  calibration: Calibration;
}

export interface Manifest {
  format: number;
  to: Language;
  /** For each symbol that gets a label: its possible outputs, and the network's column for each. */
  labels: Record<string, Record<string, number>>;
  /** See `Vocabulary`. */
  vectors: number;
  wordCosts: WordCosts;
  calibration: Calibration;
  chooser?: ChooserManifest;
  /** The SHA-256 of each file, by name. */
  files: Record<string, string>;
}
