import type { Language } from "../language.ts";
import type { Range } from "../mapped-text.ts";
import { type Vocabulary, vocabularyOf } from "./vocabulary.ts";

/** A number for each word of a vocabulary, by its id. It is 0 until it is set, and again when the vocabulary restarts. */
export class WordNotes<Numbers extends Uint8Array | Int32Array> {
  private numbers: Numbers;
  private edition = -1;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly Kind: new (length: number) => Numbers,
    /** Frees whatever the numbers point at. */
    private readonly onClear: () => void,
  ) {
    this.numbers = new Kind(0);
  }

  /** The numbers, with room for the words that were cut last. */
  open(): Numbers {
    const { size, edition } = this.vocabulary;
    if (this.edition !== edition) this.clear();
    if (size >= this.numbers.length) {
      const numbers = new this.Kind(2 * size + 1024);
      numbers.set(this.numbers);
      this.numbers = numbers;
    }
    return this.numbers;
  }

  clear(): void {
    this.numbers.fill(0);
    this.edition = this.vocabulary.edition;
    this.onClear();
  }
}

export interface Found<Value> extends Range {
  value: Value;
}

enum Note {
  unseen,
  nothing,
  something,
}

/** A copy of a word to keep. A slice would keep its whole text alive. */
export const detached = (word: string): string => ` ${word}`.slice(1);

/**
 * Gives a function that finds the words of a normalized line for which `lookUp` has something. It is asked once about
 * each word, and must not cut lines itself. A word that it keeps should be `detached`.
 */
export function createWordFinder<Value>(
  language: Language,
  lookUp: (word: string) => Value | undefined,
): (line: string) => Found<Value>[] {
  const vocabulary = vocabularyOf(language);
  const values = new Map<number, Value>();
  const notes = new WordNotes(vocabulary, Uint8Array, () => values.clear());
  return (line) => {
    const words = vocabulary.wordsOf(line);
    const known = notes.open();
    const found: Found<Value>[] = [];
    for (let at = 0; at < words.length; at += 3) {
      const id = words[at + 2]!;
      if (known[id] === Note.nothing) continue;
      const start = words[at]!;
      const end = words[at + 1]!;
      if (known[id] === Note.unseen) {
        const value = lookUp(line.slice(start, end));
        known[id] = value === undefined ? Note.nothing : Note.something;
        if (value === undefined) continue;
        values.set(id, value);
      }
      found.push({ start, end, value: values.get(id)! });
    }
    return found;
  };
}
