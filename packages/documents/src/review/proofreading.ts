import { type Aligned, DabiraError, editConversion, LITERAL, type Range } from "@dabira/core/internal";
import type { Answer } from "../text/convert.ts";
import type { Passage } from "../text/passage.ts";

/** One occurrence of a word, for an editor to check. */
export interface Doubt {
  /** Names the occurrence by its paragraph's text, so that it outlasts changes elsewhere in the document. */
  id: string;
  /** Such as `line 3` or `word/footnotes.xml, paragraph 2`. */
  place: string;
  source: string;
  /** As it was written, before any correction. */
  output: string;
  confidence: number;
  alternatives: string[];
  /** The source round it, with the word in square brackets. */
  context: string;
}

/** The version, a hash of the passage, which of the passages with that text it is, and the word's range in it. */
const ID = /^(v1-[\da-z]+-\d+)-(\d+)-(\d+)$/;

const CONTEXT = 50;

/** FNV-1a. */
function hash(text: string): string {
  let value = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  return (value >>> 0).toString(36);
}

/** A subtitle's closing mark is read last though it was typed first. Ids go by the order of typing. */
function asTyped({ pieces, text }: Passage): { text: string; order?: number[] } {
  if (pieces.every(({ start }, at) => start >= (pieces[at - 1]?.start ?? 0))) return { text };
  const starts = pieces.flatMap(({ start, text }) => Array<number>(text.length).fill(start));
  const order = [...starts.keys()].sort((a, b) => starts[a]! - starts[b]!);
  return { text: order.map((index) => text[index]).join(""), order };
}

function contextOf(text: string, { start, end }: Range): string {
  let before = text.slice(Math.max(0, start - CONTEXT), start);
  let after = text.slice(end, end + CONTEXT);
  if (start > CONTEXT) before = before.replace(/^\S*/, "…");
  if (end + CONTEXT < text.length) after = after.replace(/\S*$/, "…");
  return `${before}[${text.slice(start, end)}]${after}`.replaceAll(LITERAL, "…").replace(/\s+/g, " ").trim();
}

/** Lists the doubtful words of a document's passages, and applies an editor's corrections to them. */
export class Proofreading {
  readonly doubts: Doubt[] = [];
  private readonly keys = new Map<Passage, string>();
  private readonly orders = new Map<Passage, number[]>();
  private readonly corrections = new Map<string, (Range & { text: string })[]>();

  constructor(passages: readonly Passage[], corrections: ReadonlyMap<string, string>) {
    const counts = new Map<string, number>();
    for (const passage of passages) {
      const { text, order } = asTyped(passage);
      if (order) this.orders.set(passage, order);
      const digest = hash(text);
      const count = (counts.get(digest) ?? 0) + (passage.isEcho ? 0 : 1);
      counts.set(digest, count);
      this.keys.set(passage, `v1-${digest}-${count}`);
    }
    const lengths = new Map(passages.map((passage) => [this.keys.get(passage), passage.text.length]));
    for (const [id, text] of corrections) {
      const [, key = "", start, end] = ID.exec(id) ?? [];
      if (!(Number(start) < Number(end) && Number(end) <= (lengths.get(key) ?? 0))) {
        const why = key
          ? "its paragraph has changed since the review"
          : "that is no id from a review by this version";
        throw new DabiraError(
          "INVALID_INPUT",
          `the correction "${text}" with the id "${id}" has no place: ${why}.`,
        );
      }
      const own = this.corrections.get(key) ?? [];
      own.push({ start: Number(start), end: Number(end), text });
      this.corrections.set(key, own);
    }
  }

  private correctionsOf(passage: Passage): (Range & { text: string })[] | undefined {
    const order = this.orders.get(passage);
    return this.corrections.get(this.keys.get(passage)!)?.map(({ start, end, text }) => {
      const shift = (order?.[start] ?? start) - start;
      return { start: start + shift, end: end + shift, text };
    });
  }

  /** Notes the words under `threshold`, and those with a correction. `placeOf` takes an offset in the passage. */
  note(
    passage: Passage,
    { words, start }: Answer,
    threshold: number,
    placeOf: (index: number) => string,
  ): void {
    if (passage.isEcho) return;
    const key = this.keys.get(passage)!;
    const corrected = new Set(this.correctionsOf(passage)?.map((correction) => correction.start));
    // Text that is left alone gives no cause for doubt.
    if (passage.pieces.every(({ kind, text }) => kind === "foreign" || !/\p{L}/u.test(text))) return;
    for (const { source, target, confidence, alternatives } of words) {
      const range = { start: source.start - start, end: source.end - start };
      if (range.start >= range.end || (confidence >= threshold && !corrected.has(range.start))) continue;
      const typed = this.orders.get(passage)?.indexOf(range.start) ?? range.start;
      this.doubts.push({
        id: `${key}-${typed}-${typed + range.end - range.start}`,
        place: placeOf(range.start),
        source: source.text,
        output: target.text,
        confidence,
        alternatives: alternatives.map(({ text }) => text),
        context: contextOf(passage.text, range),
      });
    }
  }

  correct(passage: Passage, aligned: Aligned): Aligned {
    const corrections = this.correctionsOf(passage);
    if (!corrections) return aligned;
    const { text, alignment } = aligned;
    const edits = corrections
      .sort((a, b) => a.start - b.start)
      .map(({ start, end, text: correction }, at) => {
        if (start < (corrections[at - 1]?.end ?? 0)) {
          throw new DabiraError("INVALID_INPUT", `the correction "${correction}" overlaps another.`);
        }
        // A word's output can open with the space that parts it from the one before.
        const old = text.slice(alignment[start], alignment[end]).trimStart();
        return sameEnds(old, correction, alignment[end]! - old.length);
      });
    return editConversion(aligned, edits) as Aligned;
  }
}

/** The smallest edit that makes `text` of `old`, so that markup inside the word keeps its place. */
export function sameEnds(old: string, text: string, offset: number): Range & { text: string } {
  // One unit of the old word is always replaced, since text put at a point would join the word before.
  const most = Math.min(old.length, text.length) - 1;
  let head = 0;
  while (head < most && old[head] === text[head]) head++;
  let tail = 0;
  while (head + tail < most && old.at(-tail - 1) === text.at(-tail - 1)) tail++;
  return {
    start: offset + head,
    end: offset + old.length - tail,
    text: text.slice(head, text.length - tail),
  };
}
