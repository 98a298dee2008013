export { type ConvertedDocument, convertDocument, type DocumentOptions } from "./document.ts";
export { FORMATS, type Format, formatOf, isZipped } from "./format.ts";
export { LIMITS } from "./limits.ts";
export type { Doubt } from "./review/proofreading.ts";
export {
  type ReviewFormat,
  type ReviewRow,
  readCorrections,
  toReviewRow,
  writeReview,
} from "./review/table.ts";
export type { Convert, Converted } from "./text/convert.ts";
export type { Reason } from "./text/part.ts";
export type { Unconverted } from "./text/unconverted.ts";
