import { lineFinder, type Part, placeIn } from "./part.ts";
import type { Passage } from "./passage.ts";

/** Tells where a reader finds an offset of a passage. It is quickest when those are asked in rising order. */
export function placer(parts: readonly Part[]): (passage: Passage) => (index: number) => string {
  const homes = new Map<Passage, { part: Part; lineOf?(offset: number): number }>();
  return (passage) => {
    let [at, start] = [0, 0];
    return (index) => {
      // Most conversions never ask.
      for (const part of homes.size === 0 ? parts : []) {
        const home = { part };
        for (const own of part.passages) homes.set(own, home);
      }
      const home = homes.get(passage)!;
      if (passage.place) return placeIn(home.part, passage.place);
      home.lineOf ??= lineFinder(home.part.source);
      if (index < start) [at, start] = [0, 0];
      while (start + passage.pieces[at]!.text.length <= index) start += passage.pieces[at++]!.text.length;
      return placeIn(home.part, `line ${home.lineOf(passage.pieces[at]!.start + index - start)}`);
    };
  };
}
