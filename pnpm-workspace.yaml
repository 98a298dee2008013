packages:
  - packages/*
  - examples/*

# The install script of onnxruntime-node downloads CUDA files; the others work without theirs.
ignoredBuiltDependencies:
  - esbuild
  - onnxruntime-node
  - protobufjs

# Two versions of native ONNX Runtime cannot load in one process, so transformers.js takes ours.
overrides:
  "@huggingface/transformers>onnxruntime-node": ~1.31.1
  "@huggingface/transformers>onnxruntime-web": ~1.31.1
