export { createPretrainedEngine, type PretrainedOptions } from "./pretrained/engine.ts";
export { toModelText } from "./pretrained/pieces.ts";
export type { Failure, RewriteOptions } from "./pretrained/rewrite.ts";
