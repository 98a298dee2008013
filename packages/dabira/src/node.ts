export { nodeRuntime } from "@dabira/neural/node";
