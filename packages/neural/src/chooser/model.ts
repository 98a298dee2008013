import { Wordbook } from "@dabira/rules/internal";
import type { Model } from "../model/files.ts";
import { openNetwork } from "../model/network.ts";
import type { Tagger } from "../model/tagger.ts";
import type { Runtime } from "../runtime.ts";
import { CHOOSER_FILES, type ChooserManifest } from "../tagging/manifest.ts";
import { TOKEN_FEATURES } from "./features.ts";
import { createGuesser } from "./guess.ts";
import { GAP_OUTPUTS } from "./tokens.ts";
import { WordReader } from "./word-reader.ts";

/** The network's scores for a token. From `query` on they are matched with the rows of the word's readings. */
export const Column = {
  ezafe: 0,
  capital: 1,
  comma: 2,
  gaps: 3,
  query: 3 + GAP_OUTPUTS.length,
} as const;

/** A loaded word-level model. */
export interface Chooser extends ChooserManifest {
  reader: WordReader;
  /** A row for each kind of reading: what to multiply the query by, then a score for the ezafe, then a constant. */
  table: Int8Array;
  /** A row of scores for each token. */
  score(features: Int32Array): Promise<Float32Array>;
  release(): Promise<void>;
}

export async function loadChooser(
  runtime: Runtime,
  model: Model,
  settings: ChooserManifest,
  tagger: Tagger,
): Promise<Chooser> {
  const [wordbook, table] = await Promise.all([
    model.readText(CHOOSER_FILES.wordbook),
    model.read(CHOOSER_FILES.table),
  ]);
  const { Tensor, run, release } = await openNetwork(runtime, model, CHOOSER_FILES.network);
  return {
    ...settings,
    reader: new WordReader(tagger.to, new Wordbook(wordbook), createGuesser(tagger)),
    table: new Int8Array(table.buffer, table.byteOffset, table.length),
    // One sentence a run: int8 takes its scale from the whole input, so a batch would let texts change each other.
    async score(rows) {
      const features = new Tensor("int32", rows, [rows.length / TOKEN_FEATURES, 1, TOKEN_FEATURES]);
      return (await run({ features })).scores!.data as Float32Array;
    },
    release,
  };
}
