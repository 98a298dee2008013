packages:
  - packages/*

# The install script of onnxruntime-node downloads CUDA files; the others work without theirs.
ignoredBuiltDependencies:
  - esbuild
  - onnxruntime-node
  - protobufjs
