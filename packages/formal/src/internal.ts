// For dabira's other packages. These names can change in any release.

export { createFormalStep } from "./formal-step.ts";
export * from "./index.ts";
export { loadChooser } from "./model/chooser.ts";
export { withContext } from "./rules/context.ts";
export { createEngineEditor, type Edited, type Editor, type EditRequest } from "./rules/editor.ts";
export { editLine, type LineEdit } from "./rules/edits.ts";
export {
  createEncoder,
  describeToken,
  type Encoder,
  FEATURES,
  FORMAL_MODEL,
  type Inventory,
  runsOf,
} from "./rules/features.ts";
export {
  type FormalLexicon,
  formatLexicon,
  LEANINGS,
  type LexiconEntry,
  parseLexicon,
} from "./rules/lexicon.ts";
export { joinLooseParts } from "./rules/loose-parts.ts";
export type { Parse } from "./rules/parse.ts";
export { createReader, type FormalReading, KEEP, type Reader, type Readings } from "./rules/readings.ts";
export { type Register, registerOf } from "./rules/register.ts";
export { addTo, attach, keyOf } from "./rules/spelling.ts";
export { canFollow, SUFFIXES, type Suffix, suffixAfter } from "./rules/suffixes.ts";
export { type Token, tokenize } from "./rules/tokens.ts";
export { endsInVowel, spokenHeads, type VerbForm, writeVerb } from "./rules/verb-forms.ts";
export { isFiniteVerb } from "./rules/verbs.ts";
export { SPOKEN_WORDS } from "./rules/vocabulary.ts";
export { isA } from "./rules/word-classes.ts";
