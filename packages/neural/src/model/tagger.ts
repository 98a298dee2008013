import { DabiraError, type Language, messageOf, otherLanguage } from "@dabira/core";
import {
  type Calibration,
  createFeaturizer,
  createWordScorer,
  FEATURE_COUNT,
  MODEL_FILES,
  parseWordList,
} from "@dabira/rules";
import type { Runtime } from "../runtime.ts";
import { corrupt, readModelFiles } from "./files.ts";
import { locate, type ModelFolder, nameOf } from "./locations.ts";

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

/** The WebAssembly build shares one stack among its sessions, so runs take turns. */
let lastRun: Promise<unknown> = Promise.resolve();

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const run = lastRun.then(work);
  lastRun = run.catch(() => {});
  return run;
}

export async function loadTagger(
  runtime: Runtime,
  folder: ModelFolder | undefined,
  to: Language,
): Promise<Tagger> {
  const [{ InferenceSession, Tensor, sessionOptions }, { manifest, network, vocabulary, words }] =
    await Promise.all([runtime(), readModelFiles(folder, to)]);
  const session = await inTurn(() => InferenceSession.create(network, sessionOptions)).catch(
    (cause: unknown) => {
      if (messageOf(cause).includes("no available backend")) {
        throw new DabiraError("RUNTIME_MISSING", `Cannot start ONNX Runtime: ${messageOf(cause)}`, { cause });
      }
      throw corrupt(nameOf(locate(folder, to, MODEL_FILES.network)), "ONNX Runtime cannot load it", cause);
    },
  );
  const featurize = createFeaturizer(otherLanguage(to), { text: vocabulary, vectors: manifest.vectors });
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
      const features = new Tensor("int32", featurize(symbols, marks), [symbols.length, 1, FEATURE_COUNT]);
      const { scores } = await inTurn(() => session.run({ features }));
      return scores!.data as Float32Array;
    },
    wordCost: createWordScorer(parseWordList(words), to, manifest.wordCosts),
    calibration: manifest.calibration,
    release: () => inTurn(() => session.release()),
  };
}
