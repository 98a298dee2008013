// For dabira's other packages. These names can change in any release.

export { PRESETS } from "./cleaning/presets.ts";
export { findCorpus } from "./fetch/fetch.ts";
export { readEditions } from "./files/editions.ts";
export { withOutputs } from "./files/outputs.ts";
export { filesOf } from "./files/read.ts";
export { withCorpus } from "./files/rereadable.ts";
export { type PairWriter, pathsOf, withWriters } from "./files/write.ts";
export { LEAK_KINDS } from "./leaks/find-leaks.ts";
export { freeName } from "./rows.ts";
export { createRandom } from "./sampling/lottery.ts";
export { shareGap } from "./stats/tables.ts";
export * from "./without-charts.ts";
