export type { Format } from "./files/format.ts";
export { canReread, filesOf, type ReadPairsOptions, readPairs, type Source } from "./files/read.ts";
export type { SkippedLine } from "./files/table.ts";
export {
  type PairWriter,
  type Target,
  type WritePairsOptions,
  type Written,
  withWriters,
  writePairs,
} from "./files/write.ts";
export { type Batches, collect, type Pair, type Row, type Sides } from "./rows.ts";
