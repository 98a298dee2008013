import type * as Core from "@dabira/core/internal";
import { checkOptions, compose, DEFAULT_OPTIONS, ENGINE_NAMES, is } from "@dabira/core/internal";
import { createFormalStep, type FormalEdit } from "@dabira/formal/internal";
import { plannerFor } from "@dabira/lite/lazy";
import { NEURAL_OPTIONS, type NeuralOptions } from "@dabira/neural/internal";
import { wasmRuntime } from "@dabira/neural/wasm";
import { type Scansion, scanWith } from "@dabira/rules/internal";
import { ENGINES } from "./engines.ts";

/** An engine, and the options that each call starts from. */
export interface TransliteratorOptions extends Core.DefaultOptions, Partial<NeuralOptions> {
  /** Default: `"neural"`. */
  engine?: Core.EngineName | Core.Engine;
}

export type Analysis = Core.Analysis<FormalEdit>;
export interface Transliterator extends Core.Transliterator<FormalEdit> {
  /** Names the metre of a poem in either script, and gives the syllables of each half-line. */
  scan(text: string): Promise<Scansion>;
}

const OPTIONS = {
  ...DEFAULT_OPTIONS,
  engine: is.either(is.oneOf(ENGINE_NAMES), is.engine),
  ...NEURAL_OPTIONS,
};

/**
 * A transliterator with an engine, a runtime, models or default options of its own.
 *
 * @example
 * const house = createTransliterator({ to: "fa", digits: "ascii", lexicon: { Теҳрон: "طهران" } });
 * await house.transliterate("Теҳрон, 1925"); // "طهران، 1925"
 */
export function createTransliterator(options: TransliteratorOptions = {}): Transliterator {
  checkOptions(options, OPTIONS);
  const { engine = "neural", runtime = wasmRuntime, models, wasm, ...defaults } = options;
  const neural = { runtime, models, wasm };
  const opened = typeof engine === "string" ? ENGINES[engine](neural) : engine;
  const composed = compose(
    { engine: opened, planner: plannerFor(opened), formalizer: createFormalStep(neural) },
    defaults,
  );
  const asVerse = { to: "tg", verse: true, loans: "literal", formalize: false } as const;
  return { ...composed, scan: (text) => scanWith(text, (farsi) => composed.transliterate(farsi, asVerse)) };
}
