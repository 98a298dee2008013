import type { Language } from "@dabira/core";
import type { Tensor } from "onnxruntime-common";
import { type ManifestBase, readModel } from "../model/files.ts";
import type { ModelFolder } from "../model/locations.ts";
import { openNetwork } from "../model/network.ts";
import type { Runtime } from "../runtime.ts";
import { START } from "./text.ts";

export const SEQ2SEQ_FORMAT = 1;

export interface Seq2seqManifest extends ManifestBase {
  to: Language;
  /** The characters of each side, in the order of their tokens. */
  source: string;
  target: string;
  markers: boolean;
  /** The longest phrase that it was trained on, in characters. */
  maxLength: number;
}

/** A batch on its way through the decoder. */
export interface Decoding {
  /** The log-probabilities of each row's next token. */
  scores: Float32Array;
  /** The step after: its row `i` goes on from row `parents[i]` of this one, with `tokens[i]`. */
  next(parents: readonly number[], tokens: readonly number[]): Promise<Decoding>;
}

export interface Seq2seq {
  manifest: Seq2seqManifest;
  /** The first step for sources of one length. With no padding, no source can change another's answer. */
  start(sources: readonly number[][]): Promise<Decoding>;
  release(): Promise<void>;
}

type Tensors = Record<string, Tensor>;

const isSame = (a: readonly number[], b: readonly number[]): boolean =>
  a.length === b.length && a.every((value, at) => value === b[at]);

const named = (tensors: Tensors, prefix: string): [string, Tensor][] =>
  Object.entries(tensors).filter(([name]) => name.startsWith(prefix));

export async function loadSeq2seq(runtime: Runtime, folder: ModelFolder, to: Language): Promise<Seq2seq> {
  const model = await readModel<Seq2seqManifest>(folder, `to-${to}`, {
    format: SEQ2SEQ_FORMAT,
    fields: ["to", "source", "target", "markers", "maxLength"],
  });
  const { manifest } = model;
  if (manifest.to !== to) throw model.corrupt("manifest.json", `it is not a model to "${to}"`);
  if (!(manifest.maxLength >= 1)) throw model.corrupt("manifest.json", `its "maxLength" is not above 0`);
  const encoder = await openNetwork(runtime, model, "encoder.onnx");
  const decoder = await openNetwork(runtime, model, "decoder.onnx").catch(async (error: unknown) => {
    await encoder.release();
    throw error;
  });
  const integers = (values: readonly number[], dims = [values.length]) =>
    new decoder.Tensor("int32", Int32Array.from(values), dims);

  function takeRows(tensors: [string, Tensor][], rows: readonly number[]): [string, Tensor][] {
    return tensors.map(([name, { data, dims, size }]) => {
      const width = size / dims[0]!;
      const taken = new Float32Array(rows.length * width);
      for (const [at, row] of rows.entries()) {
        taken.set((data as Float32Array).subarray(row * width, (row + 1) * width), at * width);
      }
      return [name, new decoder.Tensor("float32", taken, [rows.length, ...dims.slice(1)])];
    });
  }

  /** `memory` is what the encoder gave for each row's source. `state` is the key-value cache, or an RNN's. */
  async function step(
    position: number,
    tokens: readonly number[],
    sources: readonly number[],
    memory: [string, Tensor][],
    state: [string, Tensor][],
  ): Promise<Decoding> {
    const outputs = await decoder.run({
      token: integers(tokens),
      position: integers([position]),
      ...Object.fromEntries([...memory, ...state]),
    });
    const after = state.map(([name]): [string, Tensor] => [name, outputs[`next_${name}`]!]);
    return {
      scores: outputs.scores!.data as Float32Array,
      next(parents, nextTokens) {
        const nextSources = parents.map((parent) => sources[parent]!);
        return step(
          position + 1,
          nextTokens,
          nextSources,
          isSame(sources, nextSources) ? memory : takeRows(memory, parents),
          isSame([...sources.keys()], parents) ? after : takeRows(after, parents),
        );
      },
    };
  }

  return {
    manifest,
    async start(sources) {
      const source = integers(sources.flat(), [sources.length, sources[0]!.length]);
      const encoded = await encoder.run({ source });
      const tokens = sources.map(() => START);
      return step(0, tokens, [...sources.keys()], named(encoded, "memory"), named(encoded, "state"));
    },
    async release() {
      await Promise.all([encoder.release(), decoder.release()]);
    },
  };
}
