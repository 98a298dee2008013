export type { FormalEdit } from "./explain-edits.ts";
export {
  createFormalizer,
  type FormalAnalysis,
  type Formalize,
  type FormalizeOptions,
  type Formalizer,
  type FormalizerOptions,
} from "./formalizer.ts";
export type { EditKind } from "./rules/parse.ts";
