import type { InferenceSession, InferenceSessionFactory, TensorConstructor } from "onnxruntime-common";

/** Loads a build of ONNX Runtime. It is called at first use, so that importing costs nothing. */
export type Runtime = () => Promise<{
  InferenceSession: InferenceSessionFactory;
  Tensor: TensorConstructor;
  sessionOptions: InferenceSession.SessionOptions;
}>;
