import { checkText, detectLanguage, halvesOf, LETTERS, normalize } from "@dabira/core/internal";
import { type Fit, fitsOf, type Option, wordsIn } from "./fit.ts";
import { type Metre, rarityOf, treeOf } from "./metres.ts";
import { supportOf } from "./runs.ts";
import { nextOf, rhythmsOf, splitSyllables } from "./syllables.ts";

export interface Syllable {
  /** In Tajik letters, since Farsi does not write short vowels. */
  text: string;
  /** An overlong syllable takes the time of a long and a short one. */
  weight: "short" | "long" | "overlong";
}

/** One half-line of a poem. */
export interface ScannedLine {
  /** The line of the text that it is on, counted from 1. */
  line: number;
  /** As it was given. */
  text: string;
  /** How it was read, in Tajik letters. */
  reading: string;
  syllables: Syllable[];
  /** Whether it is in the poem's metre. */
  fits: boolean;
}

export interface Scansion {
  /** Missing unless half of the half-lines or more share a metre. */
  metre: Metre | undefined;
  lines: ScannedLine[];
}

const WORD = new RegExp(`[${LETTERS.tg}]+(?:-[${LETTERS.tg}]+)*`, "g");
const WEIGHTS = { u: "short", "-": "long", "=": "overlong" } as const;
/** A half-line that needs more licence than this does not fit. */
const MOST_LICENCE = 7;

function optionsOf(reading: string): Option[][] {
  const words = reading.match(WORD) ?? [];
  return words.map((text, at) => [{ text, cost: 0, rhythms: rhythmsOf(text, "", nextOf(words[at + 1])) }]);
}

/** The syllables of a half-line: as its fit has them, or else each word's plainest. */
function syllablesOf(words: readonly Option[][], fit: Fit | undefined): Syllable[] {
  const said = fit && wordsIn(fit);
  const syllables: Syllable[] = [];
  let elided = "";
  for (const [at, [option]] of words.entries()) {
    const weights = said?.[at]?.weights ?? option!.rhythms.toSorted((a, b) => a.cost - b.cost)[0]?.weights;
    for (const [nth, part] of splitSyllables(option!.text).entries()) {
      const weight = weights?.[nth] ?? "-";
      if (weight !== ".") syllables.push({ text: elided + part, weight: WEIGHTS[weight as "u"] });
      elided = weight === "." ? `${elided}${part} ` : "";
    }
  }
  return syllables;
}

function metreOf(halves: readonly ReadonlyMap<Metre, Fit>[]): Metre | undefined {
  let [best, most]: [Metre | undefined, number] = [undefined, 0];
  for (const metre of new Set(halves.flatMap((fits) => [...fits.keys()]))) {
    if (2 * halves.filter((fits) => fits.has(metre)).length < halves.length) continue;
    const support = halves.reduce((sum, fits) => sum + supportOf(fits, metre), -rarityOf(metre) / 2);
    if (support > most) [best, most] = [metre, support];
  }
  return best;
}

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
const partsOf = (row: string): string[] =>
  halvesOf(row).map(({ start, end }) => row.slice(start, end).trim());

/** Scans a poem in either script. `toTajik` reads a Farsi one as verse, line for line. */
export async function scanWith(text: string, toTajik: (farsi: string) => Promise<string>): Promise<Scansion> {
  const isFarsi = detectLanguage(checkText(text)) === "fa";
  const readings = (isFarsi ? await toTajik(text) : normalize(text, { language: "tg" })).split(LINE_BREAK);
  const halves = text.split(LINE_BREAK).flatMap((row, at) => {
    const given = partsOf(row);
    return partsOf(readings[at] ?? "")
      .map((reading, nth) => ({ line: at + 1, text: given[nth] ?? "", reading, words: optionsOf(reading) }))
      .filter(({ words }) => words.length > 0);
  });
  const fits = halves.map(({ words }) => fitsOf(words, treeOf(), MOST_LICENCE));
  const metre = metreOf(fits);
  const lines = halves.map(({ words, ...half }, at) => {
    const fit = metre && fits[at]!.get(metre);
    return { ...half, syllables: syllablesOf(words, fit), fits: fit !== undefined };
  });
  return { metre, lines };
}
