// What the target's spelling forbids an engine to write for a letter. A demand depends on the letter's word alone.
import { ZWNJ } from "@dabira/core/internal";
import { isLetter, isLetterAt, Mark, type Spelt } from "./symbols.ts";
import { demandOfTajik } from "./tajik-demands.ts";

const FATHA = /[ая]ъ?$/;
const KASRA = /[иӣеэ]ъ?$/;
const DAMMA = /[уӯю]ъ?$/;
const EZAFE = /и$/;
const NO_VOWEL = /(?:^|[^аиуеӯ])$/;
const TANWIN = /н$/;
const NO_INITIAL_AYN = /^(?![ ъ-])/;
const OPENS_WITH_VOWEL = /^[аиуэӯ]/;
const CONJUNCTION = /^(?:в[ау]?|[ую])$/;
const HEH = /ҳ/;
const VOWEL_A = /^а$/;

const NO_GAP_BEFORE = /^(?![ -])/;
const NO_GAP_AFTER = /(?<![ -])$/;
const NO_GAP = /^[^ -]*$/;

/**
 * What spelling demands of a letter's output, whatever a model prefers. In Farsi, an output may open with a half-space.
 * An engine that has no such output for the letter ignores the demand.
 */
export function demandOf(symbols: Spelt, index: number): RegExp | undefined {
  const { text } = symbols;
  if (!isLetterAt(text, index)) return undefined;
  const isFirst = index === 0 || (!isLetterAt(text, index - 1) && text[index - 1] !== ZWNJ);
  const isLast = !isLetterAt(text, index + 1);
  const isFarsi = text.charCodeAt(index) >= 0x600;
  const demand = isFarsi
    ? demandOfFarsi(symbols, index)
    : isFirst
      ? undefined
      : demandOfTajik(symbols, index);
  // The gap between two words is a symbol of its own, so a letter that wrote one too would double it.
  return demand ?? (isFirst ? (isLast ? NO_GAP : NO_GAP_BEFORE) : isLast ? NO_GAP_AFTER : undefined);
}

function demandOfFarsi(symbols: Spelt, index: number): RegExp | undefined {
  const { text, marks } = symbols;
  const ofMark = marks[index] === Mark.none ? undefined : demandOfMark(symbols, index);
  if (ofMark) return ofMark;
  if (isLetterAt(text, index - 1)) return isLetterAt(text, index + 1) ? undefined : demandOfLast(text, index);
  const before = index > 0 ? text[index - 1] : "";
  const letter = text[index]!;
  const isAlone = !isLetterAt(text, index + 1);
  // No Tajik word opens with ъ. Alone, as in an initial, the letter must still write something.
  if ("عءئأؤ".includes(letter)) return isAlone ? OPENS_WITH_VOWEL : NO_INITIAL_AYN;
  if (letter === "و" && isAlone) return CONJUNCTION;
  // The endings -ам, -ат and -аш keep their vowel: کشتی‌ام. But سی‌ام is an ordinal.
  const isEnding = before === ZWNJ && /^ا[متش](?![\u0600-\u06ff])/.test(text.slice(index, index + 3));
  return isEnding && !/(?<![\u0600-\u06ff])سی$/.test(text.slice(Math.max(0, index - 4), index - 1))
    ? VOWEL_A
    : undefined;
}

/** For the last letter of a Farsi word, or of its part before a half-space. */
function demandOfLast(text: string, index: number): RegExp | undefined {
  // In a word of two letters, ه is silent only in به, که, چه, نه and سه.
  const isShort = text[index] === "ه" && !isLetterAt(text, index - 2) && "مدرشزگ".includes(text[index - 1]!);
  return isShort && (index === 1 || text[index - 2] !== ZWNJ) ? HEH : undefined;
}

/** A vowel that is written decides. */
function demandOfMark({ text, marks }: Spelt, index: number): RegExp | undefined {
  const mark = marks[index];
  const letter = text[index]!;
  const next = text.charAt(index + 1);
  // Before a letter that spells the vowel itself, the mark only says how Iranians sound that letter.
  const beforeSilentHe = next === "ه" && !isLetterAt(text, index + 2);
  switch (mark) {
    case Mark.fatha:
      return next === "ا" || beforeSilentHe ? undefined : FATHA;
    case Mark.kasra:
      if (next === "ی" || beforeSilentHe) return undefined;
      // Iranian ye is Tajik я, as in یک.
      return !isLetter(next) ? EZAFE : letter === "ی" ? undefined : KASRA;
    case Mark.damma:
      return next === "و" || next === "ؤ" ? undefined : DAMMA;
    case Mark.sukun:
      return "اویه".includes(letter) ? undefined : NO_VOWEL;
    case Mark.tanwin:
      return letter === "ا" ? TANWIN : undefined;
    case Mark.hamza:
      return letter === "ه" ? EZAFE : undefined;
    default:
      return undefined;
  }
}
