import { capitalize, FARSI_MARKS, type Language, ZWNJ } from "@dabira/core/internal";
import { isLetter, Mark } from "@dabira/rules/internal";
import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Labelled } from "./label.ts";

/** Gives `true` with this probability. */
export type Chance = (probability: number) => boolean;

export function createChance(seed = 1): Chance {
  const random = xoroshiro128plus(seed);
  return (probability) => uniformFloat32(random) < probability;
}

type Habit = [share: number, pattern: RegExp, typed: string, consistency?: number];

const PUNCTUATION = /[.,،؛;:!?؟«»“”"()[\]…]+/g;

/** Ways in which people type: the share of lines that have the habit, and how steadily they keep to it. */
const HABITS: Record<Language, Habit[]> = {
  fa: [
    [0.15, /\u200c/g, " ", 0.85],
    [0.15, /\u200c/g, "", 0.85],
    [0.7, new RegExp(`[${FARSI_MARKS}]`, "g"), ""],
    [0.4, /أ/g, "ا"],
    [0.3, /ؤ/g, "و"],
    [0.05, /(?<=[او])ی(?=ی)/g, "ئ"],
    [0.01, /آ/g, "ا"],
    [0.03, /(?<=[^ ]) (?=را(?!\p{L}))/gu, "\u200c"],
    // Pairs made from Tajik text have its commas, which Farsi mostly lacks.
    [0.9, /،(?= که )/g, ""],
    [0.3, /،/g, "", 0.7],
    [0.2, PUNCTUATION, ""],
  ],
  tg: [
    [0.8, /(?<=\p{L}) (?=ки )/gu, ", "],
    // Pairs made from Farsi verse have no closing mark, which printed Tajik verse has.
    [0.4, /$(?<= \p{L}+)/gu, ","],
    [0.6, /$(?<= \p{L}+)/gu, "."],
    [0.06, /ӯ/g, "у", 0.7],
    [0.15, PUNCTUATION, ""],
  ],
};

/** A source text as someone else might have typed it. */
export function retype(text: string, language: Language, chance: Chance): string {
  let typed = text;
  if (language === "tg" && chance(text.includes(" ") ? 0.8 : 0.15)) typed = capitalize(text);
  if (language === "tg" && chance(0.2)) typed = text.toLowerCase();
  for (const [share, pattern, replacement, consistency = 1] of HABITS[language]) {
    if (chance(share)) typed = typed.replace(pattern, (match) => (chance(consistency) ? replacement : match));
  }
  return typed;
}

const VOWEL_MARKS: Record<string, number> = { а: Mark.fatha, и: Mark.kasra, у: Mark.damma };

/** The mark that a careful writer would put on a letter with this label. */
function markFor({ symbol, label = "" }: Labelled, next: Labelled | undefined): number {
  const isVowelLetter =
    "اآویه".includes(symbol) && label.length < 2 && !(symbol === "ا" && /^[аиу]$/.test(label));
  if (isVowelLetter || (next && "اآی".includes(next.symbol) && label.length < 2)) return Mark.none;
  if (label.length > 1 && label[0] === label[1]) return Mark.shadda;
  return (
    VOWEL_MARKS[label.at(-1)!] ??
    (next && isLetter(next.symbol) && label.length === 1 ? Mark.sukun : Mark.none)
  );
}

/** The ways to type the ezafe after a silent ه: the share of lines, and the symbols that stand for the ه. */
const EZAFE_SIGNS: [share: number, typed: string][] = [
  [0.2, "ه"],
  [0.12, `ه${ZWNJ}ی`],
  [0.03, "ة"],
  [0.02, "هء"],
];

function writeEzafe(he: Labelled, sign: string): Labelled[] {
  if (sign.length === 1) return [{ ...he, symbol: sign, mark: sign === "ه" ? Mark.hamza : Mark.none }];
  const added = Array.from(sign.slice(1), (symbol) => ({
    symbol,
    mark: Mark.none,
    label: symbol === ZWNJ ? "" : "и",
  }));
  return [{ ...he, label: he.label!.slice(0, -1) }, ...added];
}

/** Writes into labelled Farsi some of the vowels and ezafes that its labels know of. */
export function addVowelMarks(symbols: readonly Labelled[], chance: Chance): Labelled[] {
  const density = chance(0.015) ? 0.9 : chance(0.06) ? 0.12 : 0;
  const sign = EZAFE_SIGNS.find(([share]) => chance(share))?.[1];
  return symbols.flatMap((entry, at): Labelled[] => {
    if (!isLetter(entry.symbol) || entry.label === undefined || entry.mark !== Mark.none) return [entry];
    const next = symbols[at + 1];
    if (
      sign &&
      entry.symbol === "ه" &&
      next?.symbol === " " &&
      /[ая]и$/.test(symbols[at - 1]?.label + entry.label)
    ) {
      return writeEzafe(entry, sign);
    }
    return [density && chance(density) ? { ...entry, mark: markFor(entry, next) } : entry];
  });
}
