export type { LetterAlignment, Step } from "./alignment/align-letters.ts";
export {
  agreement,
  alignedWords,
  alignLetters,
  lettersOf,
  MAX_ALIGNED_LETTERS,
} from "./alignment/align-letters.ts";
export { COSTLY } from "./alignment/costs.ts";
export { standardTajik, standardTajikWord } from "./editing/tajik-spelling.ts";
export { compileLexicon } from "./lexicon/compile.ts";
export type { Lexicon } from "./lexicon/keys.ts";
export { Context } from "./lite/context.ts";
export { Decisions } from "./lite/decisions.ts";
export { createLiteEngine } from "./lite/engine.ts";
export { extendHash, extendTail, hashOf } from "./lite/hash.ts";
export { LetterFeatures } from "./lite/letter-features.ts";
export {
  formatLiteModel,
  LARGEST_WEIGHT,
  type LiteModel,
  parseLiteModel,
  type Repertoire,
  type Tables,
} from "./lite/model.ts";
export { COLUMNS as LITE_COLUMNS, Scorer } from "./lite/scorer.ts";
export { Sifter } from "./lite/sifter.ts";
export { Speller } from "./lite/speller.ts";
export { EDGE, endingsOf, endsInYeh, type Gap, splitEnding, toGap } from "./lite/tokens.ts";
export { Field, Word, WordStore } from "./lite/word-store.ts";
export { tableEngine } from "./table-engine.ts";
export { choicesOf } from "./tagging/choices.ts";
export { demandOf } from "./tagging/demands.ts";
export { createFeaturizer, FEATURE_COUNT, type Featurizer, type Vocabulary } from "./tagging/features.ts";
export { type Calibration, type Manifest, MODEL_FILES, MODEL_FORMAT } from "./tagging/manifest.ts";
export type { Symbols } from "./tagging/symbols.ts";
export {
  isContext,
  isLetter,
  LOOSE_GAP,
  MARK_COUNT,
  Mark,
  symbolSet,
  toSymbols,
  WHITE_SPACE,
} from "./tagging/symbols.ts";
export { type Window, windowsOf } from "./tagging/windows.ts";
export { createWordScorer, WORD_COSTS, type WordCosts } from "./words/word-costs.ts";
export { formatWordList, parseWordList, type WordList } from "./words/word-list.ts";
