import {
  applyEdits,
  createWordFinder,
  type Edit,
  type Found,
  otherLanguageOdds,
} from "@dabira/core/internal";
import { onRussianKeyboard, STAND_INS, stemsOf, TAJIK_ONLY } from "@dabira/rules/internal";
import { oddsInContext } from "./context.ts";
import type { LetterModel } from "./model.ts";
import { suspicionOf } from "./spelling.ts";
import { createWordReader, Gap, type TypedWord } from "./words.ts";

/** These are log odds, chosen on the dev sets. */
const CAUTION = {
  /** What it takes to change a line that has none of the six letters, a lone word, and a line that has some. */
  line: 2.5,
  word: 4.5,
  mixed: 4,
  /** What each of the six letters in a line, up to `MOST_COUNTED`, adds to that. */
  letter: 0.25,
  /** The evidence of each и that ends a clause, where no ezafe can, in a line with no ӣ. */
  ending: 3,
  /** What is taken off the evidence of a word that is also right as it stands, and of a name. */
  lookAlike: 1,
  name: 1.5,
  /** And of a word that has one of the letters itself, which is more often a variant, as ҳеч is. */
  variant: 3,
  /** A line too short for core to keep as Russian is still left alone, if it is this much like it. */
  russian: 3,
};
const MOST_COUNTED = 12;

const HAS_TAJIK_ONLY = new RegExp(`[${TAJIK_ONLY}]`);
const EACH_TAJIK_ONLY = new RegExp(`[${TAJIK_ONLY}]`, "g");
const LAST_IN_CLAUSE = /и[.,!?](?<=[^\s\p{Lu}]{5})/gu;
const RUSSIAN_ONLY = /[цщыь]/;
const PAIRS = STAND_INS.length / 2;

/** A typed letter that may stand for a Tajik one. */
interface Doubt {
  word: TypedWord;
  /** Its place in the word, and in `STAND_INS`. */
  at: number;
  pair: number;
  odds: number;
}

/** A lone letter is an initial or numbers a list, but for ӯ. Only Russian words have ц, щ, ы and ь. */
const isOpenToChange = (word: string): boolean =>
  (word.length > 1 || word === "у") && !RUSSIAN_ONLY.test(word);

/** For each of the six letters, the log of the chance that this typist put its stand-in for it. */
function habitsOf(line: string, doubts: readonly Doubt[]): number[] {
  const typed = new Array<number>(PAIRS).fill(0);
  const missed = new Array<number>(PAIRS).fill(0.25);
  for (const letter of line.match(EACH_TAJIK_ONLY) ?? []) typed[TAJIK_ONLY.indexOf(letter) % PAIRS]!++;
  for (const { pair, odds } of doubts) missed[pair]! += 1 / (1 + Math.exp(-odds));
  return missed.map((count, pair) => Math.log(count / (count + typed[pair]!)));
}

/**
 * Puts back ғ, ӣ, қ, ӯ, ҳ and ҷ. It first asks whether a line was typed without them, since most are not, and only
 * then weighs each letter. Nothing outside the line counts.
 */
export class Restorer {
  private readonly readWords: (line: string) => TypedWord[];
  private readonly findSuspects: (line: string) => Found<number>[];

  constructor(private readonly model: LetterModel) {
    this.readWords = createWordReader(model.spelling);
    this.findSuspects = createWordFinder(
      "tg",
      (word) => (word.length > 1 && this.evidenceOf(word)) || undefined,
    );
  }

  /** A normalized line with its letters back. Its length stays. `isEager` takes any line with none of them for typed. */
  restore(line: string, isEager = false): string {
    const isMixed = HAS_TAJIK_ONLY.test(line);
    if (isMixed && this.isTrusted(line)) return line;
    const words = this.readWords(line);
    const doubts = this.doubtsIn(words);
    if (!isMixed && !isEager && !this.lacksLetters(line, words, doubts)) return line;
    const habits = habitsOf(line, doubts);
    const edits = doubts
      .filter(({ pair, odds }) => odds + habits[pair]! > 0)
      .map(({ word, at }): Edit => {
        const start = word.start + at;
        return { start, end: start + 1, text: TAJIK_ONLY[STAND_INS.indexOf(line[start]!)]! };
      });
    return applyEdits(line, edits);
  }

  private isLookAlike(word: string): boolean {
    const { lookAlikes } = this.model;
    return lookAlikes.has(word) || stemsOf(word, "tg").some((stem) => lookAlikes.has(stem));
  }

  /** How surely a word is no word as it stands. */
  private evidenceOf(word: string): number {
    const typed = word.toLowerCase();
    const plain = onRussianKeyboard(typed);
    const odds = suspicionOf(this.model.spelling, typed, plain);
    if (odds === 0 || !isOpenToChange(typed) || this.isLookAlike(typed)) return 0;
    return Math.max(0, odds - (word === typed ? 0 : CAUTION.name) - (typed === plain ? 0 : CAUTION.variant));
  }

  /** A line that has some of the letters is trusted, unless it also has words that cannot be right. */
  private isTrusted(line: string): boolean {
    const endings = line.includes("ӣ") ? 0 : (line.match(LAST_IN_CLAUSE)?.length ?? 0);
    let evidence = endings * CAUTION.ending - CAUTION.mixed;
    for (const { value } of this.findSuspects(line)) evidence += value;
    if (evidence <= 0) return true;
    return evidence <= CAUTION.letter * Math.min(MOST_COUNTED, line.match(EACH_TAJIK_ONLY)!.length);
  }

  private doubtsIn(words: readonly TypedWord[]): Doubt[] {
    const doubts: Doubt[] = [];
    for (let index = 0; index < words.length; index++) {
      const word = words[index]!;
      const { typed, places } = word.form;
      if (places.length === 0 || !isOpenToChange(typed)) continue;
      for (let place = 0; place < places.length; place++) {
        const at = places[place]!;
        const pair = STAND_INS.indexOf(typed[at]!);
        if (pair >= 0)
          doubts.push({ word, at, pair, odds: oddsInContext(this.model.context, words, index, place) });
      }
    }
    return doubts;
  }

  /** Whether a line with none of the six letters should have some. Many short ones should not. */
  private lacksLetters(line: string, words: readonly TypedWord[], doubts: readonly Doubt[]): boolean {
    const strongest = new Map<TypedWord, number>();
    for (const { word, at, odds } of doubts) {
      const { typed, odds: own } = word.form;
      // A line that was wrapped, or a word that is quoted, may end in an ezafe.
      const mayBeCut =
        typed[at] === "и" && word.gap !== Gap.space && !/[.,!?]/.test(line.charAt(word.start + at + 1));
      if (odds > -2) strongest.set(word, Math.max(strongest.get(word) ?? -2, mayBeCut ? own.at(-1)! : odds));
    }
    let evidence = 0;
    for (const [word, odds] of strongest) {
      const isLookAlike = this.isLookAlike(word.form.typed);
      if (isLookAlike && words.length === 1) return false;
      const isName = word.isCapital && (word !== words[0] || words[1]?.isCapital);
      evidence += Math.log1p(
        Math.exp(odds - (isLookAlike ? CAUTION.lookAlike : 0) - (isName ? CAUTION.name : 0)),
      );
    }
    const needed = words.length > 1 ? CAUTION.line : CAUTION.word;
    return evidence > needed && otherLanguageOdds(line, "tg") < CAUTION.russian;
  }
}
