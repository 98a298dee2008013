// For dabira's other packages. These names can change in any release.
export { WIDTH } from "./beam.ts";
export { Context } from "./context.ts";
export { Decisions } from "./decisions.ts";
export { BASE } from "./digits.ts";
export { createLiteEngine } from "./engine.ts";
export { extendHash, extendTail, hashOf } from "./hash.ts";
export { JOINT, JOINT_GAP } from "./joints.ts";
export { LetterFeatures } from "./letter-features.ts";
export {
  formatLiteModel,
  type Learned,
  type LiteModel,
  parseLiteModel,
  type Repertoire,
  type Tables,
} from "./model.ts";
export { HABITS, oddsOfHabit, shapeOf } from "./roles.ts";
export { COLUMNS as LITE_COLUMNS, Scorer } from "./scorer.ts";
export { Sifter } from "./sifter.ts";
export { CHECK_BITS } from "./sparse-scorer.ts";
export { Speller } from "./speller.ts";
export { NO_MARKS, STARTS } from "./symbols.ts";
export { LARGEST_WEIGHT, pack, packSparse } from "./tables.ts";
export { EDGE, endingsOf, endsInYeh, type Gap, splitEnding, toGap } from "./tokens.ts";
export { oddsInContext } from "./typed/context.ts";
export { formatLetterModel, parseLetterModel } from "./typed/model.ts";
export { Restorer } from "./typed/restorer.ts";
export { placesIn, spellingOdds, suspicionOf } from "./typed/spelling.ts";
export { createWordReader } from "./typed/words.ts";
export { Field, Word, WordStore } from "./word-store.ts";
export { addressOf, bucketsFor, formatWordbook, keyOf } from "./wordbook.ts";
