import type { Language } from "@dabira/core";
import { FIRST_WORD_VECTOR, type Guesser, WORD_CLASSES } from "@dabira/neural/internal";
import {
  favourStem,
  formatWordbook,
  inflect,
  keyOf,
  mergeSpellings,
  type Spellings,
  type WordEntry,
  type WordSpelling,
  withBothEndings,
} from "@dabira/rules/internal";
import { ranked } from "../tagger/inventory.ts";
import { addCount } from "../tagger/usage.ts";
import { learnHints, learnInflections, type RareWord } from "./learn-inflections.ts";
import { spellingsOf, type Tally, type WordTally } from "./tally.ts";

/** Few words to Farsi need their neighbours, so it gets by with fewer vectors. */
const MOST_VECTORS: Readonly<Record<Language, number>> = { tg: 28_000, fa: 12_000 };
const USES_FOR_VECTOR = 4;
/** The tagger's guess counts for this many uses, and is not asked for beside this many. */
const [GUESS_WEIGHT, WEIGHT_TO_IGNORE_GUESS] = [0.7, 12];
const MOST_SPELLINGS = 5;
/** A spelling is kept if it has this share, or a tenth of it and this weight. */
const [LEAST_SHARE, TELLING_WEIGHT] = [0.015, 2.5];
const USES_OF_RARE_WORD = 6;
/** A word that is used this often is kept even where it would be guessed right, to spare the guess. */
const USES_TO_KEEP = 2;

/** What the corpora say of a word, with the tagger's guess where they say little. */
function combine(word: WordTally, guess: Spellings | undefined): Spellings {
  const seen = spellingsOf(word);
  const guessed = (guess?.spellings ?? []).map((spelling) => ({
    ...spelling,
    share: spelling.share * GUESS_WEIGHT,
  }));
  // The first of a key gives it its half-spaces.
  const all = mergeSpellings([
    ...seen.filter((its) => its.isPlaced),
    ...guessed,
    ...seen.filter((its) => !its.isPlaced),
  ]);
  const total = all.reduce((sum, { share }) => sum + share, 0);
  const spellings = all
    .filter(({ share }) => share / total >= (share >= TELLING_WEIGHT ? LEAST_SHARE / 10 : LEAST_SHARE))
    .slice(0, MOST_SPELLINGS)
    .map(({ outputs, share, habits }) => ({ outputs, share: share / total, habits }));
  return {
    spellings,
    capital: (word.capitals + (guess?.capital ?? 0) * GUESS_WEIGHT) / (word.cased + GUESS_WEIGHT),
  };
}

const likeliest = (spellings: readonly WordSpelling[]): WordSpelling[] =>
  spellings.filter(({ share }, at) => at === 0 || share >= LEAST_SHARE).slice(0, MOST_SPELLINGS);

const bestKey = (word: Spellings | undefined): string | undefined =>
  word && keyOf(word.spellings[0]!.outputs);

export interface LearnedWordbook {
  text: string;
  /** The same without the words that were met once, which then show a network how it is to meet a new word. */
  toTrainWith: string;
  /** How many word vectors it has a use for. */
  vectors: number;
}

export async function learnWordbook(
  tally: Tally,
  guess: Guesser,
  classOf: ReadonlyMap<string, string>,
  to: Language,
  vectors = MOST_VECTORS[to],
): Promise<LearnedWordbook> {
  const classSizes = new Map<string, number>();
  for (const wordClass of classOf.values()) addCount(classSizes, wordClass);
  const classes = ranked(classSizes).slice(0, WORD_CLASSES - 1);
  const uses = new Map([...tally.words].map(([letters, word]) => [letters, word.uses]));
  const common = ranked(uses, USES_FOR_VECTOR).slice(0, vectors).sort();
  const vectorOf = new Map(common.map((letters, at) => [letters, FIRST_WORD_VECTOR + at]));

  const entries = new Map<string, WordEntry>();
  const guesses = new Map<string, Spellings | undefined>();
  const rare: RareWord[] = [];
  for (const [letters, word] of tally.words) {
    const weight = [...word.spellings.values()].reduce((sum, spelling) => sum + spelling.weight, 0);
    if (weight === 0 && word.uses < USES_TO_KEEP) continue;
    const guessed = weight < WEIGHT_TO_IGNORE_GUESS ? await guess(word.typed) : undefined;
    const { spellings, capital } = combine(word, guessed);
    if (bestKey({ spellings, capital }) === "") continue;
    entries.set(letters, {
      spellings,
      capital,
      vector: vectorOf.get(letters) ?? 0,
      wordClass: classes.indexOf(classOf.get(letters) ?? "") + 1,
    });
    guesses.set(letters, guessed);
    if (guessed && weight >= GUESS_WEIGHT && word.uses <= USES_OF_RARE_WORD)
      rare.push({ letters, outputs: spellings[0]!.outputs, guessed: bestKey(guessed)! });
  }

  const isStem = (letters: string): boolean => uses.get(letters)! >= USES_TO_KEEP;
  const inflections = learnInflections(rare, (stem) => (isStem(stem) ? entries.get(stem) : undefined));
  const findCommon = (stem: string): WordEntry | undefined =>
    vectorOf.has(stem) ? entries.get(stem) : undefined;
  const hints = learnHints(rare, findCommon);
  // Shortest first, so that a word's stem is settled before the word is.
  const kept = new Map<string, WordEntry>();
  for (const [letters, entry] of [...entries].sort((a, b) => a[0].length - b[0].length)) {
    const inflected = inflect(letters, (stem) => kept.get(stem), inflections);
    const guessed = guesses.get(letters);
    const favoured = guessed && favourStem(letters, guessed, findCommon, hints);
    const isImplied = inflected
      ? bestKey(inflected) === bestKey(entry)
      : !isStem(letters) && bestKey(favoured) === bestKey(entry);
    // Where the corpora never spell a word, what they say of its stem is worth more than a guess.
    const word = tally.words.get(letters)!;
    const isUnspelt = word.spellings.size === 0;
    if (!entry.vector && (isImplied || (isUnspelt && inflected))) continue;
    const spellings = isUnspelt
      ? likeliest((inflected ?? favoured!).spellings)
      : combine(word, favoured).spellings;
    kept.set(letters, {
      ...entry,
      // The reader adds the other ending to a rarer word's spellings. A word that is spelt often has shown its own.
      spellings: entry.vector && guessed ? withBothEndings(letters, spellings, to) : spellings,
    });
  }
  return {
    text: formatWordbook(kept, inflections, hints),
    toTrainWith: formatWordbook(
      new Map([...kept].filter(([letters]) => isStem(letters))),
      inflections,
      hints,
    ),
    vectors: FIRST_WORD_VECTOR + common.length,
  };
}
