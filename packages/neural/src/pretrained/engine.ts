import { checkOptions, type Engine, is } from "@dabira/core/internal";
import { createLoader } from "../model/loader.ts";
import type { Target } from "./folder.ts";
import { REWRITE_OPTIONS, type RewriteOptions, rewrite } from "./rewrite.ts";
import { loadWriter } from "./writer.ts";

export interface PretrainedOptions extends RewriteOptions {
  /** The `--out` of `dabira-finetune`: a folder that holds `to-fa`, `to-tg` or `formal`. */
  models: string;
  /** Default: 1. */
  threads?: number;
}

/**
 * Fine-tuned models as an engine, in Node. It needs `@huggingface/transformers`, and never uses the network.
 *
 * @example
 * const engine = createPretrainedEngine({ models: "runs/byt5" });
 * await createTransliterator({ engine }).transliterate("Салом");
 */
export function createPretrainedEngine(options: PretrainedOptions): Engine {
  checkOptions(options, {
    models: is.required(is.name("a folder's path")),
    ...REWRITE_OPTIONS,
    threads: is.whole(1),
  });
  const { models, task, threads = 1 } = options;
  const loader = createLoader((to: Target) => loadWriter(models, to, threads));
  return {
    name: "pretrained",
    async convert(segments, request) {
      if (segments.length === 0) return [];
      const to = task === "formalize" ? "formal" : request.to;
      return loader.use(to, (writer) => rewrite(writer, segments, request, options), request.signal);
    },
    dispose: loader.dispose,
  };
}
