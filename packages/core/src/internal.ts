// For dabira's other packages. These names can change in any release.

export { alignEdits, chain, joinAligned, toAligned } from "./aligned.ts";
export { BlockCutter, blocksOf } from "./blocks.ts";
export { checkText, describe, textsOf } from "./checks.ts";
export { Decoder } from "./decoder.ts";
export { DETECTION_WINDOW } from "./detect.ts";
export { DIGIT_STYLES, writeDigits } from "./digits.ts";
export { DOUBT_THRESHOLD, ENGINE_NAMES, type EngineName, editConversion } from "./engine.ts";
export { messageOf } from "./errors.ts";
export { blameHost } from "./hosts.ts";
export * from "./index.ts";
export { checkLanguage, LANGUAGE, otherLanguage } from "./language.ts";
export { otherLanguageOdds } from "./languages/other-languages.ts";
export { isVowelledHalfLine } from "./languages/vowelled.ts";
export { encodeWeights } from "./languages/weights.ts";
export { BUCKETS, WordReader } from "./languages/word-features.ts";
export {
  ALPHABET,
  bare,
  capitalize,
  FARSI_MARKS,
  joinsForward,
  LETTERS,
  NEAREST,
  SCRIPT_LETTERS,
  ZWNJ,
} from "./letters.ts";
export { convert, type Plan } from "./loop/convert.ts";
export {
  type CallOptions,
  DEFAULT_OPTIONS,
  type DefaultOptions,
  LOAN_STYLES,
  type LoanStyle,
  type Planner,
  type Progress,
  type TransliterateOptions,
} from "./loop/options.ts";
export { composeSync, type SyncTransliterate, type SyncTransliterator } from "./loop/sync-transliterator.ts";
export { type Analysis, compose, type Transliterate, type Transliterator } from "./loop/transliterator.ts";
export { runAsync, type Work } from "./loop/work.ts";
export { hasLostLetters, LOST_LETTERS } from "./lost-letters.ts";
export { applyEdits, type Edit, type MappedText, matchesOf, originOf, type Range } from "./mapped-text.ts";
export { VERB_STEMS } from "./normalize/half-spaces.ts";
export { NORMALIZERS, normalizeWithOffsets } from "./normalize/normalize.ts";
export { createOffsets } from "./offsets.ts";
export { checkOption, checkOptions } from "./options/check.ts";
export * as is from "./options/rules.ts";
export { goesOn } from "./pipeline/capitals.ts";
export { EZAFE_STYLES } from "./pipeline/ezafe-style.ts";
export { findKept, type Kept } from "./pipeline/kept.ts";
export { type Line, prepare, toSegment } from "./pipeline/prepare.ts";
export { findSentences } from "./pipeline/sentences.ts";
export { testAt } from "./signs.ts";
export { FOREIGN, LITERAL, MASKS } from "./spans.ts";
export { findStanzas, halvesOf, isFarsiLetter } from "./stanzas.ts";
export { type Block, BlockReader } from "./stream.ts";
export { REFERENCE, TEMPLATE_TAG } from "./syntax/literals.ts";
export { parseReplacements, parseTable } from "./table.ts";
export { pause } from "./turns.ts";
export { createWordFinder, detached, type Found, WordNotes } from "./words/notes.ts";
export { LONGEST_WORD, type Vocabulary, vocabularyOf } from "./words/vocabulary.ts";
