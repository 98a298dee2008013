// What the text commands do to a text. Each is opened from plain settings, so that every process can open its own.
import type { Aligned, Language } from "@dabira/core";
import {
  type Analysis,
  createTransliterator,
  type Lexicon,
  type TransliterateOptions,
  type Transliterator,
} from "dabira";
import { type EngineFlags, engineFor } from "../text/engine.ts";

interface TransliterateSettings extends EngineFlags, Pick<TransliterateOptions, "digits" | "ezafe"> {
  lexicons?: Record<Language, Lexicon>;
}

function transliterate(settings: TransliterateSettings) {
  const { digits, ezafe, lexicons } = settings;
  const engine = engineFor(settings);
  const opened: Partial<Record<Language, Transliterator>> = {};
  const toward = (to: Language): Transliterator =>
    (opened[to] ??= createTransliterator({ engine, to, digits, ezafe, lexicon: lexicons?.[to] }));
  return {
    convert: (text: string, to: Language): Promise<string> => toward(to).transliterate(text),
    align: (text: string, to: Language): Promise<Aligned> => toward(to).align(text),
    analyze: (text: string, to: Language): Promise<Analysis> => toward(to).analyze(text),
  };
}

export const CONVERTERS = { transliterate };

export type ConverterName = keyof typeof CONVERTERS;
export type Settings<Name extends ConverterName> = Parameters<(typeof CONVERTERS)[Name]>[0];
export type Converter<Name extends ConverterName> = ReturnType<(typeof CONVERTERS)[Name]>;

/** A converter, as the pool passes calls on to it. */
export type Methods = Record<string, (...args: unknown[]) => Promise<unknown>>;

export function openConverter(name: ConverterName, settings: unknown): Methods {
  return (CONVERTERS[name] as unknown as (settings: unknown) => Methods)(settings);
}
