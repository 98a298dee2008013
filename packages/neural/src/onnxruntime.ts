// "#onnxruntime", when the source is run: the WebAssembly build, from the package that we develop with. The built
// package has a copy of those two files in its place (scripts/build/onnxruntime.ts), since the rest is 130 MB.

export const WASM_FILE = "onnxruntime-web/ort-wasm-simd-threaded.wasm";

export const importScript = (): Promise<typeof import("onnxruntime-common")> =>
  import("onnxruntime-web/wasm");
