export { cudaRuntime, nodeRuntime } from "@dabira/neural/node";
