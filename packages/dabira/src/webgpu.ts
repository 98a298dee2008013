export { webgpuRuntime } from "@dabira/neural/webgpu";
