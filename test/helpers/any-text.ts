import { ALPHABET, findKept } from "@dabira/core/internal";
import fc from "fast-check";

const letters = [...`${ALPHABET.fa}${ALPHABET.tg}ЦЩЫЬҲҷњўіәيكةىإٹڤەﻻﷲ`];
const others = [
  ..." -.,،؟!«»()0۷\n\r\t\u200c\u200d\u064e\u0651\u0654\u0301ـao\ufffb\ufffc🙂",
  " ",
  "\r\n",
  "می ",
  " ها",
  " را",
];

/** Mostly Tajik and Farsi letters and what goes between them, with any other character now and then. */
export const anyText = fc.string({
  size: "medium",
  unit: fc.oneof(
    { weight: 10, arbitrary: fc.constantFrom(...letters) },
    { weight: 6, arbitrary: fc.constantFrom(...others) },
    { weight: 1, arbitrary: fc.string({ unit: "binary", minLength: 1, maxLength: 1 }) },
  ),
});

const LETTER = {
  fa: new RegExp(`[${ALPHABET.fa}يكىإٹڤەﻻﷲ]`, "g"),
  tg: new RegExp(`[${ALPHABET.tg}њўіә]`, "gi"),
};

/** The letters of a text that can be converted from this language. */
export const lettersOf = (text, from) => text.match(LETTER[from]) ?? [];

/** Those that converting it leaves, since they are syntax or look like another language. Random text often does. */
export const keptLettersOf = (text, from) =>
  findKept(text, from).flatMap(({ start, end }) => lettersOf(text.slice(start, end), from));
