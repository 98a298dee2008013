export type {
  Aligned,
  AnalyzedWord,
  Engine,
  ErrorCode,
  Language,
  Lexicon,
  NormalizeOptions,
} from "@dabira/core";
export { DabiraError, detectLanguage, normalize } from "@dabira/core";
export {
  type CallOptions,
  ENGINE_NAMES,
  type Progress,
  type TransliterateOptions,
} from "@dabira/core/internal";
export type {
  FormalAnalysis,
  FormalEdit,
  FormalizeOptions,
  Formalizer,
  FormalizerOptions,
} from "@dabira/formal";
export { createFormalizer } from "@dabira/formal";
export { restoreLetters } from "@dabira/lite/lazy";
export type { Metre, ScannedLine, Scansion, Syllable } from "@dabira/rules/internal";
export { searchKey } from "./lazy-search.ts";
export {
  align,
  analyze,
  colloquiality,
  createStream,
  dispose,
  formalize,
  scan,
  transliterate,
} from "./shared.ts";
export type { Analysis, Transliterator, TransliteratorOptions } from "./transliterator.ts";
export { createTransliterator } from "./transliterator.ts";
