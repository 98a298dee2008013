export { createNeuralEditor } from "./formal/editor.ts";
