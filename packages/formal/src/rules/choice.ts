import type { FormalReading } from "./readings.ts";
import type { Token } from "./tokens.ts";

/** A token, and its readings with their chances in context, the likeliest first. A mark has none. */
export interface Choice {
  token: Token;
  readings: readonly { reading: FormalReading; confidence: number }[];
}
