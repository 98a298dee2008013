import {
  applyEdits,
  type Conversion,
  checkOption,
  DabiraError,
  type Engine,
  is,
  type Language,
  otherLanguage,
} from "@dabira/core/internal";
import { createLoader } from "../model/loader.ts";
import type { ModelFolder } from "../model/locations.ts";
import type { Runtime, RuntimeOptions } from "../runtime.ts";
import { loadSeq2seq, type Seq2seq } from "./model.ts";
import { search } from "./search.ts";
import { phrasesOf, Vocabulary, withMarkers, withoutMarkers } from "./text.ts";

export interface Seq2seqOptions extends RuntimeOptions {
  runtime: Runtime;
  /** A folder with `to-fa/` or `to-tg/`, as `dabira bench` trains them. */
  models: ModelFolder;
  /** The width of the search, up to 64. Default: 1, which is greedy. */
  beam?: number;
}

const MAX_BEAM = 64;
/** Source tokens in a batch, for all its hypotheses. This bounds the cache. */
const BATCH_TOKENS = 2048;

/** The answer to each different phrase. */
async function translate(
  model: Seq2seq,
  phrases: ReadonlySet<string>,
  beam: number,
  signal?: AbortSignal,
): Promise<Map<string, string>> {
  const { markers } = model.manifest;
  const [source, target] = [new Vocabulary(model.manifest.source), new Vocabulary(model.manifest.target)];
  const byLength: { phrase: string; tokens: number[] }[][] = [];
  for (const phrase of phrases) {
    const tokens = source.encode(markers ? withMarkers(phrase) : phrase);
    byLength[tokens.length] ??= [];
    byLength[tokens.length]!.push({ phrase, tokens });
  }
  const answers = new Map<string, string>();
  for (const [length, alike] of byLength.entries()) {
    while (alike?.length) {
      const batch = alike.splice(-Math.ceil(BATCH_TOKENS / (length * beam)));
      const sources = batch.map(({ tokens }) => tokens);
      for (const [at, tokens] of (await search(model, sources, beam, signal)).entries()) {
        answers.set(batch[at]!.phrase, withoutMarkers(target.decode(tokens)).replace(/ +/g, " ").trim());
      }
    }
  }
  return answers;
}

/**
 * A trained encoder-decoder as an engine. It gives no alignment or confidence.
 *
 * @example
 * const engine = createSeq2seqEngine({ runtime: wasmRuntime, models: "runs/work/lstm.to-fa.seed-42", beam: 5 });
 * await createTransliterator({ engine }).transliterate("Салом!");
 */
export function createSeq2seqEngine({ runtime, wasm, models, beam = 1 }: Seq2seqOptions): Engine {
  checkOption(beam, "beam", is.whole(1, MAX_BEAM));
  if (models === undefined) {
    throw new DabiraError("INVALID_OPTION", `No encoder-decoder is shipped, so "models" must name a folder.`);
  }
  const { use, dispose } = createLoader((to: Language) => loadSeq2seq(() => runtime({ wasm }), models, to));
  return {
    name: "seq2seq",
    async convert(segments, { to, signal }) {
      async function work(model: Seq2seq): Promise<Conversion[]> {
        const phrases = segments.map((segment) =>
          phrasesOf(segment, otherLanguage(to), model.manifest.maxLength),
        );
        const answers = await translate(model, new Set(phrases.flat().map(({ text }) => text)), beam, signal);
        return segments.map((segment, at) => {
          const edits = phrases[at]!.map((phrase) => ({ ...phrase, text: answers.get(phrase.text)! }));
          return { text: applyEdits(segment, edits) };
        });
      }
      return segments.length === 0 ? [] : use(to, work, signal);
    },
    dispose,
  };
}
