export type { LetterAlignment, Step } from "./alignment/align-letters.ts";
export { agreement, alignLetters } from "./alignment/align-letters.ts";
export { tableEngine } from "./table-engine.ts";
