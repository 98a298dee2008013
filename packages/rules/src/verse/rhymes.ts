// The cheapest sign of verse: classical half-lines are of one length, and rhyme with the next or the one after.
import { halvesOf } from "@dabira/core/internal";

/** The most that one of two half-lines is longer than the other, in Tajik letters. */
const UNEVEN = { rhyming: 1.4, couplet: 1.15 };
/** Only a long metre shows itself in a lone couplet with no rhyme. */
const SHORTEST_COUPLET = 30;

interface Ending {
  row: number;
  length: number;
  rhyme: number;
}

const isCyrillic = (unit: number): boolean => unit >= 0x400 && unit <= 0x4ff;
const LONG_VOWELS = ["о", "ӯ"].map((vowel) => vowel.charCodeAt(0));

function endingsOf(rows: readonly string[]): Ending[] {
  const endings: Ending[] = [];
  for (let row = 0; row < rows.length; row++) {
    const text = rows[row]!;
    for (const { start, end } of halvesOf(text)) {
      let last = end - 1;
      while (last > start && !isCyrillic(text.charCodeAt(last))) last--;
      const letter = text.charCodeAt(last);
      const rhyme = LONG_VOWELS.includes(letter) ? letter : (text.charCodeAt(last - 1) << 12) | letter;
      if (last > start) endings.push({ row, length: last - start + 1, rhyme });
    }
  }
  return endings;
}

const isEven = (one: Ending, other: Ending, most: number): boolean =>
  one.length <= most * other.length && other.length <= most * one.length;

/** The indexes of the rows that sound like verse, among a stanza's rows in Tajik. */
export function findRhyming(rows: readonly string[]): number[] {
  const endings = endingsOf(rows);
  if (endings.length < 2) return [];
  const [first, second] = endings;
  if (endings.length === 2 && first!.length >= SHORTEST_COUPLET && isEven(first!, second!, UNEVEN.couplet))
    return rows.map((_, at) => at);
  const rhyming: number[] = [];
  const pair = (one: Ending, other: Ending | undefined): boolean =>
    one.rhyme === other?.rhyme && isEven(one, other, UNEVEN.rhyming);
  for (let at = 0; at < endings.length; at++) {
    const one = endings[at]!;
    const rhymes = pair(one, endings[at + 1]) || pair(one, endings[at + 2]);
    if (rhymes || (at > 0 && pair(one, endings[at - 1])) || (at > 1 && pair(one, endings[at - 2])))
      rhyming.push(at);
  }
  // A long stanza has a rhyme here and there by chance. Verse has three in five half-lines.
  const isDense = (nth: number): boolean => (rhyming[nth + 2] ?? Infinity) - rhyming[nth]! <= 4;
  return rhyming
    .filter((_, nth) => endings.length <= 6 || isDense(nth) || isDense(nth - 1) || isDense(nth - 2))
    .map((at) => endings[at]!.row);
}
