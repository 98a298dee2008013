import { type DigitStyle, writeDigits } from "../digits.ts";
import type { Conversion } from "../engine.ts";
import type { Language } from "../language.ts";
import { DIRECTION_MARKS } from "../letters.ts";
import type { MappedText } from "../mapped-text.ts";
import { withLatinNumerals } from "../normalize/roman-numerals.ts";
import { mayHave, signOf } from "../signs.ts";
import { FOREIGN, unmask } from "../spans.ts";
import { capitalizeSentences } from "./capitals.ts";
import { type EzafeStyle, writeEzafe } from "./ezafe-style.ts";
import { placeMarkup } from "./inline-markup.ts";
import { keepLetters } from "./keep-letters.ts";
import { orderNumbers } from "./number-order.ts";
import { writeOrdinals } from "./ordinals.ts";
import type { Line } from "./prepare.ts";
import { bindThousands, PUNCTUATION, writeDecimals, writePunctuation } from "./punctuation.ts";
import { quotesAWord } from "./quoted-words.ts";
import { alignmentOf } from "./rough-alignment.ts";
import { CLOSING_MARK } from "./sentences.ts";

const DIGIT = signOf(/[\p{Nd}\p{Cs}]/u);

export interface Style {
  to: Language;
  digits?: DigitStyle;
  ezafe?: EzafeStyle;
  /** Overrules the engine, as a user's lexicon does. `typed` is the segment before it was mended, if it was. */
  revise?: (segment: string, conversion: Conversion, to: Language, typed?: string) => Conversion;
}

export interface FinishedLine {
  line: Line;
  /** The engine's answer in its final style, still masked. */
  conversion: Conversion;
  /** The line to show, with offsets into `conversion.text`. */
  output: MappedText;
}

const LAST_MARKS = new RegExp(`[${DIRECTION_MARKS}]{1,20}$`);
/** A mask's text takes in the direction marks that were dropped after it. */
const tidyMasked = (text: string): string => withLatinNumerals(text.replace(LAST_MARKS, ""));

/** Puts back what was masked or lifted out. */
function restore({ segment, original, lifted }: Line, conversion: Conversion, to: Language): MappedText {
  const { text } = conversion;
  const output = unmask({ text }, segment, original, tidyMasked);
  if (!lifted) return output;
  return placeMarkup(lifted, segment, { text, alignment: alignmentOf(segment.text, conversion) }, output, to);
}

/** Styles the engine's answer for a line, if it had one, and puts back what was masked. */
export function finishLine(line: Line, given: Conversion | undefined, style: Style): FinishedLine {
  const { to, digits = to === "fa" ? "persian" : "ascii", ezafe = "none", revise } = style;
  const { segment } = line;
  const answer = given && keepLetters(segment, given, to);
  // A line wholly in another language keeps its own digits and punctuation.
  if (!answer && segment.text.includes(FOREIGN)) {
    return { line, conversion: { text: segment.text }, output: { text: withLatinNumerals(line.original) } };
  }
  // A line of silent letters must leave something, or the CR before it and the LF after it would become one.
  let text = (answer ?? segment).text || " ";
  // Engines hand back digits and punctuation as they were, so the segment's signs hold for the answer.
  const hasDigits = mayHave(segment, DIGIT);
  if (mayHave(segment, PUNCTUATION) && !quotesAWord(line)) text = writePunctuation(text, to);
  if (hasDigits && digits === "persian" && to === "fa") text = writeDecimals(text);
  if (hasDigits) text = writeDigits(to === "fa" ? bindThousands(text) : text, digits);
  let conversion: Conversion = { text, alignment: answer?.alignment, words: answer?.words };
  if (hasDigits) conversion = writeOrdinals(segment.text, conversion, to);
  if (answer && revise) conversion = revise(segment.text, conversion, to, line.typed);
  if (to === "fa") conversion = writeEzafe(segment.text, conversion, ezafe);
  else if (revise || mayHave(segment, CLOSING_MARK)) {
    conversion = {
      text: capitalizeSentences(conversion.text),
      alignment: conversion.alignment,
      words: conversion.words,
    };
  }
  // A bare number in ASCII digits is data for a program.
  if (to === "fa" && hasDigits && (answer || digits === "persian")) {
    conversion = orderNumbers(answer ? conversion : { text, alignment: alignmentOf(text, conversion) });
  }
  return { line, conversion, output: restore(line, conversion, to) };
}
