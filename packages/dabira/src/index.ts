export type { Aligned, AnalyzedWord, Engine, ErrorCode, Language, NormalizeOptions } from "@dabira/core";
export { DabiraError, detectLanguage, normalize } from "@dabira/core";
export type {
  FormalAnalysis,
  FormalEdit,
  FormalizeOptions,
  Formalizer,
  FormalizerOptions,
} from "@dabira/formal";
export { createFormalizer } from "@dabira/formal";
export type { Lexicon } from "@dabira/rules";
export type { CallOptions, Progress } from "./call-options.ts";
export { ENGINE_NAMES } from "./engines.ts";
export type { TransliterateOptions } from "./options.ts";
export { align, analyze, colloquiality, createStream, dispose, formalize, transliterate } from "./shared.ts";
export type { Analysis, Transliterator, TransliteratorOptions } from "./transliterator.ts";
export { createTransliterator } from "./transliterator.ts";
