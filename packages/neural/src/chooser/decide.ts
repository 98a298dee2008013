import { capitalize, joinsForward, type Language, ZWNJ } from "@dabira/core/internal";
import { Habit, LOOSE_GAP } from "@dabira/rules/internal";
import { type Chooser, Column } from "./model.ts";
import { GAP_OUTPUTS, type Token } from "./tokens.ts";
import type { Option, ReadWord, WordReader } from "./word-reader.ts";

/** What the network said of a token, and what is made of it. */
export interface Decision {
  token: Token;
  word: ReadWord | undefined;
  /** A score for each of the word's options, and for each of `GAP_OUTPUTS`. What is ruled out has -Infinity. */
  scores: number[];
  gapScores: number[];
  option: Option | undefined;
  gap: string;
  hasCapital: boolean;
  hasComma: boolean;
}

const [SPACE, CLOSED, HYPHEN, HALF_SPACE] = [0, 1, 2, 3];

/** The network met short texts mostly as titles, so it must be this much surer to give an everyday word a capital. */
const UNUSUAL_CAPITAL = 1.5;

function bestOf(scores: readonly number[]): number {
  let best = 0;
  for (let at = 1; at < scores.length; at++) if (scores[at]! > scores[best]!) best = at;
  return best;
}

function scoreOf(
  { table, width, scale, costWeight }: Chooser,
  option: Option,
  scores: Float32Array,
  row: number,
): number {
  const [first, second] = [option.rows[0] * width, option.rows[1] * width];
  let sum = table[first + width - 1]! + table[second + width - 1]!;
  if (option.hasEzafe) sum += table[first + width - 2]! + table[second + width - 2]!;
  for (let at = 0; at < width - 2; at++)
    sum += scores[row + Column.query + at]! * (table[first + at]! + table[second + at]!);
  return sum * scale + (option.hasEzafe ? scores[row + Column.ezafe]! : 0) - costWeight * option.cost;
}

/** Reads a token's row of scores. */
export function weigh(
  chooser: Chooser,
  token: Token,
  word: ReadWord | undefined,
  scores: Float32Array,
  row: number,
): Decision {
  const options = word?.options ?? [];
  const gaps = row + Column.gaps;
  return {
    token,
    word,
    scores: options.length === 1 ? [0] : options.map((option) => scoreOf(chooser, option, scores, row)),
    gapScores: [scores[gaps]!, scores[gaps + 1]!, scores[gaps + 2]!, scores[gaps + 3]!],
    option: undefined,
    gap: "",
    hasCapital: scores[row + Column.capital]! > (word?.isLowerCase ? UNUSUAL_CAPITAL : 0),
    hasComma: scores[row + Column.comma]! > 0,
  };
}

/** Rules out some of a word's options, unless that would leave none, and takes the best of the rest. */
function choose(decision: Decision, isRuledOut?: (option: Option) => boolean): void {
  const { word, scores } = decision;
  if (!word) return;
  if (isRuledOut && word.options.some((option, at) => scores[at]! > -Infinity && !isRuledOut(option))) {
    for (const [at, option] of word.options.entries()) if (isRuledOut(option)) scores[at] = -Infinity;
  }
  decision.option = word.options[bestOf(scores)];
}

const isSuffix = (option: Option): boolean => (option.habits & Habit.alwaysJoins) !== 0;
const hasEzafe = (option: Option): boolean => option.hasEzafe;
/** A word that has lost its vowel, and so leans on the next: з-он, and کاو. */
const leans = ({ text }: Option): boolean => text.length === 1 && /[бвгғджзйкқлмнпрстфхҳчҷшъکچ]/.test(text);

/**
 * How much more the network must want to join two words that were typed apart, if the result is no known word.
 * It met two words alone mostly as a dictionary's compounds, but people mostly type a phrase.
 */
const UNKNOWN_COMPOUND = { alone: 6, inSentence: 1.5 };

export function doubtNewCompounds(decisions: readonly Decision[], symbols: string, reader: WordReader): void {
  const doubt = decisions.length === 2 ? UNKNOWN_COMPOUND.alone : UNKNOWN_COMPOUND.inSentence;
  for (let at = 1; at < decisions.length; at++) {
    const [{ word, token, gapScores }, next] = [decisions[at - 1]!, decisions[at]!];
    if (!word || !next.word || token.gap !== " " || bestOf(gapScores) === SPACE) continue;
    const joined = symbols.slice(token.start, token.end) + symbols.slice(next.token.start, next.token.end);
    if (!next.word.options.some(isSuffix) && !reader.entryOf(joined)) gapScores[SPACE]! += doubt;
  }
}

const YEAR_WITH_ERA = new RegExp(`^0${LOOSE_GAP}[مشقهخ]$`);

/** A letter that stands apart after a figure names a calendar, as in ۱۹۹۰ م, so it gets no vowel. */
export function keepEraLetters(decisions: readonly Decision[], symbols: string): void {
  for (const decision of decisions) {
    const { start, end } = decision.token;
    if (end - start > 1 || !YEAR_WITH_ERA.test(symbols.slice(start - 2, end))) continue;
    choose(decision, (option) => !leans(option));
    decision.hasCapital = false;
  }
}

/** Takes each token's best reading and gap, so that they agree with each other. */
export function settle(decisions: readonly Decision[], to: Language): void {
  let before: Decision | undefined;
  for (const decision of decisions) {
    // A suffix needs something to stand on.
    choose(decision, before?.token.gap ? undefined : isSuffix);
    if (before?.token.gap) settleGap(before, decision.option!, to);
    if (
      before?.word &&
      decision.word &&
      before.gap === "" &&
      before.token.end + before.token.gap.length === decision.token.start
    ) {
      choose(before, hasEzafe);
      decision.hasCapital = false;
    }
    if (before && (before.gap === " " || !before.token.gap)) choose(before, leans);
    before = decision;
  }
}

/** Tajik writes a doubled word with a hyphen, as in кам-кам. The network cannot see that two words are the same. */
const isDoubled = (first: Option | undefined, next: Option): boolean =>
  first?.key === next.key && first.key.length > 1 && !first.hasEzafe && !(first.habits & Habit.refusesEzafe);

function settleGap(decision: Decision, next: Option, to: Language): void {
  const { gapScores, option, token } = decision;
  if (isSuffix(next) || (to === "fa" && token.gap === "-" && option && leans(option)))
    gapScores[SPACE] = -Infinity;
  else if (next.habits & Habit.neverJoins)
    gapScores[CLOSED] = gapScores[HYPHEN] = gapScores[HALF_SPACE] = -Infinity;
  // Tajik has no half-space, and hangs a suffix on a figure or a quote with a hyphen.
  if (to === "tg") gapScores[HALF_SPACE] = -Infinity;
  if (to === "tg" && !option) gapScores[CLOSED] = -Infinity;
  if (to === "tg" && token.gap === " " && isDoubled(option, next))
    gapScores[SPACE] = gapScores[CLOSED] = -Infinity;
  const gap = GAP_OUTPUTS[bestOf(gapScores)]!;
  decision.gap = gap === ZWNJ && !(option && joinsForward(option.text.slice(-1))) ? "" : gap;
}

/** An option as it is written in its place. */
export function textOf({ hasCapital, gap, token }: Decision, { text }: Option, to: Language): string {
  if (to === "fa") return text;
  // Tajik writes ӣ only at a word's end.
  const joined = token.gap && gap === "" && text.endsWith("ӣ") ? `${text.slice(0, -1)}и` : text;
  return hasCapital ? capitalize(joined) : joined;
}
