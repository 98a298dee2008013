import { ZWNJ } from "@dabira/core/internal";
import type { Gap } from "./tokens.ts";

/**
 * Some typists join a light verb on with a half-space, and only the sentence tells ҳосил шуд from ҳосилшуда.
 * So such a half-space is read as a gap between two words.
 */
export const JOINT =
  /\u200c(?<!(?<!\p{L})ن?می.)(?=ن?(?:(?:بود|شد|کرد)(?:ه|ند)?|(?:باش|شو|کن|خواه)ن?د)(?!\p{M}*\p{L}))/u;

export const JOINT_GAP: Gap = { asBefore: undefined, asAfter: undefined, open: ZWNJ, kind: 1024 };
