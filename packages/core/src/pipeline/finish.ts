import { type DigitStyle, writeDigits } from "../digits.ts";
import type { Conversion } from "../engine.ts";
import type { Language } from "../language.ts";
import type { MappedText } from "../mapped-text.ts";
import { mayHave, signOf } from "../signs.ts";
import { FOREIGN, unmask } from "../spans.ts";
import { capitalizeSentences } from "./capitals.ts";
import { type EzafeStyle, writeEzafe } from "./ezafe-style.ts";
import { writeOrdinals } from "./ordinals.ts";
import type { Line } from "./prepare.ts";
import { bindThousands, PUNCTUATION, writePunctuation } from "./punctuation.ts";
import { CLOSING_MARK } from "./sentences.ts";

const DIGIT = signOf(/[\p{Nd}\p{Cs}]/u);

export interface Style {
  to: Language;
  digits?: DigitStyle;
  ezafe?: EzafeStyle;
  /** Corrects a line before the engine reads it. It keeps the offsets, as `rewrite` does. */
  mend?: (segment: MappedText, to: Language) => MappedText;
  /** Overrules the engine, as a user's lexicon does. */
  revise?: (segment: string, conversion: Conversion, to: Language) => Conversion;
}

export interface FinishedLine {
  line: Line;
  /** The engine's answer in its final style, still masked. */
  conversion: Conversion;
  /** The line to show, with offsets into `conversion.text`. */
  output: MappedText;
}

/** Styles the engine's answer for a line, if it had one, and puts back what was masked. */
export function finishLine(line: Line, answer: Conversion | undefined, style: Style): FinishedLine {
  const { to, digits = to === "fa" ? "persian" : "ascii", ezafe = "none", revise } = style;
  const { segment } = line;
  // A line wholly in another language keeps its own digits and punctuation.
  if (!answer && segment.text.includes(FOREIGN)) {
    return { line, conversion: { text: segment.text }, output: { text: line.original } };
  }
  // A line of silent letters must leave something, or the CR before it and the LF after it would become one.
  let text = (answer ?? segment).text || " ";
  // Engines hand back digits and punctuation as they were, so the segment's signs hold for the answer.
  const hasDigits = mayHave(segment, DIGIT);
  if (mayHave(segment, PUNCTUATION)) text = writePunctuation(text, to);
  if (hasDigits) text = writeDigits(to === "fa" ? bindThousands(text) : text, digits);
  let conversion: Conversion = { text, alignment: answer?.alignment, words: answer?.words };
  if (hasDigits) conversion = writeOrdinals(segment.text, conversion, to);
  if (answer && revise) conversion = revise(segment.text, conversion, to);
  if (to === "fa") conversion = writeEzafe(segment.text, conversion, ezafe);
  else if (revise || mayHave(segment, CLOSING_MARK)) {
    conversion = {
      text: capitalizeSentences(conversion.text),
      alignment: conversion.alignment,
      words: conversion.words,
    };
  }
  return { line, conversion, output: unmask({ text: conversion.text }, segment, line.original) };
}
