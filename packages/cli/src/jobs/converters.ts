// What the text commands do to a text. Each is opened from plain settings, so that every process can open its own.
import type { Aligned, Language } from "@dabira/core";
import {
  type Analysis,
  createFormalizer,
  createTransliterator,
  type FormalAnalysis,
  type Lexicon,
  type TransliterateOptions,
  type Transliterator,
} from "dabira";
import { type EngineFlags, engineFor, RUNTIMES } from "../text/engine.ts";
import { isOutside, outsideEngine } from "../text/outside-engine.ts";

interface TransliterateSettings
  extends EngineFlags,
    Pick<TransliterateOptions, "digits" | "ezafe" | "loans" | "verse"> {
  formalize?: boolean;
  lexicons?: Record<Language, Lexicon>;
}

function transliterate(settings: TransliterateSettings) {
  const { digits, ezafe, loans, verse, formalize, models, lexicons } = settings;
  const shared = { engine: engineFor(settings), runtime: RUNTIMES[settings.runtime], models };
  const opened: Partial<Record<Language, Transliterator>> = {};
  const toward = (to: Language): Transliterator =>
    (opened[to] ??= createTransliterator({
      ...shared,
      to,
      digits,
      ezafe,
      loans,
      verse,
      formalize,
      lexicon: lexicons?.[to],
    }));
  return {
    convert: (text: string, to: Language): Promise<string> => toward(to).transliterate(text),
    align: (text: string, to: Language): Promise<Aligned> => toward(to).align(text),
    analyze: (text: string, to: Language): Promise<Analysis> => toward(to).analyze(text),
  };
}

function formalize(settings: EngineFlags) {
  const { runtime, models } = settings;
  const engine = isOutside(settings.engine)
    ? outsideEngine(settings.engine, "formalize", settings)
    : undefined;
  const formalizer = createFormalizer({ engine, runtime: RUNTIMES[runtime], models });
  return {
    convert: (text: string): Promise<string> => formalizer.formalize(text),
    align: (text: string): Promise<Aligned> => formalizer.align(text),
    analyze: (text: string): Promise<FormalAnalysis> => formalizer.analyze(text),
  };
}

export const CONVERTERS = { transliterate, formalize };

export type ConverterName = keyof typeof CONVERTERS;
export type Settings<Name extends ConverterName> = Parameters<(typeof CONVERTERS)[Name]>[0];
export type Converter<Name extends ConverterName> = ReturnType<(typeof CONVERTERS)[Name]>;

/** A converter, as the pool passes calls on to it. */
export type Methods = Record<string, (...args: unknown[]) => Promise<unknown>>;

export function openConverter(name: ConverterName, settings: unknown): Methods {
  return (CONVERTERS[name] as unknown as (settings: unknown) => Methods)(settings);
}
