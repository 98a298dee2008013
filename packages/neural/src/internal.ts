// For dabira's other packages. These names can change in any release.

export {
  FEATURE_SIZES,
  FIRST_WORD_VECTOR,
  gapFeature,
  markFeatures,
  READING_ROWS,
  TOKEN_FEATURES,
  WORD_CLASSES,
} from "./chooser/features.ts";
export { createGuesser, toLetters } from "./chooser/guess.ts";
export { GAP_OUTPUTS, type Token, tokensOf, tokenWindows } from "./chooser/tokens.ts";
export { type Guesser, MOST_READINGS, type Option, WordReader } from "./chooser/word-reader.ts";
export { applyFlags } from "./decoder/flags.ts";
export * from "./index.ts";
export { readModel } from "./model/files.ts";
export { createLoader } from "./model/loader.ts";
export { openNetwork } from "./model/network.ts";
export { loadTagger, readDirection } from "./model/tagger.ts";
export { NEURAL_OPTIONS } from "./options.ts";
export { type Answer, REWRITE_OPTIONS, rewrite, tokenLimit, type Writer } from "./pretrained/rewrite.ts";
export { SEQ2SEQ_FORMAT, type Seq2seqManifest } from "./seq2seq/model.ts";
export { phrasesOf, Vocabulary as Seq2seqVocabulary, withMarkers } from "./seq2seq/text.ts";
export type { Shipped } from "./shipped.ts";
export { createFeaturizer, FEATURE_COUNT, type Featurizer, type Vocabulary } from "./tagging/features.ts";
export {
  CHOOSER_FILES,
  type Manifest,
  MODEL_FILES,
  MODEL_FORMAT,
  TAGGER_FORMAT,
} from "./tagging/manifest.ts";
export { type Window, windowsOf } from "./tagging/windows.ts";
export { createWordScorer, WORD_COSTS, type WordCosts } from "./tagging/word-costs.ts";
export { formatWordList, parseWordList, type WordList } from "./tagging/word-list.ts";
