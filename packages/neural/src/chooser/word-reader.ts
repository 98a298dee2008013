import { type Language, ZWNJ } from "@dabira/core/internal";
import {
  EZAFE_SIGN,
  favourStem,
  Habit,
  inflect,
  Mark,
  meetingDemands,
  partsOf,
  readingsOf,
  type Spellings,
  showsEzafe,
  type TypedWord,
  type Wordbook,
  type WordEntry,
  type WordReading,
  withBothEndings,
} from "@dabira/rules/internal";
import { readingRows, wordFeatures } from "./features.ts";

export const MOST_READINGS = 8;

/** A reading, with its text and its rows in the chooser's table of readings. */
export interface Option extends WordReading {
  text: string;
  rows: [number, number];
}

/** All that a chooser needs of a word. It depends on the word alone. */
export interface ReadWord {
  options: Option[];
  features: number[];
  /** Where its spellings came from. */
  origin: "wordbook" | "stem" | "guess";
  /** Whether it has a word vector of its own. */
  isCommon: boolean;
  /** Whether it is common, and hardly ever has a capital inside a sentence. */
  isLowerCase: boolean;
}

/** Spells a word letter by letter. */
export type Guesser = (word: TypedWord) => Promise<Spellings>;

/** At this many words the cache starts again, which changes no answer. */
const CACHE_SIZE = 100_000;

/** Finds each word's readings: in the wordbook, from a stem that is in it, or else by a guess. */
export class WordReader {
  private readonly cache = new Map<string, ReadWord>();

  constructor(
    private readonly to: Language,
    private readonly wordbook: Wordbook,
    private readonly guess: Guesser,
  ) {}

  /** A promise only where a guess is needed, since most words need none and waiting for each would be slow. */
  read(word: TypedWord): ReadWord | Promise<ReadWord> {
    const key = word.marks.some((mark) => mark !== Mark.none) ? word.text + word.marks.join("") : word.text;
    const cached = this.cache.get(key);
    if (cached) return cached;
    const remember = (read: ReadWord): ReadWord => {
      if (this.cache.size >= CACHE_SIZE) this.cache.clear();
      // Copied, so that the key does not keep alive the text that it was cut from.
      this.cache.set(key.split("").join(""), read);
      return read;
    };
    const letters = word.text.replaceAll(ZWNJ, "");
    const own = this.withEzafeSign(word, letters) ?? this.wordbook.find(letters);
    const entry = own ?? inflect(letters, (stem) => this.wordbook.find(stem), this.wordbook.inflections);
    const known = entry && this.complete(word, entry, own, own ? "wordbook" : "stem");
    if (known) return remember(known);
    return this.guess(word).then((guessed) => {
      const favoured = favourStem(letters, guessed, (stem) => this.findCommon(stem), this.wordbook.hints);
      return remember(this.complete(word, favoured, own, "guess")!);
    });
  }

  entryOf(symbols: string): WordEntry | undefined {
    return this.wordbook.find(symbols.replaceAll(ZWNJ, ""));
  }

  /** Whether a word is a common one, or an everyday word with a suffix. */
  isFamiliar(symbols: string): boolean {
    const letters = symbols.replaceAll(ZWNJ, "");
    const find = (stem: string): WordEntry | undefined => this.findCommon(stem);
    return !!find(letters) || inflect(letters, find, this.wordbook.hints)?.capital === 0;
  }

  /** A word in ه with a sign of the ezafe after it is that word. */
  private withEzafeSign({ text }: TypedWord, letters: string): WordEntry | undefined {
    if (!EZAFE_SIGN.test(text) || (text.endsWith("ة") && this.wordbook.find(letters))) return undefined;
    const base = text.replace(EZAFE_SIGN, "ه").replaceAll(ZWNJ, "");
    const entry = this.wordbook.find(base);
    return (
      entry && {
        ...entry,
        spellings: entry.spellings.map(({ outputs, share }) => ({
          outputs: base.length < letters.length ? [...outputs, ""] : outputs,
          share,
          habits: Habit.needsEzafe,
        })),
      }
    );
  }

  /** Gives nothing if written vowels rule out every spelling, unless those were guessed with the vowels in view. */
  private complete(
    word: TypedWord,
    { spellings, capital }: Spellings,
    own: WordEntry | undefined,
    origin: ReadWord["origin"],
  ): ReadWord | undefined {
    const { to } = this;
    const letters = word.text.replaceAll(ZWNJ, "");
    const isCommon = !!own?.vector;
    const offered = isCommon ? spellings : withBothEndings(letters, spellings, to);
    const all = readingsOf(word, offered, to);
    const fitting = meetingDemands(word, all);
    if (fitting.length === 0 && origin !== "guess") return undefined;
    const lender = isCommon ? own : this.commonStemOf(letters);
    return {
      options: (fitting.length > 0 ? fitting : all).slice(0, MOST_READINGS).map((reading) => ({
        outputs: reading.outputs,
        key: reading.key,
        hasEzafe: reading.hasEzafe,
        cost: reading.cost,
        habits: reading.habits,
        text: reading.outputs.join(""),
        rows: readingRows(word.text, reading, isCommon),
      })),
      origin,
      isCommon,
      isLowerCase: isCommon && capital === 0,
      features: wordFeatures({
        symbols: word.text,
        marks: word.marks,
        spellings: offered,
        capital,
        vector: lender?.vector ?? 0,
        wordClass: own?.wordClass || (lender?.wordClass ?? 0),
        isBorrowed: !isCommon,
        isKnown: origin === "wordbook",
        showsEzafe: to === "tg" && (showsEzafe(word) || EZAFE_SIGN.test(word.text)),
      }),
    };
  }

  private findCommon(letters: string): WordEntry | undefined {
    const entry = this.wordbook.find(letters);
    return entry?.vector ? entry : undefined;
  }

  private commonStemOf(letters: string): WordEntry | undefined {
    for (const [stem] of partsOf(letters)) {
      const entry = this.findCommon(stem);
      if (entry) return entry;
    }
    return undefined;
  }
}
