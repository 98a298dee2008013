import { type Aligned, FARSI_MARKS, type Language, LETTERS, ZWNJ } from "@dabira/core/internal";
import { tableEngine } from "@dabira/rules";

/** A letter, or a gap: all that stands between two words. */
interface Unit {
  start: number;
  text: string;
  kind: "letter" | "space" | "marks";
  /** For a letter, what it would be in the reply's script, in lower case. */
  guess: string;
}

const IN_WORD = { fa: `${LETTERS.fa}${FARSI_MARKS}${ZWNJ}`, tg: LETTERS.tg };
const UNITS = {
  fa: new RegExp(`([${IN_WORD.fa}])|[^${IN_WORD.fa}]+`, "g"),
  tg: new RegExp(`([${IN_WORD.tg}])|[^${IN_WORD.tg}]+`, "g"),
};
const NEVER = 1e6;

function unitsOf(text: string, language: Language, to: Language): Unit[] {
  return Array.from(text.matchAll(UNITS[language]), ({ 0: unit, 1: letter, index: start }) => ({
    start,
    text: unit,
    kind: letter ? "letter" : unit.trim() ? "marks" : "space",
    guess: letter && language !== to ? tableEngine.convert([letter], { to })[0]!.text : unit.toLowerCase(),
  }));
}

/** Takes the gaps off both ends of the units, and gives their text. */
function trim(units: Unit[]): [string, string] {
  const opening = units[0]?.kind === "letter" ? undefined : units.shift();
  const closing = units.at(-1)?.kind === "letter" ? undefined : units.pop();
  return [opening?.text ?? "", closing?.text ?? ""];
}

function pairCost(source: Unit, reply: Unit): number {
  if (source.kind === "letter" && reply.kind === "letter") return source.guess.includes(reply.guess) ? 0 : 3;
  if (source.kind === "letter" || reply.kind === "letter") return NEVER;
  return source.kind === reply.kind ? 0 : source.kind === "marks" ? 6 : 2;
}

/** Marks that the reply lacks go between its words if they can, and not inside one. */
const dropCost = ({ kind, guess }: Unit, isInWord: boolean): number =>
  kind === "marks" ? (isInWord ? 16 : 8) : guess ? 2 : 0;

/** The cheapest edit of the source into the reply, as the reply's index that each source unit meets, if any. */
function match(source: readonly Unit[], reply: readonly Unit[]): { at: number; isPaired: boolean }[] {
  const width = reply.length + 1;
  const totals = new Int32Array((source.length + 1) * width).map((_, cell) => 2 * cell);
  const isInWord = (j: number) => reply[j - 1]?.kind === "letter" && reply[j]?.kind === "letter";
  const paired = (i: number, j: number) =>
    j > 0 ? totals[(i - 1) * width + j - 1]! + pairCost(source[i - 1]!, reply[j - 1]!) : NEVER;
  const dropped = (i: number, j: number) =>
    totals[(i - 1) * width + j]! + dropCost(source[i - 1]!, isInWord(j));
  for (let i = 1; i <= source.length; i++) {
    for (let j = 0; j < width; j++) {
      const added = j > 0 ? totals[i * width + j - 1]! + 2 : NEVER;
      totals[i * width + j] = Math.min(paired(i, j), dropped(i, j), added);
    }
  }
  const matches = [];
  for (let i = source.length, j = reply.length; i > 0; ) {
    const total = totals[i * width + j];
    if (total === paired(i, j)) matches[--i] = { at: --j, isPaired: true };
    else if (total === dropped(i, j)) matches[--i] = { at: j, isPaired: false };
    else j--;
  }
  return matches;
}

/**
 * The reply's words, with the source's own digits, punctuation and masks where they belong between them.
 * Whatever else the reply holds is left out, so a model can neither lose nor invent any of these.
 */
export function restore(piece: string, answer: string, from: Language, to: Language): Aligned {
  const [source, reply] = [unitsOf(piece, from, to), unitsOf(answer, to, to)];
  const [opening, closing] = trim(source);
  trim(reply);
  const alignment = new Uint32Array(piece.length + 1).map((_, index) => index);
  let text = opening;
  let next = 0;

  /** Writes the reply up to `end`. A hyphen that joins two Tajik words is spelling, and stays. */
  function copy(end: number): void {
    for (; next < end; next++) {
      const { kind, text: unit } = reply[next]!;
      if (kind === "letter" || (unit === "-" && to === "tg")) text += unit;
      else if (!/\s/.test(text.at(-1) ?? " ")) text += " ";
    }
  }
  function keep(start: number, gap: string): void {
    for (let index = 0; index < gap.length; index++) alignment[start + index] = text.length + index;
    text += gap;
  }

  for (const [index, { at, isPaired }] of match(source, reply).entries()) {
    const unit = source[index]!;
    // Letters that the reply adds at a word's start belong to that word.
    const opensWord = unit.kind === "letter" && source[index - 1]?.kind !== "letter";
    const before = text.length;
    copy(at);
    if (unit.kind === "marks" || (isPaired && unit.kind === "space" && reply[at]!.text !== "-")) {
      keep(unit.start, unit.text);
      if (isPaired) next++;
    } else {
      alignment.fill(opensWord ? before : text.length, unit.start, unit.start + unit.text.length);
      if (isPaired) copy(at + 1);
    }
  }
  copy(reply.length);
  keep(piece.length - closing.length, closing);
  alignment[piece.length] = text.length;
  return { text, alignment };
}
