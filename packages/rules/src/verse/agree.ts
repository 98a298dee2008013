// Words that rhyme have the same last vowel, and Farsi does not write it: ممتحن beside کن.
import { remember } from "../editing/remember.ts";
import { type Fit, fitsOf, wordsIn } from "./fit.ts";
import type { Word } from "./half-lines.ts";
import { type Metre, treeOf } from "./metres.ts";
import type { Half } from "./rows.ts";

/** What it costs to leave a half-line out of its rhyme. Poets do rhyme е with ӣ now and then. */
const NO_RHYME = 6;
/** A stanza has a rhyme scheme if this share of its half-lines end in the letter that it calls for. */
const REGULAR = 0.7;

/** One word of a half-line, which should sound like those of some others. */
export interface Rhyme {
  half: number;
  word: number;
}

const lastLetterOf = (words: readonly Word[]): string => words.at(-1)!.letters.slice(-1);

/** The half-lines that rhyme: in couplets, or the second of every couplet. The stanza may start in mid-couplet. */
function groupsOf(halves: readonly Half[]): number[][] {
  const letters = halves.map(({ words }) => lastLetterOf(words));
  const pairsFrom = (first: number, step: number): [number, number][] | undefined => {
    const pairs: [number, number][] = [];
    for (let at = first; at + step < letters.length; at += 2)
      if (letters[at] === letters[at + step]) pairs.push([at, at + step]);
    const most = Math.ceil((letters.length - step - first) / 2);
    return pairs.length > 0 && pairs.length >= REGULAR * most ? pairs : undefined;
  };
  const chain = letters.length > 4 || letters[1] !== letters[2] ? pairsFrom(1, 2) : undefined;
  if (!chain) return pairsFrom(0, 1) ?? (letters.length > 4 ? pairsFrom(1, 1) : undefined) ?? [];
  const groups = letters[0] === letters[1] ? [[0, 1]] : [];
  for (const [one, other] of chain) {
    if (groups.at(-1)?.at(-1) === one) groups.at(-1)!.push(other);
    else groups.push([one, other]);
  }
  return groups;
}

/** The words that must agree: each word of a refrain, and the word before it. */
export function rhymesIn(halves: readonly Half[]): Rhyme[][] {
  return groupsOf(halves).flatMap((group) => {
    const rhymes: Rhyme[][] = [];
    for (let depth = 1; group.every((half) => halves[half]!.words.length > depth); depth++) {
      const rhyme = group.map((half) => ({ half, word: halves[half]!.words.length - depth }));
      const [first, ...rest] = rhyme.map(({ half, word }) => halves[half]!.words[word]!.letters);
      if (rest.some((farsi) => farsi.at(-1) !== first!.at(-1))) break;
      rhymes.push(rhyme);
      if (rest.some((farsi) => farsi !== first)) break;
    }
    return rhymes;
  });
}

/** The sound of a word from its last vowel, before any ending that comes after a rhyme. */
const soundOf = remember((text) =>
  (/[аеёиӣоуӯэюя][^аеёиӣоуӯэюя]*$/i.exec(text.replace(/(?<=..)ро$| аст$/, ""))?.[0] ?? "")
    .toLowerCase()
    .replace(/[ӣӯюёяэ]/, (vowel) => "иууоае"["ӣӯюёяэ".indexOf(vowel)]!)
    .replace("-", ""),
);

/** Whether the engine read these words so that they rhyme. */
export const isAgreed = (rhyme: readonly Rhyme[], halves: readonly Half[]): boolean =>
  new Set(rhyme.map(({ half, word }) => soundOf(halves[half]!.options[word]![0]!.text))).size === 1;

/** Changes the fits of half-lines to the likeliest that rhyme, unless those are far less likely. */
export function agree(
  rhyme: readonly Rhyme[],
  halves: readonly Half[],
  metres: readonly (Metre | undefined)[],
): void {
  const members = rhyme.flatMap(({ half: at, word }) => {
    const [half, metre] = [halves[at]!, metres[at]];
    const fit = metre && half.fits.get(metre);
    return fit ? [{ half, word, metre, fit, sound: soundOf(wordsIn(fit)[word]!.option.text) }] : [];
  });
  const sounds = new Set(members.map(({ sound }) => sound));
  if (sounds.size < 2) return;
  const choices = [...sounds].map((wanted) => {
    let loss = 0;
    const fits = members.map(({ half, word, metre, fit, sound }): Fit => {
      if (sound === wanted) return fit;
      const rhyming = half.options[word]!.filter(({ text }) => soundOf(text) === wanted);
      const other = fitsOf(half.options.with(word, rhyming), treeOf(metre), fit.cost + NO_RHYME).get(metre);
      loss += other ? other.cost - fit.cost : NO_RHYME;
      return other ?? fit;
    });
    return { loss, fits };
  });
  const best = choices.reduce((one, other) => (other.loss < one.loss ? other : one));
  for (const [at, { half, word, metre }] of members.entries()) {
    half.fits.set(metre, best.fits[at]!);
    // The choice stands when the next word of the rhyme is chosen.
    half.options[word] = [wordsIn(best.fits[at]!)[word]!.option];
  }
}
