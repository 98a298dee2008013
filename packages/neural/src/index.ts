export { createNeuralEngine, type NeuralOptions } from "./engine.ts";
export type { ModelFolder } from "./model/locations.ts";
export type { Runtime, RuntimeOptions } from "./runtime.ts";
