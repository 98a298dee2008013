// For dabira's other packages. These names can change in any release.

export { chain, joinAligned, toAligned } from "./aligned.ts";
export { BlockCutter, blocksOf } from "./blocks.ts";
export {
  checkChoice,
  checkOptions,
  checkSignal,
  checkSwitch,
  checkText,
  describe,
  refuse,
  textsOf,
} from "./checks.ts";
export { Decoder } from "./decoder.ts";
export { DETECTION_WINDOW } from "./detect.ts";
export { DIGIT_STYLES, writeDigits } from "./digits.ts";
export { editConversion } from "./engine.ts";
export { messageOf } from "./errors.ts";
export * from "./index.ts";
export { checkLanguage, otherLanguage } from "./language.ts";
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
export { hasLostLetters, LOST_LETTERS } from "./lost-letters.ts";
export { applyEdits, type Edit, type MappedText, originOf, type Range } from "./mapped-text.ts";
export { VERB_STEMS } from "./normalize/half-spaces.ts";
export { normalizeWithOffsets } from "./normalize/normalize.ts";
export { createOffsets } from "./offsets.ts";
export { alignLines } from "./pipeline/align.ts";
export { explain } from "./pipeline/explain.ts";
export { EZAFE_STYLES } from "./pipeline/ezafe-style.ts";
export { type Line, prepare, toSegment } from "./pipeline/prepare.ts";
export { findSentences } from "./pipeline/sentences.ts";
export { FOREIGN, LITERAL, MASKS } from "./spans.ts";
export { type Block, BlockReader } from "./stream.ts";
export { parseTable } from "./table.ts";
export { pause } from "./turns.ts";
