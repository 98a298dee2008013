export {
  type AlignOptions,
  alignEditions,
  type EditionAlignment,
  type EditionPair,
} from "./alignment/editions.ts";
export { pairScore } from "./alignment/pieces.ts";
export { skeletonOf } from "./alignment/skeleton.ts";
export { alignWords, buildLexicon, type LexiconEntry, type WordPair } from "./alignment/words.ts";
export { type CleanBatch, type CleanOptions, clean, type Reason } from "./cleaning/clean.ts";
export { type CleanSteps, PRESETS, type Preset } from "./cleaning/presets.ts";
export { CATALOGUE, type CatalogueEntry } from "./fetch/catalogue.ts";
export { type FetchOptions, fetchCorpus, fetchPairs, findCorpus } from "./fetch/fetch.ts";
export { readEditions } from "./files/editions.ts";
export { type Format, stemOf } from "./files/format.ts";
export { withOutputs } from "./files/outputs.ts";
export { filesOf, type ReadPairsOptions, readPairs, type Source } from "./files/read.ts";
export { withCorpus } from "./files/rereadable.ts";
export type { SkippedLine } from "./files/table.ts";
export {
  type PairWriter,
  pathsOf,
  type Target,
  type WritePairsOptions,
  type Written,
  withWriters,
  writePairs,
} from "./files/write.ts";
export {
  type BackTranslateOptions,
  backTranslate,
  type RegisterPair,
  type Translator,
} from "./formal/back-translate.ts";
export { type Chat, chatTranslator } from "./formal/chat-translator.ts";
export { type FormalExampleOptions, writeFormalExamples } from "./formal/write-examples.ts";
export {
  findLeaks,
  LEAK_KINDS,
  type Leak,
  type LeakKind,
  type LeakOptions,
  type NamedSplit,
} from "./leaks/find-leaks.ts";
export { type DistilOptions, distilLite } from "./lite/distil.ts";
export { addMarkers, removeMarkers } from "./markers.ts";
export { type Batches, type Corpus, collect, freeName, type Pair, type Row, type Sides } from "./rows.ts";
export { type SampleOptions, sample } from "./sampling/sample.ts";
export { kFold, type SplitOptions, split } from "./sampling/split.ts";
export { type CorpusStats, type DescribeOptions, describe, type SideStats } from "./stats/describe.ts";
export { htmlReport, PAGE_STYLE, tableHtml } from "./stats/html-report.ts";
export { escapeHtml } from "./stats/plot.ts";
export { type NamedStats, shareGap, type Table } from "./stats/tables.ts";
export { textReport } from "./stats/text-report.ts";
export { type ExampleOptions, type Group, writeExamples } from "./training/write-examples.ts";
