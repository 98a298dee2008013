export { liteEngine } from "./both-ways.ts";
export { createLiteEngine } from "./engine.ts";
