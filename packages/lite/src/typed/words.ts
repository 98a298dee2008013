import { detached, FOREIGN, LETTERS, LITERAL, matchesOf } from "@dabira/core/internal";
import { onRussianKeyboard } from "@dabira/rules/internal";
import { hashOf } from "../hash.ts";
import type { Scorer } from "../scorer.ts";
import { placesIn, spellingOdds } from "./spelling.ts";

/** What is known of a word before its context is seen. */
export interface Form {
  /** In lower case, as it was typed, and as a Russian keyboard has it. */
  typed: string;
  plain: string;
  hash: number;
  /** The hashes of its last letter, of its last two, and so on to six. */
  endings: number[];
  /** The hash of its first three letters. */
  opening: number;
  /** Where it may have one of the six letters, and the log odds that it has. */
  places: number[];
  odds: number[];
}

/** What follows a word. A value is a number, a placeholder or a foreign word. */
export const Gap = { space: 0, stop: 1, comma: 2, hyphen: 3, dash: 4, opener: 5, closer: 6, value: 7 };

export interface TypedWord {
  form: Form;
  start: number;
  isCapital: boolean;
  gap: number;
}

const WORDS = new RegExp(`[${LETTERS.tg}]+`, "g");
const GAPS: [RegExp, number][] = [
  [/^-/, Gap.hyphen],
  [new RegExp(`^\\s*[\\d№${LITERAL}${FOREIGN}]`), Gap.value],
  [/^\s*[,;:]/, Gap.comma],
  [/^\s*[-–—]/, Gap.dash],
  [/^\s*[«“„]|^\s+["']/, Gap.opener],
  [/^\s*[»”"'()[\]/]/, Gap.closer],
];

function gapOf(between: string, isLast: boolean): number {
  if (!isLast && (between === " " || between.trim() === "")) return Gap.space;
  return GAPS.find(([pattern]) => pattern.test(between))?.[1] ?? Gap.stop;
}

function formOf(typed: string, spelling: Scorer): Form {
  const plain = onRussianKeyboard(typed);
  const places = placesIn(plain);
  return {
    typed,
    plain,
    hash: hashOf(plain),
    endings: [1, 2, 3, 4, 5, 6].map((length) => hashOf(plain, plain.length - length)),
    opening: hashOf(plain, 0, 3),
    places,
    odds: places.map((at) => spellingOdds(spelling, plain, at)),
  };
}

/** Gives a function that finds the words of a normalized line. It remembers up to `mostForms` of them. */
export function createWordReader(spelling: Scorer, mostForms = 30_000): (line: string) => TypedWord[] {
  const forms = new Map<string, Form>();
  return (line) =>
    matchesOf(line, WORDS).map(({ 0: word, index: start }, at, all) => {
      const typed = word.toLowerCase();
      let form = forms.get(typed);
      if (!form) {
        if (forms.size >= mostForms) forms.clear();
        form = formOf(detached(typed), spelling);
        forms.set(form.typed, form);
      }
      const next = all[at + 1];
      const gap = gapOf(line.slice(start + word.length, next?.index), !next);
      return { form, start, isCapital: word[0] !== typed[0], gap };
    });
}
