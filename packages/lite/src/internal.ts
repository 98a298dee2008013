// For dabira's other packages. These names can change in any release.
export { Context } from "./context.ts";
export { Decisions } from "./decisions.ts";
export { createLiteEngine } from "./engine.ts";
export { extendHash, extendTail, hashOf } from "./hash.ts";
export { LetterFeatures } from "./letter-features.ts";
export {
  formatLiteModel,
  LARGEST_WEIGHT,
  type LiteModel,
  parseLiteModel,
  type Repertoire,
  type Tables,
} from "./model.ts";
export { COLUMNS as LITE_COLUMNS, Scorer } from "./scorer.ts";
export { Sifter } from "./sifter.ts";
export { Speller } from "./speller.ts";
export { EDGE, endingsOf, endsInYeh, type Gap, splitEnding, toGap } from "./tokens.ts";
export { oddsInContext } from "./typed/context.ts";
export { formatLetterModel, parseLetterModel } from "./typed/model.ts";
export { Restorer } from "./typed/restorer.ts";
export { placesIn, spellingOdds, suspicionOf } from "./typed/spelling.ts";
export { createWordReader } from "./typed/words.ts";
export { Field, Word, WordStore } from "./word-store.ts";
