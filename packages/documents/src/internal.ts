// What the command and the playground share with this package. It is no part of the public interface.
export { naming } from "./errors.ts";
export { checkSignature, faultOfExtension } from "./other-formats.ts";
export { sameEnds } from "./review/proofreading.ts";
export { sliceAligned } from "./text/alignment.ts";
export { countWords, Tally } from "./text/unconverted.ts";

export const loadRelink = async () => (await import("./formats/markdown/markdown.ts")).relink;
