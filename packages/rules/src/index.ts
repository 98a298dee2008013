export type { LetterAlignment, Step } from "./alignment/align-letters.ts";
export {
  agreement,
  alignedWords,
  alignLetters,
  lettersOf,
  MAX_ALIGNED_LETTERS,
} from "./alignment/align-letters.ts";
export { COSTLY } from "./alignment/costs.ts";
export { tableEngine } from "./table-engine.ts";
