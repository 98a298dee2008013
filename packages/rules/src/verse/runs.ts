import type { Fit } from "./fit.ts";
import { type Metre, rarityOf } from "./metres.ts";

export type Fits = ReadonlyMap<Metre, Fit>;

/** How much each syllable of a half-line that scans speaks for verse. */
const PER_SYLLABLE = 0.55;
/** The most that one half-line speaks against it, since poems have misprints and words that no engine knows. */
const MISFIT = 1.5;

/** How much a half-line speaks for this metre, against prose. */
export function supportOf(fits: Fits, metre: Metre): number {
  const cost = fits.get(metre)?.cost ?? Infinity;
  return Math.max(-MISFIT, PER_SYLLABLE * metre.pattern.length - 0.7 * cost);
}

interface Path {
  score: number;
  metre: Metre | undefined;
  before: Path | undefined;
}

/** The metre of each half-line, if it is in a run whose support outweighs `doubt` and the metre's rarity. */
export function findRuns(halves: readonly Fits[], doubt: number): (Metre | undefined)[] {
  const metres = [...new Set(halves.flatMap((fits) => [...fits.keys()]))];
  let best: Path = { score: 0, metre: undefined, before: undefined };
  let paths: Path[] = [];
  for (const fits of halves) {
    const last = best;
    paths = metres.map((metre, at) => {
      // Poems side by side seldom change their metre, however sure it is that they are verse.
      const begun = last.score - (last.before ? Math.max(doubt, 6) : doubt) - rarityOf(metre) / 2;
      const going = paths[at];
      const [score, before] = going && going.score >= begun ? [going.score, going] : [begun, last];
      return { score: score + supportOf(fits, metre), metre, before };
    });
    best = { score: last.score, metre: undefined, before: last };
    for (const path of paths) if (path.score > best.score) best = path;
  }
  const found: (Metre | undefined)[] = [];
  for (let path = best; path.before; path = path.before) found.push(path.metre);
  return found.reverse();
}
