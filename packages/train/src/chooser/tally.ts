import { ZWNJ } from "@dabira/core/internal";
import { Habit, keyOf, Mark, type TypedWord, type WordSpelling } from "@dabira/rules/internal";
import { addCount } from "../tagger/usage.ts";
import type { LabelledText } from "./label-words.ts";

interface SpellingTally {
  weight: number;
  /** Its alignments and half-spaces, each as its outputs with bars between. */
  variants: Map<string, number>;
  uses: number;
  ezafes: number;
  /** Uses after a gap that could be closed, and those where it was. */
  gaps: number;
  joins: number;
}

export interface WordTally {
  /** The word as it was first met. */
  typed: TypedWord;
  uses: number;
  spellings: Map<string, SpellingTally>;
  /** Uses where a capital would tell, and those that had one. */
  cased: number;
  capitals: number;
}

/** A habit is taken as a rule after this many uses. */
const [USES_TO_NEED, USES_TO_REFUSE, USES_TO_JOIN] = [8, 300, 20];
/** Typists often leave a half-space out, so a variant with one counts for more. */
const [HALF_SPACED, UNPLACED] = [4, 0.01];

/** Counts the source words, and how the other side wrote each. */
export class Tally {
  readonly words = new Map<string, WordTally>();

  /** Counts the uses of a word whose spelling is not known. */
  meet(text: string, isCapital: boolean, uses = 1): WordTally {
    const letters = text.replaceAll(ZWNJ, "");
    let word = this.words.get(letters);
    if (!word) {
      const marks = Array.from(text, (_, at) => (isCapital && at === 0 ? Mark.capital : Mark.none));
      word = {
        typed: { text: [...text].join(""), marks },
        uses: 0,
        spellings: new Map(),
        cased: 0,
        capitals: 0,
      };
      this.words.set([...letters].join(""), word);
    }
    if (!isCapital) word.typed.marks[0] = Mark.none;
    word.uses += uses;
    return word;
  }

  add({ text, marks, tokens, labels }: LabelledText, weight: number): void {
    tokens.forEach(({ start, end, isWord }, at) => {
      const typed = text.slice(start, end);
      // The reader takes the ezafe's ی off a word itself.
      if (!isWord || typed.endsWith(`ه${ZWNJ}ی`)) return;
      const word = this.meet(typed, marks[start] === Mark.capital);
      const { outputs, hasEzafe, hasCapital, isPlaced } = labels[at]!;
      if (!outputs) return;
      if (hasCapital !== undefined) word.cased += weight;
      if (hasCapital) word.capitals += weight;
      const key = keyOf(outputs);
      const spelling = word.spellings.get(key) ?? {
        weight: 0,
        variants: new Map(),
        uses: 0,
        ezafes: 0,
        gaps: 0,
        joins: 0,
      };
      word.spellings.set(key, spelling);
      spelling.weight += weight;
      spelling.uses++;
      if (hasEzafe) spelling.ezafes++;
      const before = labels[at - 1]?.gap;
      if (before !== undefined) spelling.gaps++;
      if (before !== undefined && before !== " ") spelling.joins++;
      const variant = outputs.join("|");
      addCount(
        spelling.variants,
        variant,
        weight * (typed.includes(ZWNJ) ? HALF_SPACED : isPlaced ? 1 : UNPLACED),
      );
    });
  }
}

/** A word's spellings, each with its weight in place of its share. */
export function spellingsOf({ spellings }: WordTally): (WordSpelling & { isPlaced: boolean })[] {
  const joinsAlways = ({ gaps, joins }: SpellingTally): boolean =>
    gaps >= USES_TO_JOIN && joins >= 0.97 * gaps;
  const isSometimesSuffix = [...spellings.values()].some(joinsAlways);
  return [...spellings].map(([key, tally]) => {
    const { weight, variants, uses, ezafes, gaps, joins } = tally;
    const [variant, most] = [...variants].reduce((best, other) => (other[1] > best[1] ? other : best));
    const habits =
      (joinsAlways(tally) ? Habit.alwaysJoins : 0) +
      (isSometimesSuffix && gaps >= USES_TO_JOIN && joins <= 0.03 * gaps ? Habit.neverJoins : 0) +
      (uses >= USES_TO_NEED && ezafes >= 0.98 * uses && key.endsWith("й") ? Habit.needsEzafe : 0) +
      (uses >= USES_TO_REFUSE && ezafes <= 0.002 * uses ? Habit.refusesEzafe : 0);
    return { outputs: variant.split("|"), share: weight, habits, isPlaced: most > 2 * UNPLACED * weight };
  });
}
