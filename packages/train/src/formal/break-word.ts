import { joinsForward, ZWNJ } from "@dabira/core/internal";
import {
  addTo,
  attach,
  canFollow,
  endsInVowel,
  type FormalReading,
  keyOf,
  type Reader,
  SPOKEN_WORDS,
  SUFFIXES,
  type Suffix,
  spokenHeads,
  type VerbForm,
} from "@dabira/formal/internal";

/** The draws of one line's writer. */
export interface Dice {
  /** A number from 0 to just below 1. */
  next(): number;
  /** Whether this writer uses a spoken form that writers of plain speech use this often. */
  speaks(share: number): boolean;
}

const SPOKEN_FOR = new Map<string, { spoken: string; share: number; inflects: boolean }[]>();
for (const { spoken, formal, shares, inflects } of SPOKEN_WORDS.values()) {
  for (const [at, text] of formal.entries())
    addTo(SPOKEN_FOR, keyOf(text), { spoken, share: shares[at]!, inflects });
}

/** The first mostly, and now and then another. */
const pick = <T>(items: readonly T[], dice: Dice): T | undefined =>
  items[dice.next() < 0.8 ? 0 : Math.floor(dice.next() * items.length)];

/** A word from the tables for a formal word or phrase, if the writer uses one. */
export function listedWord(formal: string, dice: Dice, mustInflect = false): string | undefined {
  const rivals = SPOKEN_FOR.get(keyOf(formal))?.filter(({ inflects }) => inflects || !mustInflect) ?? [];
  const total = rivals.reduce((sum, { share }) => sum + share, 0);
  if (total === 0 || !dice.speaks(Math.min(total, 0.97))) return undefined;
  let ticket = dice.next() * total;
  for (const { spoken, share } of rivals) {
    ticket -= share;
    if (ticket < 0) return spoken;
  }
  return undefined;
}

function breakVerb({ preverb, prefix, stem, ending }: VerbForm, dice: Dice): string {
  const listed = pick(stem.spoken, dice) ?? stem.formal;
  const spoken = listed.startsWith("-") && !prefix ? stem.formal : listed.replace("-", "");
  const head = preverb + pick(spokenHeads(prefix, spoken), dice);
  if (stem.tense === "present" && endsInVowel(spoken) && ending.formal) {
    if (stem.spoken.length > 0) return head + pick(ending.afterVowel, dice);
    return `${head}ی${ending.spoken[0] ?? ending.formal}`;
  }
  const changesEnding = ending.person !== "5" || dice.next() < 0.6;
  return attach(head, (changesEnding && pick(ending.spoken, dice)) || ending.formal);
}

/** ان becomes ون where people are known to write it so, and seldom elsewhere. */
function shiftVowel(stem: string, reader: Reader, dice: Dice): string {
  const shifted = stem.replace(/(?<=.)ان(?=ه?ی?$)/, "ون");
  if (shifted === stem) return stem;
  const { words } = reader.lexicon;
  const known = words.get(keyOf(shifted));
  if (known && known.cost < (words.get(keyOf(stem))?.cost ?? 0) + 3) return stem;
  return dice.speaks(known && (!known.wordClass || known.leaning > 1) ? 0.35 : 0.02) ? shifted : stem;
}

/** Adds a suffix as it is said. `formal` is the word so far in formal spelling. */
export function addSpoken(word: string, formal: string, suffix: Suffix, dice: Dice): string {
  const spoken = pick(suffix.spoken, dice)!;
  const isSilent = formal.endsWith("ه") && !canFollow({ ...suffix, after: "C" }, formal);
  if (isSilent && suffix.after.includes("e") && spoken !== "اس" && dice.next() < 0.5)
    return word.slice(0, -1) + spoken;
  const hasGap = isSilent || (word.endsWith("ی") && spoken.length > 2 && dice.next() < 0.3);
  return word + (hasGap && joinsForward(word.at(-1)!) ? ZWNJ : "") + spoken;
}

const SHARES: Partial<Record<Suffix["slot"], number>> = { plural: 0.55, owner: 0.95 };

/** A formal word as it may be said: the rules run backwards on its stem and on each suffix. */
export function breakWord(word: FormalReading, reader: Reader, dice: Dice): string {
  const listed = listedWord(word.text, dice);
  if (listed) return listed;
  let [spoken, formal] = [word.stem, word.stem];
  if (word.verb) {
    // The future's خواهد is not said at all.
    if (!dice.speaks(0.96) || word.text.startsWith("خواه")) return word.text;
    [spoken, formal] = [breakVerb(word.verb, dice), word.text];
  } else if (word.isKnown) {
    spoken =
      (word.suffixes.length > 0 && listedWord(word.stem, dice, true)) || shiftVowel(word.stem, reader, dice);
  }
  for (const suffix of word.suffixes) {
    const twin = SUFFIXES.find(
      (other) =>
        other.formal === suffix.formal &&
        other.spoken.length > 0 &&
        other.slot === suffix.slot &&
        canFollow(other, formal),
    );
    const isSaid = twin && dice.speaks(SHARES[suffix.slot] ?? 0.05);
    spoken = isSaid ? addSpoken(spoken, formal, twin, dice) : attach(spoken, suffix.formal);
    formal = attach(formal, suffix.formal);
  }
  return spoken;
}
