import { type DigitStyle, writeDigits } from "../digits.ts";
import type { Conversion } from "../engine.ts";
import type { Language } from "../language.ts";
import type { MappedText } from "../mapped-text.ts";
import { FOREIGN, unmask } from "../spans.ts";
import { capitalizeSentences } from "./capitals.ts";
import { type EzafeStyle, writeEzafe } from "./ezafe-style.ts";
import { writeOrdinals } from "./ordinals.ts";
import type { Line } from "./prepare.ts";
import { writePunctuation } from "./punctuation.ts";

export interface Style {
  to: Language;
  digits?: DigitStyle;
  ezafe?: EzafeStyle;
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
  const segment = line.segment.text;
  let conversion = answer ?? { text: segment };
  // A line wholly in another language keeps its own digits and punctuation.
  if (!answer && segment.includes(FOREIGN)) return { line, conversion, output: { text: line.original } };

  // A line of silent letters must leave something, or the CR before it and the LF after it would become one.
  conversion = { ...conversion, text: writeDigits(writePunctuation(conversion.text, to), digits) || " " };
  conversion = writeOrdinals(segment, conversion, to);
  if (answer && revise) conversion = revise(segment, conversion, to);
  conversion =
    to === "fa"
      ? writeEzafe(segment, conversion, ezafe)
      : { ...conversion, text: capitalizeSentences(conversion.text) };
  return { line, conversion, output: unmask({ text: conversion.text }, line.segment, line.original) };
}
