// Which lines look like verse, by their shape alone. Such lines are read together, so no block ends among them.
import { lineEndOf } from "./letters.ts";
import { matchesOf, type Range } from "./mapped-text.ts";
import { signOf, signsAt } from "./signs.ts";

/** Lines in a row that may be verse. `end` is past the line break of the last. */
export interface Stanza extends Range {
  /** Whether a line that came after the end of the text could still join it. */
  isOpen: boolean;
}

/** The letters of a half-line, from the shortest metre's fewest to the longest's most. */
const [FEWEST_LETTERS, MOST_LETTERS] = [14, 48];
const LONGEST_ROW = 240;
/** A longer poem is read in parts. With a row and a blank line more, a part still fits in one block. */
const LONGEST_STANZA = 3000;

const GAP_SIGN = /[\t/|*\u00a0\u2003\u2022\u2756]| {2}/;
const HALF_LINE_GAP = /[ \u00a0]*(?:\t|[ \u00a0]{2}|[/|]|\*+|[\u2003\u2022\u2756])[\s/|*]*/g;
const OTHER_SCRIPT = /[A-Za-zА-я]/;
const GAP_OR_OTHER_SCRIPT = signOf(new RegExp(`${GAP_SIGN.source}|${OTHER_SCRIPT.source}`));
const TWO_SPACES = 0x20_0020;

/** The parts of a row between its wide gaps: tabs, runs of spaces, slashes, bars or stars. */
export function halvesOf(row: string): Range[] {
  if (!GAP_SIGN.test(row)) return [{ start: 0, end: row.length }];
  const halves: Range[] = [];
  let start = 0;
  for (const { 0: gap, index } of matchesOf(row, HALF_LINE_GAP)) {
    // Two spaces are also a slip of the thumb, unless there is a half-line on each side.
    const isSlip = gap === "  " && Math.min(index - start, row.length - index - 2) < FEWEST_LETTERS + 4;
    if (isSlip) continue;
    if (index > start) halves.push({ start, end: index });
    start = index + gap.length;
  }
  if (start < row.length) halves.push({ start, end: row.length });
  return halves;
}

/** 1 for each Farsi letter, by its code. Comparing with their ranges is slower, since text jumps between them. */
const FARSI_LETTERS = new Uint8Array(0x10000)
  .fill(1, 0x621, 0x640)
  .fill(1, 0x641, 0x64b)
  .fill(1, 0x671, 0x6d4);

export const isFarsiLetter = (unit: number): boolean => FARSI_LETTERS[unit] === 1;

function countLetters(text: string, { start, end }: Range): number {
  let count = 0;
  for (let at = start; at < end; at++) count += FARSI_LETTERS[text.charCodeAt(at)]!;
  return count;
}

const isHalfLine = (letters: number): boolean => letters >= FEWEST_LETTERS && letters <= MOST_LETTERS;

/** Whether a row that may have gaps is one or two half-lines. A number beside them does not count. */
function hasHalfLines(row: string): boolean {
  const counts = halvesOf(row)
    .map((half) => countLetters(row, half))
    .filter((count) => count > 0);
  return (counts.length === 1 || counts.length === 2) && counts.every(isHalfLine) && !OTHER_SCRIPT.test(row);
}

/** Whether a row is one or two half-lines of Farsi letters. Most prose shows early that it has too many. */
function isRow(row: string): boolean {
  let letters = 0;
  for (let at = 0, lastTwo = 0; at < row.length && letters <= MOST_LETTERS; at++) {
    const unit = row.charCodeAt(at);
    lastTwo = (lastTwo << 16) | unit;
    if (lastTwo === TWO_SPACES || signsAt(row, at) & GAP_OR_OTHER_SCRIPT) return hasHalfLines(row);
    letters += FARSI_LETTERS[unit]!;
  }
  return isHalfLine(letters);
}

/**
 * The runs of lines that have the shape of verse. One blank line may stand between two of them, and a full stop
 * ends the run. A text that is cut anywhere but inside an open stanza has the same stanzas in its two parts.
 */
export function findStanzas(text: string): Stanza[] {
  const stanzas: Stanza[] = [];
  let open: Stanza | undefined;
  for (let start = 0, next = 0; start < text.length; start = next) {
    const end = lineEndOf(text, start);
    next = Math.min(text.length, end + (text.startsWith("\r\n", end) ? 2 : 1));
    const row = end - start <= LONGEST_ROW ? text.slice(start, end).trim() : undefined;
    let goesOn = row === "" && open?.end === start;
    if (row && isRow(row)) {
      if (!open) {
        open = { start, end: next, isOpen: true };
        stanzas.push(open);
      }
      open.end = next;
      goesOn = !row.endsWith(".") && next - open.start < LONGEST_STANZA;
    }
    // Blocks are cut freely at the rarer line breaks.
    if (open && !(goesOn && (text[end] === "\n" || text[end] === "\r"))) {
      open.isOpen = false;
      open = undefined;
    }
  }
  return stanzas;
}

/** The stanza that a line after this text could still join. Most prose ends in a full stop, and is not read. */
export function openStanzaOf(text: string): Stanza | undefined {
  const last = text.trimEnd().endsWith(".") ? undefined : findStanzas(text).at(-1);
  return last?.isOpen ? last : undefined;
}
