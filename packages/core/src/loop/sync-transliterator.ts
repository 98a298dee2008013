import { textsOf } from "../checks.ts";
import type { SyncEngine } from "../engine.ts";
import type { Language } from "../language.ts";
import { checkOptions } from "../options/check.ts";
import { convert, directionOf, type Request } from "./convert.ts";
import { type Planner, STYLE_OPTIONS, type TransliterateOptions } from "./options.ts";
import { createTextStream, type TextStream } from "./text-stream.ts";
import { runSync } from "./work.ts";

/** One text in and one out, or an array in and an array out. */
export interface SyncTransliterate {
  (text: string, options?: TransliterateOptions): string;
  (texts: readonly string[], options?: TransliterateOptions): string[];
}

export interface SyncTransliterator {
  transliterate: SyncTransliterate;
  createStream(options?: TransliterateOptions): TextStream;
}

export interface SyncParts {
  engine: SyncEngine;
  planner: Planner;
  /** The direction of an engine that has only one. */
  to?: Language;
}

/** A synchronous transliterator, from its parts and its user's default options. */
export function composeSync(
  { engine, planner, to }: SyncParts,
  defaults: TransliterateOptions = {},
): SyncTransliterator {
  checkOptions(defaults, STYLE_OPTIONS);
  const planFor = planner({ ...defaults, to: defaults.to ?? to });
  const usual = { engine, plan: planFor({}) };

  function requestFor(options: TransliterateOptions | undefined): Request {
    if (options === undefined) return usual;
    checkOptions(options, STYLE_OPTIONS);
    return { engine, plan: planFor(options) };
  }

  const convertOne = (text: string, request: Request): string =>
    runSync(convert(text, directionOf(text, request.plan), request));

  function transliterate(input: unknown, options?: TransliterateOptions): string | string[] {
    const request = requestFor(options);
    if (typeof input === "string") return convertOne(input, request);
    return textsOf(input).map((text) => convertOne(text, request));
  }

  return {
    transliterate: transliterate as SyncTransliterate,
    createStream(options) {
      const request = requestFor(options);
      return createTextStream(request.plan, (text, to) => runSync(convert(text, to, request)));
    },
  };
}
