import { blameHost, DabiraError, messageOf } from "@dabira/core/internal";
import type { InferenceSession, TensorConstructor } from "onnxruntime-common";
import type { Runtime } from "../runtime.ts";
import type { Model } from "./files.ts";

/** A loaded ONNX graph. */
export interface Network {
  Tensor: TensorConstructor;
  run(feeds: InferenceSession.FeedsType): Promise<InferenceSession.ReturnType>;
  release(): Promise<void>;
}

/** The WebAssembly build shares one stack among its sessions, so runs take turns. */
let lastRun: Promise<unknown> = Promise.resolve();

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const run = lastRun.then(work);
  lastRun = run.catch(() => {});
  return run;
}

/** GPUs lack the int8 operators. An int8 graph comes with a float one, which takes its weights from that file. */
const floatGraphOf = (file: string): string => file.replace(/\.onnx$/, ".float.onnx");

export async function openNetwork(runtime: Runtime, model: Model, file: string): Promise<Network> {
  const [{ InferenceSession, Tensor, sessionOptions, gpu }, bytes] = await Promise.all([
    runtime(),
    model.read(file),
  ]);
  const isFloat = gpu && floatGraphOf(file) in model.manifest.files;
  const graph = isFloat ? await model.read(floatGraphOf(file)) : bytes;
  const options = isFloat
    ? { ...sessionOptions, externalData: [{ path: file, data: bytes }] }
    : sessionOptions;
  const session = await inTurn(() => InferenceSession.create(graph, options)).catch((cause: unknown) => {
    blameHost(cause);
    const reason = messageOf(cause).trim();
    if (gpu) {
      const advice = /fallback to CPU/i.test(reason)
        ? "Some of its operators would run on the CPU. For a tagger, add a float graph with: python -m dabira_training.float_graph FOLDER"
        : gpu.advice;
      throw new DabiraError("RUNTIME_MISSING", `Cannot run the model on ${gpu.name} (${reason}). ${advice}`, {
        cause,
      });
    }
    if (reason.includes("no available backend")) {
      throw new DabiraError("RUNTIME_MISSING", `Cannot start ONNX Runtime: ${reason}`, { cause });
    }
    throw model.corrupt(file, "ONNX Runtime cannot load it", cause);
  });
  return {
    Tensor,
    run: (feeds) => inTurn(() => session.run(feeds)),
    release: () => inTurn(() => session.release()),
  };
}
