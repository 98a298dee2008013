// What the words around a word say of its letters.
import { mix } from "../hash.ts";
import type { Scorer } from "../scorer.ts";
import { oddsFrom } from "./spelling.ts";
import { Gap, type TypedWord } from "./words.ts";

/** A word whose spelling gives these log odds, either way, needs no context. */
const SURE = 6;
/** A last и is the ezafe or ӣ, and most words can take either, so their spelling counts for less. */
const ENDING_SHARE = 0.4;

const EDGE: TypedWord = {
  form: { typed: "", plain: "", hash: 0, endings: [0, 0, 0, 0, 0, 0], opening: 0, places: [], odds: [] },
  start: 0,
  isCapital: false,
  gap: Gap.stop,
};

const after = (words: readonly TypedWord[], at: number): TypedWord =>
  at + 1 < words.length && words[at]!.gap !== Gap.stop ? words[at + 1]! : EDGE;

/** The features that tell ҳар from хар. */
function addSense(table: Scorer, letter: number, before: TypedWord, word: TypedWord, next: TypedWord): void {
  table.add(0, letter, 2 * word.gap + Number(word.isCapital && before !== EDGE));
  table.add(1, letter, before.form.hash);
  table.add(2, letter, next.form.hash);
  table.add(3, letter, mix(before.form.endings[0]!, before.gap));
  table.add(4, letter, next.form.endings[1]);
  table.add(5, letter, next.form.opening);
}

/** The features that tell китоби from китобӣ. */
function addEnding(
  table: Scorer,
  before: TypedWord,
  word: TypedWord,
  next: TypedWord,
  last: TypedWord,
): void {
  const { form, gap } = word;
  const { endings } = form;
  const following = mix(next.form.hash, gap);
  const afterWord = mix(before.form.endings[0]!, before.gap);
  table.add(6, gap, 2 * Number(word.isCapital && before !== EDGE) + Number(next.isCapital));
  table.add(7, form.hash);
  table.add(8, form.hash, gap);
  for (let length = 1; length < endings.length; length++) table.add(9, endings[length]!, length);
  table.add(10, endings[2]!, gap);
  table.add(11, form.opening, gap);
  table.add(12, before.form.hash, before.gap);
  table.add(13, afterWord, gap);
  table.add(14, before.form.endings[1]!, endings[1]);
  table.add(15, before.form.hash, form.hash);
  table.add(16, afterWord, form.hash);
  table.add(17, following);
  if (gap !== Gap.space) return;
  table.add(18, following, form.hash);
  table.add(19, following, endings[1]);
  table.add(20, following, next.gap);
  table.add(21, following, last.form.hash);
  for (let length = 0; length < 4; length++) table.add(22, next.form.endings[length]!, length);
  table.add(23, next.form.endings[1]!, next.gap);
  table.add(24, next.form.opening);
  table.add(25, next.form.opening, next.form.endings[1]);
  table.add(26, next.form.endings[0]!, form.hash);
  table.add(27, last.form.hash, next.gap);
  table.add(28, mix(next.form.endings[0]!, next.gap), mix(last.form.endings[1]!, last.gap));
  table.add(29, afterWord, next.form.endings[0]);
}

/** The log odds that the word at `at` has the Tajik letter at one of its places. */
export function oddsInContext(table: Scorer, words: readonly TypedWord[], at: number, place: number): number {
  const word = words[at]!;
  const { plain, places, odds, hash } = word.form;
  const isEnding = plain.startsWith("и", places[place]);
  if (!isEnding && Math.abs(odds[place]!) >= SURE) return odds[place]!;
  const before = at > 0 && words[at - 1]!.gap !== Gap.stop ? words[at - 1]! : EDGE;
  const next = after(words, at);
  if (isEnding) addEnding(table, before, word, next, after(words, at + 1));
  else addSense(table, mix(hash, place), before, word, next);
  return oddsFrom(table, odds[place]! * (isEnding ? ENDING_SHARE : 1));
}
