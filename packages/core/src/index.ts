export { type Aligned, chain, joinAligned, toAligned } from "./aligned.ts";
export { BlockCutter, blocksOf } from "./blocks.ts";
export { checkChoice, checkOptions, checkText, describe } from "./checks.ts";
export { DETECTION_WINDOW, detectLanguage } from "./detect.ts";
export { DIGIT_STYLES, type DigitStyle, writeDigits } from "./digits.ts";
export type { Conversion, Engine, EngineRequest, Reading, SyncEngine, WordChoice } from "./engine.ts";
export { editConversion } from "./engine.ts";
export { DabiraError, type ErrorCode, messageOf } from "./errors.ts";
export { checkLanguage, type Language, otherLanguage } from "./language.ts";
export {
  ALPHABET,
  bare,
  capitalize,
  FARSI_MARKS,
  joinsForward,
  LETTERS,
  SCRIPT_LETTERS,
  ZWNJ,
} from "./letters.ts";
export { applyEdits, type Edit, type MappedText, originOf, type Range } from "./mapped-text.ts";
export { VERB_STEMS } from "./normalize/half-spaces.ts";
export { type NormalizeOptions, normalize, normalizeWithOffsets } from "./normalize/normalize.ts";
export { createOffsets } from "./offsets.ts";
export { alignLines } from "./pipeline/align.ts";
export { type AnalyzedWord, type Excerpt, explain } from "./pipeline/explain.ts";
export { EZAFE_STYLES, type EzafeStyle } from "./pipeline/ezafe-style.ts";
export type { Style } from "./pipeline/finish.ts";
export { createJob, type Job } from "./pipeline/job.ts";
export { type Line, prepare, toSegment } from "./pipeline/prepare.ts";
export { findSentences } from "./pipeline/sentences.ts";
export { FOREIGN, LITERAL, MASKS } from "./spans.ts";
export { type Block, BlockReader } from "./stream.ts";
export { parseTable } from "./table.ts";
export { pause } from "./turns.ts";
