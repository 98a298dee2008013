export { createPretrainedEngine, type PretrainedOptions } from "./pretrained/engine.ts";
export { toModelText } from "./pretrained/pieces.ts";
export {
  type Answer,
  checkRewriteOptions,
  type Failure,
  type RewriteOptions,
  rewrite,
  tokenLimit,
  type Writer,
} from "./pretrained/rewrite.ts";
