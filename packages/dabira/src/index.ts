export type { AnalyzedWord, Engine, ErrorCode, Language, NormalizeOptions } from "@dabira/core";
export { DabiraError, detectLanguage, normalize } from "@dabira/core";
export type { Lexicon } from "@dabira/rules";
export type { TransliterateOptions } from "./options.ts";
export { analyze, transliterate } from "./shared.ts";
export type { Analysis, Transliterator, TransliteratorOptions } from "./transliterator.ts";
export { createTransliterator, ENGINE_NAMES } from "./transliterator.ts";
