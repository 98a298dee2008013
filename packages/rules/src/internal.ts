// For dabira's other packages. These names can change in any release.

export { alignedWords, lettersOf, MAX_ALIGNED_LETTERS } from "./alignment/align-letters.ts";
export { COSTLY } from "./alignment/costs.ts";
export { standardTajik, standardTajikWord } from "./editing/tajik-spelling.ts";
export { hashOf, mix } from "./hash.ts";
export * from "./index.ts";
export { onRussianKeyboard, STAND_INS, TAJIK_ONLY } from "./keyboard.ts";
export { planner } from "./planner.ts";
export { splitEzafe } from "./readings/ezafe.ts";
export { contextOf, favourStem, type Inflections, inflect, partsOf } from "./readings/inflections.ts";
export {
  EZAFE_SIGN,
  meetingDemands,
  readingsOf,
  showsEzafe,
  type TypedWord,
  type WordReading,
} from "./readings/readings.ts";
export {
  Habit,
  keyOf,
  mergeSpellings,
  type Spellings,
  type WordSpelling,
  withBothEndings,
} from "./readings/spelling.ts";
export { formatWordbook, Wordbook, type WordEntry } from "./readings/wordbook.ts";
export { SearchKeys } from "./search/search-keys.ts";
export type { Calibration } from "./tagging/choices.ts";
export { choicesOf } from "./tagging/choices.ts";
export { demandOf } from "./tagging/demands.ts";
export type { Symbols } from "./tagging/symbols.ts";
export {
  CONTEXT_SYMBOLS,
  isContext,
  isLetter,
  LOOSE_GAP,
  MARK_COUNT,
  Mark,
  symbolSet,
  toSymbols,
  WHITE_SPACE,
} from "./tagging/symbols.ts";
export type { Metre } from "./verse/metres.ts";
export { type ScannedLine, type Scansion, type Syllable, scanWith } from "./verse/scan.ts";
export { MAX_SUFFIXES, stemsOf } from "./words/suffixes.ts";
