import type { InferenceSession, InferenceSessionFactory, TensorConstructor } from "onnxruntime-common";

export interface RuntimeOptions {
  /** Where ONNX Runtime's `.wasm` file is, for the runtimes that have one. Default: where the bundler put it. */
  wasm?: string | URL;
}

/** Loads a build of ONNX Runtime. It is called at first use, so that importing costs nothing. */
export type Runtime = (options?: RuntimeOptions) => Promise<{
  InferenceSession: InferenceSessionFactory;
  Tensor: TensorConstructor;
  sessionOptions: InferenceSession.SessionOptions;
  /** On a GPU: the provider's name, and how to get it. */
  gpu?: { name: string; advice: string };
}>;

/** Makes a session fail to start, rather than quietly run some operators on the CPU. */
export const GPU_ONLY = { session: { disable_cpu_ep_fallback: "1" } };
