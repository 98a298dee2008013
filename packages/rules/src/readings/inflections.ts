import { keyOf, mergeSpellings, type Spellings } from "./spelling.ts";

/**
 * How suffixes are written on a known stem, as training found it. A key is what `contextOf` gives. Each outcome has
 * the letters that the stem's last output loses, the outputs to add from that letter on, and its share.
 */
export type Inflections = Record<string, [dropped: number, added: string[], share: number][]>;

export const LONGEST_SUFFIX = 8;
export const SHORTEST_STEM = 3;
/** A second suffix is short, as the ezafe and -ро are. */
const LONGEST_OUTER = 2;
/** A word that opens with so long a stem seldom does so by chance. */
const LONG_STEM = 5;

/** The letters of either script before which, or after which, a suffix changes its form. */
const WEAK = "اآویهعءئаеёиӣйоуӯэюяъь";

/** All that a suffix's spelling depends on: itself, how the stem ends in each script, and whether that is long. */
export function contextOf(stem: string, outputs: readonly string[], suffix: string): string {
  const [letter, written] = [stem.slice(-1), keyOf(outputs).slice(-1)];
  const joint = stem.length < LONG_STEM ? "+" : "=";
  return `${WEAK.includes(letter) ? letter : ""}${WEAK.includes(written) ? written : ""}${joint}${suffix}`;
}

/** The ways to part a word into a stem and a suffix, the longest stem first. */
export function* partsOf(letters: string): Generator<[stem: string, suffix: string]> {
  for (let cut = letters.length - 1; cut >= Math.max(SHORTEST_STEM, letters.length - LONGEST_SUFFIX); cut--) {
    const [stem, suffix] = [letters.slice(0, cut), letters.slice(cut)];
    // Tajik writes a final ӣ as и before a suffix.
    yield [stem.replace(/и$/, "ӣ"), suffix];
  }
}

/** Spells a word as a known stem with one suffix or two, if it is one. */
export function inflect<Entry extends Spellings>(
  letters: string,
  find: (stem: string) => Entry | undefined,
  inflections: Inflections,
): Entry | undefined {
  const findInflected = (stem: string): Entry | undefined =>
    letters.length - stem.length <= LONGEST_OUTER ? addSuffix(stem, find, inflections) : undefined;
  return addSuffix(letters, find, inflections) ?? addSuffix(letters, findInflected, inflections);
}

/** How much a stem's spelling is favoured where its suffix is always regular, and its share if it was not guessed. */
const [STEM_FAVOUR, UNGUESSED_SHARE] = [20, 0.05];

/** Favours the guesses that read a word as a common stem with a suffix. `hints` are the suffixes too irregular to trust alone. */
export function favourStem(
  letters: string,
  guessed: Spellings,
  findCommon: (stem: string) => Spellings | undefined,
  hints: Inflections,
): Spellings {
  const inflected = inflect(letters, findCommon, hints)?.spellings;
  if (!inflected) return guessed;
  const shares = new Map(inflected.map(({ outputs, share }) => [keyOf(outputs), share]));
  const all = mergeSpellings([
    ...guessed.spellings,
    ...inflected.map((spelling) => ({ ...spelling, share: spelling.share * UNGUESSED_SHARE })),
  ]).map((spelling) => ({
    ...spelling,
    share: spelling.share * (1 + STEM_FAVOUR * (shares.get(keyOf(spelling.outputs)) ?? 0)),
  }));
  const total = all.reduce((sum, { share }) => sum + share, 0);
  const spellings = all.map((spelling) => ({ ...spelling, share: spelling.share / total }));
  return { ...guessed, spellings: spellings.sort((a, b) => b.share - a.share) };
}

function addSuffix<Entry extends Spellings>(
  letters: string,
  find: (stem: string) => Entry | undefined,
  inflections: Inflections,
): Entry | undefined {
  for (const [stem, suffix] of partsOf(letters)) {
    const entry = find(stem);
    if (!entry || !inflections[contextOf(stem, entry.spellings[0]!.outputs, suffix)]) continue;
    const spellings = entry.spellings.flatMap(({ outputs, share }) =>
      (inflections[contextOf(stem, outputs, suffix)] ?? []).map(([dropped, [joint, ...rest], its]) => {
        const last = outputs.at(-1)!;
        return {
          outputs: [...outputs.slice(0, -1), last.slice(0, last.length - dropped) + joint, ...rest],
          share: share * its,
          habits: 0,
        };
      }),
    );
    return { ...entry, spellings: mergeSpellings(spellings) };
  }
  return undefined;
}
