export type { Aligned, AnalyzedWord, Engine, ErrorCode, Language, NormalizeOptions } from "@dabira/core";
export { DabiraError, detectLanguage, normalize } from "@dabira/core";
export type { Lexicon } from "@dabira/rules";
export type { CallOptions, Progress } from "./call-options.ts";
export { ENGINE_NAMES } from "./engines.ts";
export type {
  FormalAnalysis,
  FormalEdit,
  FormalizeOptions,
  Formalizer,
  FormalizerOptions,
} from "./formalize.ts";
export { colloquiality, createFormalizer, formalize } from "./formalize.ts";
export type { TransliterateOptions } from "./options.ts";
export { align, analyze, createStream, dispose, transliterate } from "./shared.ts";
export type { Analysis, Transliterator, TransliteratorOptions } from "./transliterator.ts";
export { createTransliterator } from "./transliterator.ts";
