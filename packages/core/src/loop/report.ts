import { type Aligned, alignEdits, chain, joinAligned, toAligned } from "../aligned.ts";
import type { Range } from "../mapped-text.ts";
import { alignLines } from "../pipeline/align.ts";
import { type AnalyzedWord, type Excerpt, explain } from "../pipeline/explain.ts";
import type { FinishedLine } from "../pipeline/finish.ts";

/** A part of one text, and what it became in another. */
export interface Change {
  source: Excerpt;
  target: Excerpt;
}

/** Formal Farsi, and the edits that made it. */
export interface Formalized<Edit extends Change> {
  text: string;
  edits: Edit[];
}

/** What `analyze` and `align` give beside the text. */
export interface Details<Edit extends Change> {
  alignment: Uint32Array;
  words: AnalyzedWord[];
  /** With `formalize`: the formal Farsi that was transliterated, and the edits that made it. */
  formal?: Formalized<Edit>;
}

/** Gives the part of a text that became a part of its conversion. The parts must be asked for in order. */
function sourceFinder(input: string, alignment: Uint32Array): (part: Range) => Excerpt {
  let start = 0;
  return (part) => {
    while (alignment[start]! < part.start && alignment[start + 1]! <= part.start) start++;
    let end = start;
    while (alignment[end]! < part.end) end++;
    return { text: input.slice(start, end), start, end };
  };
}

function moved<Item extends Change>(item: Item, inSource: number, inTarget: number): Item {
  const move = ({ text, start, end }: Excerpt, by: number): Excerpt => ({
    text,
    start: start + by,
    end: end + by,
  });
  return { ...item, source: move(item.source, inSource), target: move(item.target, inTarget) };
}

/** Gathers the details of a text's blocks, and places them in the whole input and the whole output. */
export class Report<Edit extends Change> {
  private readonly parts: Aligned[] = [];
  private readonly words: AnalyzedWord[] = [];
  private formal?: Formalized<Edit>;
  private read = 0;
  private written = 0;

  /** Words cost the engine time, so they are given only if wanted. */
  constructor(readonly wantsWords: boolean) {}

  /** Adds the next block. With `formal`, that is the text which the engine converted. */
  add(
    block: string,
    { text, lines }: { text: string; lines: FinishedLine[] },
    formal?: Formalized<Edit>,
  ): void {
    let part = { text, alignment: alignLines(lines, (formal?.text ?? block).length) };
    let words = this.wantsWords ? explain(lines) : [];
    if (formal) {
      const edits = formal.edits.map(({ source, target }) => ({ ...source, text: target.text }));
      const alignment = alignEdits(block, edits);
      const sourceOf = sourceFinder(block, alignment);
      part = chain({ text: formal.text, alignment }, part);
      words = words.map((word) => ({ ...word, source: sourceOf(word.source) }));
      this.formal ??= { text: "", edits: [] };
      for (const edit of formal.edits)
        this.formal.edits.push(moved(edit, this.read, this.formal.text.length));
      this.formal.text += formal.text;
    }
    this.parts.push(part);
    for (const word of words) this.words.push(moved(word, this.read, this.written));
    this.read += block.length;
    this.written += text.length;
  }

  /** Adds a text that was left as it is. */
  addUnchanged(text: string): void {
    this.parts.push(toAligned({ text }, text.length));
  }

  details(): Details<Edit> {
    const { words, formal } = this;
    return { words, ...(formal && { formal }), alignment: joinAligned(this.parts).alignment };
  }
}
