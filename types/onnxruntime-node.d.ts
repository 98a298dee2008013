// The package is optional, and an install from git must build without it. This is the part of it that we use.
declare module "onnxruntime-node" {
  export * from "onnxruntime-common";
}
