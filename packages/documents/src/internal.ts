// What the command shares with this package. It is no part of the public interface.
export { naming } from "./errors.ts";
export { checkSignature, faultOfExtension } from "./other-formats.ts";
export { countWords, Tally } from "./text/unconverted.ts";

export const loadRelink = async () => (await import("./formats/markdown/markdown.ts")).relink;
