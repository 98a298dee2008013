import {
  type Aligned,
  type AnalyzedWord,
  checkOptions,
  checkText,
  type Language,
  pause,
  textsOf,
} from "@dabira/core/internal";
import { createFormalizer, type FormalAnalysis } from "@dabira/formal";
import { type CallOptions, toCall } from "./call-options.ts";
import { convert, type Request } from "./convert.ts";
import { chooseEngine, type EngineOptions } from "./engines.ts";
import { OPTION_NAMES } from "./options.ts";
import { directionOf } from "./steps.ts";
import { createTextStream, type TextStream } from "./stream.ts";

/** An engine, and the options that each call starts from. */
export interface TransliteratorOptions extends Omit<CallOptions, "signal" | "onProgress">, EngineOptions {}

export interface Analysis extends Aligned {
  /** Missing if it was not given and the text has no Tajik or Farsi. */
  to: Language | undefined;
  words: AnalyzedWord[];
  /** With `formalize`: the formal Farsi that was transliterated, and the edits that made it. */
  formal?: FormalAnalysis;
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
  checkOptions(options, [...OPTION_NAMES, "formalize", "engine", "runtime", "models", "wasm"]);
  const { engine: _engine, runtime, models, wasm, ...rest } = options;
  const engine = chooseEngine(options);
  const formalizer = createFormalizer({ runtime, models, wasm });
  const { style, formalize } = toCall(rest, { style: {} });
  const defaults: Request = { style, formalize, engine, formalizer };

  const requestFor = (options: CallOptions | undefined, total?: number): Request =>
    options === undefined ? defaults : { engine, formalizer, ...toCall(options, defaults, total) };

  async function analyze(
    input: string,
    options: CallOptions | undefined,
    wants: Request["wants"],
  ): Promise<Analysis> {
    const request = { ...requestFor(options, checkText(input).length), wants };
    const to = directionOf(input, request.style);
    const result = await convert(input, to, request);
    return { ...result, to, alignment: result.alignment! };
  }

  async function transliterate(input: unknown, options?: CallOptions): Promise<string | string[]> {
    const texts = textsOf(input);
    const request = requestFor(
      options,
      texts.reduce((sum, text) => sum + text.length, 0),
    );
    const results: string[] = [];
    for (const text of texts) {
      if (results.length > 0) await pause(request.signal);
      results.push((await convert(text, directionOf(text, request.style), request)).text);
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
      const request = requestFor(options);
      return createTextStream(
        request.style.to,
        async (text, to) => {
          await pause(request.signal);
          return (await convert(text, to, request)).text;
        },
        request.signal,
      );
    },
    async dispose() {
      await Promise.all([engine.dispose?.(), formalizer.dispose()]);
    },
  };
}
