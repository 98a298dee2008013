import { type Conversion, type EngineRequest, otherLanguage, pause } from "@dabira/core/internal";
import { toSymbols } from "@dabira/rules/internal";
import { Decoder } from "./decoder/decode.ts";
import type { Tagger } from "./model/tagger.ts";
import { windowsOf } from "./tagging/windows.ts";

/** Converts each segment on its own, a window at a time. */
export async function tag(
  tagger: Tagger,
  segments: readonly string[],
  { explain = false, signal }: EngineRequest,
): Promise<Conversion[]> {
  const conversions: Conversion[] = [];
  for (const segment of segments) {
    const symbols = toSymbols(segment, otherLanguage(tagger.to));
    const decoder = new Decoder(tagger, segment, symbols, explain);
    for (const window of windowsOf(symbols.text)) {
      const { start, end } = window.context;
      decoder.add(
        window,
        await tagger.score(symbols.text.slice(start, end), symbols.marks.slice(start, end)),
      );
      await pause(signal);
    }
    conversions.push(decoder.finish());
  }
  return conversions;
}
