export { createSeq2seqEngine, type Seq2seqOptions } from "./seq2seq/engine.ts";
export { SEQ2SEQ_FORMAT, type Seq2seqManifest } from "./seq2seq/model.ts";
export { phrasesOf, Vocabulary, withMarkers } from "./seq2seq/text.ts";
