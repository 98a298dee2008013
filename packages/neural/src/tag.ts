import { type Conversion, otherLanguage } from "@dabira/core";
import { toSymbols, windowsOf } from "@dabira/rules";
import { Decoder } from "./decoder/decode.ts";
import type { Tagger } from "./model/tagger.ts";

/** WebAssembly never waits for anything, so long work must step aside for timers, input and signals. */
const TURN_MS = 100;

/** Converts each segment on its own, a window at a time. */
export async function tag(
  tagger: Tagger,
  segments: readonly string[],
  explain: boolean,
): Promise<Conversion[]> {
  const conversions: Conversion[] = [];
  let turnEnd = Date.now() + TURN_MS;
  for (const segment of segments) {
    const symbols = toSymbols(segment, otherLanguage(tagger.to));
    const decoder = new Decoder(tagger, segment, symbols, explain);
    for (const window of windowsOf(symbols.text)) {
      const { start, end } = window.context;
      decoder.add(
        window,
        await tagger.score(symbols.text.slice(start, end), symbols.marks.slice(start, end)),
      );
      if (Date.now() > turnEnd) {
        await new Promise((resolve) => setTimeout(resolve));
        turnEnd = Date.now() + TURN_MS;
      }
    }
    conversions.push(decoder.finish());
  }
  return conversions;
}
