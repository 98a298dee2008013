import { otherLanguage, ZWNJ } from "@dabira/core/internal";
import {
  addressOf,
  BASE,
  bucketsFor,
  formatWordbook,
  keyOf,
  LetterFeatures,
  type LiteModel,
  NO_MARKS,
  Sifter,
  Speller,
  STARTS,
  WIDTH,
  Word,
  WordStore,
} from "@dabira/lite/internal";
import type { Examples, Use } from "./examples.ts";

/** A word is a homograph if another spelling has this share of its first one's weight, and this weight. */
const [LEAST_SHARE, LEAST_WEIGHT] = [0.04, 10];
/** The chooser gets about this share of a second spelling's uses right, without losing the first one's. */
const CHOSEN = 0.3;

interface Spelling {
  text: string;
  weight: number;
  /** The weight of the uses that the speller already spells so. */
  guessed: number;
  /** Its heaviest use whose outputs can be listed. */
  use?: Use;
}

/** The outputs of a use's key, unless a half-space that the key lacks writes something. */
function outputsOfKey({ word, outputs }: Use, key: string): string[] | undefined {
  if (key.length === word.text.length) return outputs;
  let letter = 0;
  const kept = outputs!.filter((output, at) => (word.text[at] === key[letter] && ++letter) || output);
  return kept.length === key.length ? kept : undefined;
}

/** The labels of a rare word seldom know its half-spaces, so the speller's are taken as right. */
const isGuessed = ({ word }: Use, text: string, guess: string): boolean =>
  word.weight < LEAST_WEIGHT ? guess.replaceAll(ZWNJ, "") === text.replaceAll(ZWNJ, "") : guess === text;

/** The spellings of each key, heaviest first. */
function tallySpellings({ uses }: Examples, model: LiteModel): Map<string, Spelling[]> {
  const store = new WordStore();
  const speller = new Speller(model, store);
  const guesses = new Map<string, string>();
  const tallies = new Map<string, Spelling[]>();
  for (const use of uses) {
    const { word, outputs, weight } = use;
    if (!outputs || word.text.length >= BASE) continue;
    if (!guesses.has(word.text)) {
      store.clear();
      const record = speller.spell({ text: word.text, marks: NO_MARKS, starts: STARTS });
      guesses.set(word.text, store.textOf(new Word().load(store, record), 0));
    }
    const [key, text] = [keyOf(word.text), outputs.join("")];
    if (!tallies.has(key)) tallies.set(key, []);
    const spellings = tallies.get(key)!;
    let spelling = spellings.find((known) => known.text === text);
    if (!spelling) spelling = spellings[spellings.push({ text, weight: 0, guessed: 0 }) - 1]!;
    spelling.weight += weight;
    if (isGuessed(use, text, guesses.get(word.text)!)) spelling.guessed += weight;
    const isWritable = outputsOfKey(use, key)?.every((output, at) => {
      const index = model.letters[key[at]!]!.outputs.indexOf(output);
      return index >= 0 && index + 1 < BASE;
    });
    if (isWritable && weight > (spelling.use?.weight ?? 0)) spelling.use = use;
  }
  for (const spellings of tallies.values()) spellings.sort((a, b) => b.weight - a.weight);
  return tallies;
}

/** The spellings to list for a word, and the weight of the uses that each of them puts right. */
function toListing(key: string, spellings: readonly Spelling[]) {
  const [first, ...others] = spellings as [Spelling, ...Spelling[]];
  const least = Math.max(LEAST_WEIGHT, LEAST_SHARE * first.weight);
  const rivals = others.filter(({ weight, use }) => use && weight >= least).slice(0, WIDTH - 1);
  const reached = rivals.reduce(
    (sum, { weight }) => sum + CHOSEN * weight,
    first.use ? first.weight : -Infinity,
  );
  const gain = spellings.reduce((sum, { guessed }) => sum - guessed, reached);
  return { key, weight: first.weight, listed: [first, ...rivals], gain: gain / (1 + rivals.length) };
}

/** Gives the text of a wordbook for the model's finished speller, with the `most` spellings that put most uses right. */
export function listWords(examples: Examples, model: LiteModel, most: number): string {
  const buckets = bucketsFor(most);
  // Of two words that the wordbook cannot tell apart, only the heavier may be listed.
  const owners = new Map<number, ReturnType<typeof toListing>>();
  for (const [key, spellings] of tallySpellings(examples, model)) {
    const [place, listing] = [addressOf(key, buckets) * BASE + key.length, toListing(key, spellings)];
    if (listing.weight > (owners.get(place)?.weight ?? 0)) owners.set(place, listing);
  }
  const features = new LetterFeatures(otherLanguage(model.to));
  const sifter = new Sifter(model, features);
  const entries = [...owners.values()]
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain)
    .flatMap(({ key, listed }) => listed.map(({ use }) => ({ key, outputs: outputsOfKey(use!, key)! })))
    .slice(0, most)
    .map(({ key, outputs }) => {
      features.open(key, NO_MARKS);
      const codes = outputs.map((output, at) => {
        const favourite = sifter.favourite(at);
        return sifter.outputs[favourite] === output ? 0 : 1 + sifter.outputs.indexOf(output);
      });
      return { key, codes };
    });
  return formatWordbook(entries, buckets);
}
