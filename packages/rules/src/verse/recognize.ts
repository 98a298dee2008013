// Whether a stanza is worth a search. The tests come in order of their cost: its words, its rhymes, and whether
// any of it scans as the engine read it.
import { dictionOf } from "./diction.ts";
import { findRhyming } from "./rhymes.ts";
import { halvesIn, type Row } from "./rows.ts";

/** The support that a run needs: in any stanza, in a short one before its words count, and if the caller says "verse". */
export const DOUBT = { unsaid: 10, poetic: 4.5, said: 0 };
/** A row whose diction has lower odds than this is plainly prose. */
const PROSAIC = -2;
/** A stanza with these odds is searched even if the engine's readings do not rhyme. */
const POETIC = 4;
/** A stanza of so few rows cannot show itself by its rhymes and metre alone. */
const SHORT = 2;
const SAMPLED = 4;
const PROSE_MARK = /\.\s*$|\p{N}/u;

/** The log odds of verse, by the words of a stanza's first lines. */
export function oddsOf(rows: readonly Row[]): number {
  const texts = rows.slice(0, SAMPLED).map(({ line }) => line.segment.text);
  if (rows.length <= SHORT && texts.some((text) => PROSE_MARK.test(text))) return -Infinity;
  return texts.reduce((sum, text) => sum + dictionOf(text), 0);
}

function mayBeVerse(rows: readonly Row[]): boolean {
  const rhyming = findRhyming(rows.map(({ answer }) => answer.text));
  // In a short poem, the only half-line that scans as it was read may be one with no rhyme.
  const tested = rhyming.length > 0 && rows.length <= 4 ? rows : rhyming.map((at) => rows[at]!);
  return tested.some(
    (row) => dictionOf(row.line.segment.text) > PROSAIC && halvesIn(row).some(({ fits }) => fits.size > 0),
  );
}

/** The support that verse needs in a stanza, or nothing if it is prose. A short one needs `leastOdds`. */
export function doubtOf(rows: readonly Row[], leastOdds: number): number | undefined {
  const odds = oddsOf(rows);
  if (rows.length <= SHORT && odds >= leastOdds) return Math.max(DOUBT.said, DOUBT.poetic - odds);
  return odds >= POETIC || mayBeVerse(rows) ? DOUBT.unsaid : undefined;
}
