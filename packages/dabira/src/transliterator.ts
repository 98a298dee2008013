import {
  type Aligned,
  type AnalyzedWord,
  checkOptions,
  checkText,
  type Language,
  otherLanguage,
  pause,
  toAligned,
} from "@dabira/core";
import { type Call, type CallOptions, toCall } from "./call-options.ts";
import { convert, type Request } from "./convert.ts";
import { chooseEngine, type EngineOptions } from "./engines.ts";
import { OPTION_NAMES, type TransliterateOptions, toStyle } from "./options.ts";
import { textsOf } from "./steps.ts";
import { createTextStream, type TextStream } from "./stream.ts";

/** An engine, and the options that each call starts from. */
export interface TransliteratorOptions extends TransliterateOptions, EngineOptions {}

export interface Analysis extends Aligned {
  /** Missing if it was not given and the text has no Tajik or Farsi. */
  to: Language | undefined;
  words: AnalyzedWord[];
}

/** One text in and one out, or an array in and an array out. */
export interface Transliterate {
  (text: string, options?: CallOptions): Promise<string>;
  (texts: readonly string[], options?: CallOptions): Promise<string[]>;
}

export interface Transliterator {
  transliterate: Transliterate;
  analyze(text: string, options?: CallOptions): Promise<Analysis>;
  /** Transliterates, and says where the output of each character starts. */
  align(text: string, options?: CallOptions): Promise<Aligned>;
  createStream(options?: CallOptions): TextStream;
  /** Frees the models. A later call loads them again. */
  dispose(): Promise<void>;
}

/**
 * A transliterator with an engine, a runtime, models or default options of its own.
 *
 * @example
 * const house = createTransliterator({ to: "fa", digits: "ascii", lexicon: { Теҳрон: "طهران" } });
 * await house.transliterate("Теҳрон, 1925"); // "طهران، 1925"
 */
export function createTransliterator(options: TransliteratorOptions = {}): Transliterator {
  checkOptions(options, [...OPTION_NAMES, "engine", "runtime", "models", "wasm"]);
  const { engine: _engine, runtime: _runtime, models: _models, wasm: _wasm, ...rest } = options;
  const defaults: Call = { style: toStyle(rest) };
  const engine = chooseEngine(options);

  async function analyze(
    input: string,
    options: CallOptions | undefined,
    wants: Request["wants"],
  ): Promise<Analysis> {
    const result = await convert(checkText(input), {
      ...toCall(options, defaults, input.length),
      engine,
      wants,
    });
    return { ...result, alignment: result.alignment ?? toAligned(result, input.length).alignment };
  }

  async function transliterate(input: unknown, options?: CallOptions): Promise<string | string[]> {
    const texts = textsOf(input);
    const total = texts.reduce((sum, text) => sum + text.length, 0);
    const request = { ...toCall(options, defaults, total), engine };
    const results: string[] = [];
    for (const text of texts) {
      if (results.length > 0) await pause(request.signal);
      results.push((await convert(text, request)).text);
    }
    return Array.isArray(input) ? results : results[0]!;
  }

  return {
    transliterate: transliterate as Transliterate,
    analyze: (input, options) => analyze(input, options, "words"),
    async align(input, options) {
      const { text, alignment } = await analyze(input, options, "alignment");
      return { text, alignment };
    },
    createStream(options) {
      const call = toCall(options, defaults);
      const { style, signal } = call;
      return createTextStream(
        style.to && otherLanguage(style.to),
        async ({ text, language }) => {
          await pause(signal);
          const to = language && otherLanguage(language);
          return (await convert(text, { ...call, engine, style: { ...style, to } })).text;
        },
        signal,
      );
    },
    dispose: async () => engine.dispose?.(),
  };
}
