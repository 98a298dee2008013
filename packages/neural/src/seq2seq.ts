export { createSeq2seqEngine, type Seq2seqOptions } from "./seq2seq/engine.ts";
