import { bare, FARSI_MARKS, type Language, LETTERS, ZWNJ } from "@dabira/core/internal";

/** A word of a segment. */
export const WORD = {
  fa: new RegExp(`[${LETTERS.fa}${FARSI_MARKS}${ZWNJ}]+`, "g"),
  tg: new RegExp(`[${LETTERS.tg}]+`, "g"),
};
const MARKS = new RegExp(`[${FARSI_MARKS}]`, "g");

export const unmarked = (word: string): string => word.replace(MARKS, "");

/** Whether a Tajik word's place gives it a capital whatever it is: it opens the line, a sentence or a quotation. */
export function opensSentence(segment: string, index: number): boolean {
  return /(?:^|[.!?…:;«“"–—([])[^\p{L}\p{N}]*$/u.test(
    segment.slice(Math.max(0, index - 8), index).replace(/^(?=.{8})./s, "a"),
  );
}

export function addCount(counts: Map<string, number>, key: string, count = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

/** How the target language's words are used: how often, and with which capitals or half-spaces. */
export class Usage {
  readonly counts = new Map<string, number>();
  private readonly spellings = new Map<string, Map<string, number>>();

  constructor(private readonly language: Language) {}

  addText(segment: string): void {
    const isCased = segment !== segment.toLowerCase();
    for (const { 0: word, index } of segment.matchAll(WORD[this.language])) {
      addCount(this.counts, bare(word));
      // A word alone on its line comes from a dictionary, whose half-spaces are often stray.
      const tells = this.language === "fa" ? word !== segment : isCased && !opensSentence(segment, index);
      if (tells) this.addSpelling(word, 1);
    }
  }

  addListed(word: string, count: number): void {
    addCount(this.counts, bare(word), count);
    if (this.language === "fa") this.addSpelling(word, count);
  }

  private addSpelling(word: string, count: number): void {
    const key = bare(word);
    if (!this.spellings.has(key)) this.spellings.set(key, new Map());
    addCount(this.spellings.get(key)!, unmarked(word), count);
  }

  /** The share of a word's uses inside sentences that have a capital. */
  capitalShare(key: string): number | undefined {
    const spellings = this.spellings.get(key);
    if (!spellings) return undefined;
    const total = [...spellings.values()].reduce((sum, count) => sum + count);
    return 1 - (spellings.get(key) ?? 0) / total;
  }

  /** A word with its usual half-spaces. Typists often leave them out, so a spelling with one counts for more. */
  halfSpaced(key: string): string | undefined {
    let [best, most]: [string | undefined, number] = [undefined, 0];
    for (const [spelling, count] of this.spellings.get(key) ?? []) {
      const weight = spelling === key ? count : 4 * count;
      if (weight > most) [best, most] = [spelling, weight];
    }
    return best;
  }
}
