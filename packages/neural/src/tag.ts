import { type Conversion, type EngineRequest, otherLanguage, pause } from "@dabira/core/internal";
import { toSymbols } from "@dabira/rules/internal";
import { Decoder } from "./decoder/decode.ts";
import type { Tagger } from "./model/tagger.ts";
import { windowsOf } from "./tagging/windows.ts";

/** Converts a segment, a window at a time. */
export async function tag(
  tagger: Tagger,
  segment: string,
  { explain = false, signal }: EngineRequest,
): Promise<Conversion> {
  const symbols = toSymbols(segment, otherLanguage(tagger.to));
  const decoder = new Decoder(tagger, segment, symbols, explain);
  for (const window of windowsOf(symbols.text)) {
    const { start, end } = window.context;
    decoder.add(window, await tagger.score(symbols.text.slice(start, end), symbols.marks.slice(start, end)));
    await pause(signal);
  }
  return decoder.finish();
}
