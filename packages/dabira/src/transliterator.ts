import {
  type AnalyzedWord,
  checkChoice,
  checkOptions,
  checkText,
  createJob,
  DabiraError,
  describe,
  detectLanguage,
  type Engine,
  explain,
  type Language,
  otherLanguage,
  type Style,
} from "@dabira/core";
import { createNeuralEngine, type ModelFolder, type Runtime } from "@dabira/neural";
import { wasmRuntime } from "@dabira/neural/wasm";
import { tableEngine } from "@dabira/rules";
import { OPTION_NAMES, type TransliterateOptions, toStyle } from "./options.ts";

export const ENGINE_NAMES = ["neural", "table"] as const;

/** An engine, and the options that each call starts from. */
export interface TransliteratorOptions extends TransliterateOptions {
  /** Default: `"neural"`. */
  engine?: (typeof ENGINE_NAMES)[number] | Engine;
  /** What runs the neural engine. Default: WebAssembly. */
  runtime?: Runtime;
  /** A folder with `to-fa/` and `to-tg/`. Default: the models in the package. */
  models?: ModelFolder;
}

export interface Analysis {
  text: string;
  /** Missing if it was not given and the text has no Tajik or Farsi. */
  to: Language | undefined;
  words: AnalyzedWord[];
}

/** One text in and one out, or an array in and an array out. */
export interface Transliterate {
  (text: string, options?: TransliterateOptions): Promise<string>;
  (texts: readonly string[], options?: TransliterateOptions): Promise<string[]>;
}

export interface Transliterator {
  transliterate: Transliterate;
  analyze(text: string, options?: TransliterateOptions): Promise<Analysis>;
  /** Frees the models. A later call loads them again. */
  dispose(): Promise<void>;
}

function chooseEngine({ engine, runtime = wasmRuntime, models }: TransliteratorOptions): Engine {
  if (typeof engine === "object" && typeof engine?.convert === "function") return engine;
  if (typeof runtime !== "function") {
    const advice = 'Import nodeRuntime from "dabira/node", or leave it out.';
    throw new DabiraError(
      "INVALID_OPTION",
      `"runtime" must be a function, not ${describe(runtime)}. ${advice}`,
    );
  }
  return checkChoice(engine, "engine", ENGINE_NAMES) === "table"
    ? tableEngine
    : createNeuralEngine({ runtime, models });
}

/**
 * A transliterator with an engine, a runtime, models or default options of its own.
 *
 * @example
 * const house = createTransliterator({ to: "fa", digits: "ascii", lexicon: { Теҳрон: "طهران" } });
 * await house.transliterate("Теҳрон, 1925"); // "طهران، 1925"
 */
export function createTransliterator(options: TransliteratorOptions = {}): Transliterator {
  checkOptions(options, [...OPTION_NAMES, "engine", "runtime", "models"]);
  const { engine: _engine, runtime: _runtime, models: _models, ...rest } = options;
  const defaults = toStyle(rest);
  const engine = chooseEngine(options);

  async function convert(text: string, style: Partial<Style>, explains: boolean): Promise<Analysis> {
    const from = style.to ? otherLanguage(style.to) : detectLanguage(text);
    if (!from) return { text, to: undefined, words: [] };
    const to = otherLanguage(from);
    const job = createJob(text, { ...style, to });
    const result = job.finish(await engine.convert(job.segments, { to, explain: explains }));
    return { text: result.text, to, words: explains ? explain(result.lines) : [] };
  }

  async function transliterate(
    input: unknown,
    options: TransliterateOptions = {},
  ): Promise<string | string[]> {
    const style = toStyle(options, defaults);
    if (!Array.isArray(input)) return (await convert(checkText(input), style, false)).text;
    const texts = Array.from(input, (text, at) => checkText(text, `Item ${at} of the array`));
    const results: string[] = [];
    for (const text of texts) results.push((await convert(text, style, false)).text);
    return results;
  }

  return {
    transliterate: transliterate as Transliterate,
    analyze: async (text, options = {}) => convert(checkText(text), toStyle(options, defaults), true),
    dispose: async () => engine.dispose?.(),
  };
}
