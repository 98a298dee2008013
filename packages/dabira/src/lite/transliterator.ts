import type { Language, SyncEngine } from "@dabira/core";
import { textsOf } from "@dabira/core/internal";
import { type TransliterateOptions, toStyle } from "../options.ts";
import { convertSync } from "../steps.ts";
import { createTextStream, type TextStream } from "../stream.ts";

/** One text in and one out, or an array in and an array out. */
export interface Transliterate {
  (text: string, options?: TransliterateOptions): string;
  (texts: readonly string[], options?: TransliterateOptions): string[];
}

export interface Transliterator {
  transliterate: Transliterate;
  createStream(options?: TransliterateOptions): TextStream;
}

/** The synchronous facade. `to` is the direction of an engine that has only one. */
export function withEngine(
  engine: SyncEngine,
  options: TransliterateOptions = {},
  to?: Language,
): Transliterator {
  const defaults = toStyle(options, { to });

  function transliterate(input: unknown, options?: TransliterateOptions): string | string[] {
    const style = options === undefined ? defaults : toStyle(options, defaults);
    if (typeof input === "string") return convertSync(engine, input, style);
    return textsOf(input).map((text) => convertSync(engine, text, style));
  }

  return {
    transliterate: transliterate as Transliterate,
    createStream(options = {}) {
      const style = toStyle(options, defaults);
      return createTextStream(style.to, (text, to) => convertSync(engine, text, { ...style, to }));
    },
  };
}
