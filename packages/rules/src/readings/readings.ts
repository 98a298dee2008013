import { type Language, ZWNJ } from "@dabira/core/internal";
import { demandOf } from "../tagging/demands.ts";
import { Mark } from "../tagging/symbols.ts";
import { addEzafe } from "./ezafe.ts";
import { Habit, keyOf, type WordSpelling } from "./spelling.ts";

/** A word as it is typed: its symbols, and the mark on each. */
export interface TypedWord {
  text: string;
  marks: number[];
}

/** One way to write a word in its sentence. */
export interface WordReading {
  /** What each symbol stands for. */
  outputs: string[];
  /** The key of the spelling that it is made from. */
  key: string;
  hasEzafe: boolean;
  /** The negative log of its spelling's share. */
  cost: number;
  habits: number;
}

/** Signs that end a word only when it has the ezafe: those after a silent ه, and the ی after the plural. */
export const EZAFE_SIGN = /ه\u200cی$|هء$|(?<=..)ة$/;
const PLURAL_WITH_EZAFE = /ҳой$/;
/** A Persian word's last consonant is doubled only before the ezafe: хат, хатти. */
const DOUBLED_END = /([^аеёиӣоуӯэюя])\1$/;

/** Typists leave half-spaces out less often than not, and seldom add a wrong one. */
const [MISSING_HALF_SPACE, STRAY_HALF_SPACE] = [0.3, 0.03];

export function showsEzafe({ text, marks }: TypedWord): boolean {
  const mark = marks.at(-1);
  return mark === Mark.kasra || (mark === Mark.hamza && text.endsWith("ه")) || /ه\u200cی$/.test(text);
}

/** Moves a spelling from a word's letters to its symbols. To Tajik, the half-spaces that were typed weigh on its share. */
function fit({ outputs, share, habits }: WordSpelling, symbols: string, to: Language): WordSpelling {
  if (to === "fa") return { outputs, share, habits };
  let weight = 1;
  const fitted: string[] = [];
  for (const output of outputs) {
    const isUsual = output.startsWith(ZWNJ);
    const isTyped = symbols.startsWith(ZWNJ, fitted.length);
    if (isTyped) fitted.push("");
    if (isUsual !== isTyped) weight *= isUsual ? MISSING_HALF_SPACE : STRAY_HALF_SPACE;
    fitted.push(isUsual ? output.slice(1) : output);
  }
  return { outputs: fitted, share: share * weight, habits };
}

/** Each spelling with and without the ezafe, where it can be so, likeliest first. */
export function readingsOf(word: TypedWord, spellings: readonly WordSpelling[], to: Language): WordReading[] {
  const fitted = spellings.map((spelling) => fit(spelling, word.text, to)).sort((a, b) => b.share - a.share);
  const letters = word.text.replaceAll(ZWNJ, "");
  const isShown = to === "tg" && showsEzafe(word);
  const readings: WordReading[] = [];
  for (const { outputs, share, habits } of fitted) {
    const key = keyOf(outputs);
    const cost = Math.log(fitted[0]!.share / share);
    const add = (written: string[], hasEzafe: boolean): void => {
      readings.push({ outputs: written, key, hasEzafe, cost, habits });
    };
    const linked = to === "tg" && (isShown || !(habits & Habit.refusesEzafe)) && addEzafe(letters, outputs);
    const isNeeded =
      isShown ||
      habits & Habit.needsEzafe ||
      (PLURAL_WITH_EZAFE.test(key) && letters.endsWith("های")) ||
      (DOUBLED_END.test(key) && fitted.some((other) => keyOf(other.outputs) === key.slice(0, -1)));
    if (!linked || !isNeeded) add(outputs, false);
    if (linked) add(linked, true);
  }
  return readings;
}

/** The readings that agree with the vowels that were written. */
export function meetingDemands(word: TypedWord, readings: WordReading[]): WordReading[] {
  let fitting = readings;
  for (let at = 0; at < word.text.length; at++) {
    const demand = demandOf(word, at);
    if (demand) fitting = fitting.filter(({ outputs }) => demand.test(outputs[at]!));
  }
  return fitting;
}
