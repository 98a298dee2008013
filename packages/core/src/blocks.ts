import { LINE_BREAKS } from "./letters.ts";
import { originOf } from "./mapped-text.ts";
import { findSentences } from "./pipeline/sentences.ts";
import { maskLiterals } from "./spans.ts";
import { openStanzaOf } from "./stanzas.ts";

/** Whole lines are gathered up to this length: small enough for progress and aborts to feel prompt. */
const GATHERED = 4096;
/** A longer line is cut, so that no step's memory grows with it. */
const LONGEST_LINE = 32_768;
/** A link that starts before this point ends within `LONGEST_LINE`, so it is seen whole and not cut. */
const LATEST_CUT = 24_000;

const LINE_BREAK = new RegExp(`[${LINE_BREAKS}]`);
/** What belongs to the character before it: a mark, a joiner, or the second half of a pair. */
const ATTACHED = /[\p{M}\p{Cf}\udc00-\udfff]/u;

/** Where to cut a line: after a sentence, or else after a space, or else between two letters. */
function cutOf(line: string): number {
  const masked = maskLiterals(line);
  let latest = Math.min(LATEST_CUT, masked.text.length - 1);
  while (originOf(masked, latest) > LATEST_CUT) latest--;
  const head = masked.text.slice(0, latest + 1);
  const sentence = findSentences(head).findLast(({ end }) => end < latest);
  let cut = sentence ? sentence.end + 1 : head.lastIndexOf(" ", latest - 1) + 1;
  for (let at = latest; cut === 0 && at > 0; at--) if (!ATTACHED.test(head[at]!)) cut = at;
  return originOf(masked, cut) || LATEST_CUT;
}

/** Where the block that starts here ends, or `undefined` if that depends on text to come. */
function blockEnd(text: string, start: number, holdsVerse: boolean): number | undefined {
  const line = text.slice(start, start + LONGEST_LINE);
  const first = line.search(LINE_BREAK);
  if (first < 0) return line.length < LONGEST_LINE ? undefined : start + cutOf(line);
  const last = start + Math.max(first, line.lastIndexOf("\n", GATHERED), line.lastIndexOf("\r", GATHERED));
  const end = last + (text.startsWith("\r\n", last) ? 2 : 1);
  const stanza = holdsVerse ? openStanzaOf(text.slice(start, end)) : undefined;
  if (!stanza) return end;
  if (stanza.start > 0) return start + stanza.start;
  // A stanza leaves room in its block for another row, so a line that overflows the block is none.
  return line.length > GATHERED ? end : undefined;
}

/**
 * Cuts a text, as it arrives, into blocks that can each be converted alone: whole lines, or parts of a very
 * long one. Where a line is cut depends on that line only, and not on how the text arrived.
 */
export class BlockCutter {
  private rest = "";

  /** With `holdsVerse`, lines that may be verse wait for the rest of their stanza. */
  constructor(private readonly holdsVerse = false) {}

  *add(piece: string): Generator<string> {
    const text = this.rest + piece;
    this.rest = text;
    // So that a long line that arrives a byte at a time is not read over and over.
    if (text.length < LONGEST_LINE && !LINE_BREAK.test(piece)) return;
    // A CR that ends the piece may be half of a CRLF.
    const known = text.endsWith("\r") ? text.slice(0, -1) : text;
    let start = 0;
    for (
      let end = blockEnd(known, 0, this.holdsVerse);
      end !== undefined;
      end = blockEnd(known, start, this.holdsVerse)
    ) {
      yield text.slice(start, end);
      start = end;
    }
    this.rest = text.slice(start);
  }

  *end(): Generator<string> {
    if (this.rest) yield this.rest;
    this.rest = "";
  }
}

/** The blocks of a whole text. */
export function blocksOf(text: string, holdsVerse = false): Iterable<string> {
  return text.length <= GATHERED ? [text] : cutWhole(text, holdsVerse);
}

function* cutWhole(text: string, holdsVerse: boolean): Generator<string> {
  const cutter = new BlockCutter(holdsVerse);
  yield* cutter.add(text);
  yield* cutter.end();
}
