// The public names, but for `htmlReport`. The command imports these, and so loads no plotting library.

export {
  type AlignOptions,
  alignEditions,
  type EditionAlignment,
  type EditionPair,
} from "./alignment/editions.ts";
export { pairScore } from "./alignment/pieces.ts";
export { skeletonOf } from "./alignment/skeleton.ts";
export { alignWords, buildLexicon, type LexiconEntry, type WordPair } from "./alignment/words.ts";
export {
  type BackTranslateOptions,
  backTranslate,
  type RegisterPair,
  type Translator,
} from "./back-translation/back-translate.ts";
export { type Chat, chatTranslator } from "./back-translation/chat-translator.ts";
export { type CleanBatch, type CleanOptions, clean, type Reason } from "./cleaning/clean.ts";
export type { CleanSteps, Preset } from "./cleaning/presets.ts";
export { CATALOGUE, type CatalogueEntry } from "./fetch/catalogue.ts";
export { type FetchOptions, fetchCorpus, fetchPairs } from "./fetch/fetch.ts";
export { type Format, stemOf } from "./files/format.ts";
export { type ReadPairsOptions, readPairs, type Source } from "./files/read.ts";
export type { SkippedLine } from "./files/table.ts";
export { type Target, type WritePairsOptions, type Written, writePairs } from "./files/write.ts";
export {
  findLeaks,
  type Leak,
  type LeakKind,
  type LeakOptions,
  type NamedSplit,
} from "./leaks/find-leaks.ts";
export { addMarkers, removeMarkers } from "./markers.ts";
export { type Batches, type Corpus, collect, type Pair, type Row, type Sides } from "./rows.ts";
export { type SampleOptions, sample } from "./sampling/sample.ts";
export { kFold, type SplitOptions, split } from "./sampling/split.ts";
export { type CorpusStats, type DescribeOptions, describe, type SideStats } from "./stats/describe.ts";
export type { NamedStats } from "./stats/tables.ts";
export { textReport } from "./stats/text-report.ts";
