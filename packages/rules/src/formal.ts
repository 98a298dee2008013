export { createEngineEditor, type Edited, type Editor, type EditRequest } from "./formal/editor.ts";
export { type Choice, editLine, type LineEdit } from "./formal/edits.ts";
export { isFarsi } from "./formal/farsi.ts";
export {
  createEncoder,
  describeToken,
  type Encoder,
  FEATURES,
  FORMAL_MODEL,
  type Inventory,
  runsOf,
} from "./formal/features.ts";
export {
  type FormalLexicon,
  formatLexicon,
  LEANINGS,
  type LexiconEntry,
  parseLexicon,
} from "./formal/lexicon.ts";
export type { EditKind, Parse } from "./formal/parse.ts";
export { createReader, type FormalReading, KEEP, type Reader, type Readings } from "./formal/readings.ts";
export { type Register, registerOf } from "./formal/register.ts";
export { isMotion } from "./formal/restyle.ts";
export { addTo, attach, keyOf } from "./formal/spelling.ts";
export { canFollow, SUFFIXES, type Suffix, suffixAfter } from "./formal/suffixes.ts";
export { type Token, tokenize } from "./formal/tokens.ts";
export { endsInVowel, spokenHeads, type VerbForm, writeVerb } from "./formal/verb-forms.ts";
export { isFiniteVerb } from "./formal/verbs.ts";
export { SPOKEN_WORDS } from "./formal/vocabulary.ts";
