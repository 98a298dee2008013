import { type Language, otherLanguage } from "@dabira/core/internal";
import type { Calibration } from "@dabira/rules/internal";
import type { Runtime } from "../runtime.ts";
import { createFeaturizer, FEATURE_COUNT, type Featurizer } from "../tagging/features.ts";
import { type Manifest, MODEL_FILES, MODEL_FORMAT } from "../tagging/manifest.ts";
import { createWordScorer } from "../tagging/word-costs.ts";
import { parseWordList } from "../tagging/word-list.ts";
import { type Model, readModel } from "./files.ts";
import type { ModelFolder } from "./locations.ts";
import { openNetwork } from "./network.ts";

/** The outputs that a symbol can have, and the column of the scores for each. */
export interface Labels {
  outputs: string[];
  columns: number[];
}

/** A loaded model, as the decoder needs it. */
export interface Tagger {
  to: Language;
  labels: ReadonlyMap<string, Labels>;
  /** A row of scores for each symbol. The last column is the flag: a capital, or a half-space before. */
  score(symbols: string, marks: readonly number[]): Promise<Float32Array>;
  wordCost(word: string): number;
  calibration: Calibration;
  release(): Promise<void>;
}

/** Opens the model folder of one direction. */
export async function readDirection(folder: ModelFolder | undefined, to: Language): Promise<Model<Manifest>> {
  const model = await readModel<Manifest>(folder, `to-${to}`, {
    format: MODEL_FORMAT,
    fields: ["labels", "vectors", "wordCosts", "calibration"],
  });
  if (model.manifest.to !== to) throw model.corrupt("manifest.json", `it is not a model to "${to}"`);
  return model;
}

export async function loadTagger(runtime: Runtime, model: Model<Manifest>): Promise<Tagger> {
  const { manifest } = model;
  const { to } = manifest;
  const opening = openNetwork(runtime, model, MODEL_FILES.network);
  const [{ Tensor, run, release }, vocabulary, words] = await Promise.all([
    opening,
    model.readText(MODEL_FILES.vocabulary),
    model.readText(MODEL_FILES.words),
  ]).catch((error: unknown) => {
    opening.then((network) => network.release()).catch(() => {});
    throw error;
  });
  // The word files are parsed at their first use, which a text of known words never comes to.
  let featurize: Featurizer | undefined;
  let wordCost: Tagger["wordCost"] | undefined;
  return {
    to,
    labels: new Map(
      Object.entries(manifest.labels).map(([symbol, columns]) => [
        symbol,
        { outputs: Object.keys(columns), columns: Object.values(columns) },
      ]),
    ),
    // One text a run: int8 takes its scale from the whole input, so a batch would let texts change each other.
    async score(symbols, marks) {
      featurize ??= createFeaturizer(otherLanguage(to), { text: vocabulary, vectors: manifest.vectors });
      const features = new Tensor("int32", featurize(symbols, marks), [symbols.length, 1, FEATURE_COUNT]);
      const { scores } = await run({ features });
      return scores!.data as Float32Array;
    },
    wordCost(word) {
      wordCost ??= createWordScorer(parseWordList(words), to, manifest.wordCosts);
      return wordCost(word);
    },
    calibration: manifest.calibration,
    release,
  };
}
