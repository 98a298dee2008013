import type { Range } from "@dabira/core/internal";

/** A stretch of symbols to label, and the wider stretch that the tagger reads for it. */
export interface Window extends Range {
  context: Range;
}

const LONGEST = 400;
/** A stop this early is more likely an abbreviation's than a sentence's. */
const SHORTEST = 32;
const OVERLAP = 40;
/** A stop or question mark, any closing quote, and a space. */
const SENTENCE_END = /[.?][)"]{0,2}[·_]/;

/** Cuts symbols at sentence ends or, failing those, at spaces with an overlap. The windows cover every symbol once. */
export function* windowsOf(symbols: string): Generator<Window> {
  let lead = 0;
  for (let start = 0; start < symbols.length; ) {
    const ahead = symbols.slice(start, start + LONGEST);
    const stop = SENTENCE_END.exec(ahead.slice(SHORTEST));
    let length = stop ? SHORTEST + stop.index + stop[0].length : ahead.length;
    const isForced = !stop && start + length < symbols.length;
    if (isForced) length = Math.max(ahead.lastIndexOf(" "), ahead.lastIndexOf("·")) + 1 || LONGEST;
    const end = start + length;
    const trail = isForced ? OVERLAP : 0;
    yield {
      start,
      end,
      context: { start: Math.max(0, start - lead), end: Math.min(symbols.length, end + trail) },
    };
    start = end;
    lead = trail;
  }
}
