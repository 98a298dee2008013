// The language check, the engine and the editing rules each have something to look up for every word, and a lookup
// costs about as much as the rest of a word's conversion. So a line is cut into words once, and each different word
// gets a number, by which they all keep their own notes.
import type { Language } from "../language.ts";
import { FARSI_MARKS, LETTERS, ZWNJ } from "../letters.ts";

/** For each word of a line, three numbers in a row: its start, its end and its id. */
export type Words = readonly number[];

/** A longer word is read in parts, so that a text with no spaces takes linear time. */
export const LONGEST_WORD = 48;
/** Past this many words, the vocabulary starts again. */
const MOST_WORDS = 2 ** 17;
const FIRST_SLOT_BITS = 10;
/** The lines that were cut last are kept up to this length, which is more than a block has. */
const MOST_KEPT = 2 ** 16;

enum Kind {
  other,
  letter,
  mark,
  halfSpace,
}

function kindsOf(language: Language): Uint8Array {
  const kinds = new Uint8Array(0x10000);
  for (const letter of LETTERS[language]) kinds[letter.charCodeAt(0)] = Kind.letter;
  if (language === "tg") return kinds;
  kinds[ZWNJ.charCodeAt(0)] = Kind.halfSpace;
  const mark = new RegExp(`[${FARSI_MARKS}]`);
  for (let code = 0x600; code < 0x700; code++)
    if (mark.test(String.fromCharCode(code))) kinds[code] = Kind.mark;
  return kinds;
}

/** Tells most lines apart. A map would read all of a line to hash it, which costs a third as much as cutting it. */
function keyOf(line: string): number {
  const { length } = line;
  return (length << 20) ^ (line.charCodeAt(length >> 1) << 10) ^ line.charCodeAt(length >> 2);
}

/** The words of one language that were seen so far. They are told apart by a hash of 64 bits, so none costs a string. */
export class Vocabulary {
  /** Ids run from 1 to this. Common words come early, so notes by id stay in the processor's cache. */
  size = 0;
  /** Goes up when the vocabulary starts again, and all ids lose their meaning. */
  edition = 0;
  private readonly kinds: Uint8Array;
  /** A slot is the two halves of a hash, and an id or 0. */
  private slots = new Int32Array(3 << FIRST_SLOT_BITS);
  private slotBits = FIRST_SLOT_BITS;
  /** Varies the hashes from run to run, so that no text can be made to crowd them. */
  private readonly seeds = Int32Array.from([0, 0], () => Math.random() * 2 ** 32);
  private readonly lines = new Map<number, { line: string; words: Words }>();
  private kept = 0;
  private readonly scratch: number[] = [];

  constructor(language: Language) {
    this.kinds = kindsOf(language);
  }

  /** The words of a normalized line. Their ids hold until the next call. */
  wordsOf(line: string): Words {
    const key = keyOf(line);
    const known = this.lines.get(key);
    if (known?.line === line) return known.words;
    if (this.size > MOST_WORDS) this.startAgain();
    if (this.kept > MOST_KEPT) this.forgetLines();
    const words = this.cut(line);
    this.lines.set(key, { line, words });
    this.kept += line.length + 1;
    return words;
  }

  /** Call it when a text is done, since a line that is kept keeps its whole text alive. */
  forgetLines(): void {
    this.lines.clear();
    this.kept = 0;
  }

  private startAgain(): void {
    this.forgetLines();
    this.slots.fill(0);
    this.size = 0;
    this.edition++;
  }

  /** A word starts with a letter, and goes on through vowel marks and any half-space that a letter follows. */
  private cut(line: string): Words {
    const { kinds, seeds, scratch } = this;
    const { length } = line;
    let count = 0;
    for (let end = 0; end < length; ) {
      let code = line.charCodeAt(end++);
      if (kinds[code] !== Kind.letter) continue;
      const start = end - 1;
      const limit = Math.min(length, start + LONGEST_WORD);
      let first = Math.imul(seeds[0]! ^ code, 0x9e3779b1);
      let second = Math.imul(seeds[1]! + code, 0x297a2d39);
      for (; end < limit; end++) {
        code = line.charCodeAt(end);
        const kind = kinds[code];
        if (kind === Kind.other) break;
        if (kind === Kind.halfSpace && (end + 1 === limit || kinds[line.charCodeAt(end + 1)] !== Kind.letter))
          break;
        first = Math.imul(first ^ code, 0x9e3779b1);
        second = Math.imul((second ^ (second >>> 15)) + code, 0x297a2d39);
      }
      scratch[count++] = start;
      scratch[count++] = end;
      scratch[count++] = this.idOf(first, second);
    }
    return scratch.slice(0, count);
  }

  private idOf(first: number, second: number): number {
    const at = this.slotOf(first, second);
    const id = this.slots[at + 2]!;
    if (id !== 0) return id;
    this.put(at, first, second, ++this.size);
    if (2 * this.size > 1 << this.slotBits) this.grow();
    return this.size;
  }

  /** Where this hash is, or the free slot where it would go. */
  private slotOf(first: number, second: number): number {
    const { slots } = this;
    let at = 3 * ((first ^ second) >>> (32 - this.slotBits));
    while (slots[at + 2] !== 0 && (slots[at] !== first || slots[at + 1] !== second))
      at = at + 3 === slots.length ? 0 : at + 3;
    return at;
  }

  private put(at: number, first: number, second: number, id: number): void {
    this.slots[at] = first;
    this.slots[at + 1] = second;
    this.slots[at + 2] = id;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(3 << ++this.slotBits);
    for (let at = 0; at < old.length; at += 3) {
      if (old[at + 2] !== 0)
        this.put(this.slotOf(old[at]!, old[at + 1]!), old[at]!, old[at + 1]!, old[at + 2]!);
    }
  }
}

const vocabularies: Record<Language, Vocabulary | undefined> = { fa: undefined, tg: undefined };

/** The one vocabulary of a language, which all steps and engines share. */
export function vocabularyOf(language: Language): Vocabulary {
  vocabularies[language] ??= new Vocabulary(language);
  return vocabularies[language];
}
