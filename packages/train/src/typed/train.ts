import { ALPHABET, toSegment } from "@dabira/core/internal";
import {
  createWordReader,
  formatLetterModel,
  oddsInContext,
  placesIn,
  spellingOdds,
  suspicionOf,
} from "@dabira/lite/internal";
import { onRussianKeyboard, standardTajikWord, TAJIK_ONLY } from "@dabira/rules/internal";
import type { Weighted } from "../languages/words.ts";
import { type Schedule, train } from "../lite/schedule.ts";
import { OddsLearner } from "./odds-learner.ts";

export interface LetterSources {
  /** The lines of some Tajik texts, each text with its weight. */
  texts: Weighted<readonly string[]>;
  /** Words that are known to be spelt right. */
  dictionary?: readonly string[];
  /** More words, commonest first. One counts only if nothing before it is typed the same way. */
  forms?: readonly string[];
}

const SPELLING: Schedule = { bits: 19, passes: 4, rate: 0.35, margin: 2 };
const CONTEXT: Schedule = { bits: 18, passes: 2, rate: 0.17 };
/** Common words are seen less often than they occur, so that the rest are learned too. */
const TEMPERING = 0.45;
/** A spelling that no dictionary has is a slip, unless it has this share of all that are typed like it. */
const LEAST_SHARE = 0.08;
/** It takes this count to show that such a spelling is a real word. */
const LEAST_COUNT = 2;
/** A line this long with none of the six letters is Russian, or was itself typed without them. */
const LONGEST_PLAIN_LINE = 80;

const WORDS = new RegExp(`[${ALPHABET.tg}]+`, "g");
const HAS_TAJIK_ONLY = new RegExp(`[${TAJIK_ONLY}]`);

/** The right spellings of what is typed one way, and how often each occurs. */
type Spellings = Map<string, number>;

const totalOf = (spellings: Spellings): number => [...spellings.values()].reduce((sum, count) => sum + count);

/** The word in the 2021 spelling, if only the six letters differ: суҳбат for сӯҳбат. */
function standardOf(word: string): string {
  const standard = standardTajikWord(word);
  return onRussianKeyboard(standard) === onRussianKeyboard(word) ? standard : word;
}

function countSpellings({ texts, dictionary = [], forms = [] }: LetterSources): Map<string, Spellings> {
  const counts = new Map(dictionary.map((word) => [word.toLowerCase(), 1]));
  for (const [lines, weight] of texts) {
    for (const line of lines) {
      for (const word of line.toLowerCase().match(WORDS) ?? [])
        counts.set(word, (counts.get(word) ?? 0) + weight);
    }
  }
  const byPlain = new Map<string, Spellings>();
  function add(word: string, count: number): void {
    const [plain, standard] = [onRussianKeyboard(word), standardOf(word)];
    const spellings = byPlain.get(plain) ?? new Map();
    byPlain.set(plain, spellings.set(standard, (spellings.get(standard) ?? 0) + count));
  }
  for (const [word, count] of counts) add(word, count);
  for (const form of forms)
    if (!byPlain.has(onRussianKeyboard(form.toLowerCase()))) add(form.toLowerCase(), 0.3);
  return byPlain;
}

function dropSlips(spellings: Spellings, listed: Set<string>): void {
  const least = LEAST_SHARE * totalOf(spellings);
  const stemOf = (word: string): string => word.replace(/ӣ$/, "и");
  // The ezafe and ӣ are both right, however rare one is.
  const sound = new Set([...spellings].filter(([, count]) => count >= least).map(([word]) => stemOf(word)));
  if (sound.size === 0) return;
  for (const word of spellings.keys())
    if (!sound.has(stemOf(word)) && !listed.has(word)) spellings.delete(word);
}

function learnSpelling(byPlain: Map<string, Spellings>, schedule: Schedule): OddsLearner {
  const letters = [...byPlain].flatMap(([plain, spellings]) => {
    const total = totalOf(spellings);
    return placesIn(plain).map((at) => {
      let count = 0;
      for (const [word, times] of spellings) if (word[at] !== plain[at]) count += times;
      // A rare word that was seen with the ezafe may as well take ӣ.
      const target = plain[at] === "и" ? (count + 0.25) / (total + 0.5) : count / total;
      return { plain, at, target, weight: total ** TEMPERING };
    });
  });
  const learner = new OddsLearner(schedule);
  const weights = letters.map(({ weight }) => weight);
  train(learner, schedule, weights, (item) => {
    const { plain, at, target } = letters[item]!;
    learner.target = target;
    spellingOdds(learner, plain, at);
  });
  learner.rate = 0;
  return learner;
}

function learnContext(texts: LetterSources["texts"], spelling: OddsLearner, schedule: Schedule): OddsLearner {
  const learner = new OddsLearner(schedule);
  const readWords = createWordReader(spelling, Number.POSITIVE_INFINITY);
  const lines = texts.flatMap(([some]) => some);
  const weights = texts.flatMap(([some, weight]) => some.map(() => weight));
  train(learner, schedule, weights, (item) => {
    const words = readWords(lines[item]!);
    for (const [index, { form }] of words.entries()) {
      const right = form.typed.includes("ӯ") ? standardOf(form.typed) : form.typed;
      for (const [place, at] of form.places.entries()) {
        learner.target = Number(right[at] !== form.plain[at]);
        oddsInContext(learner, words, index, place);
      }
    }
  });
  return learner;
}

/** The real words that the spelling table would take for others. */
function findLookAlikes(
  byPlain: Map<string, Spellings>,
  listed: Set<string>,
  spelling: OddsLearner,
): Set<string> {
  const found = new Set<string>();
  for (const [plain, spellings] of byPlain) {
    for (const [word, count] of spellings) {
      if (
        (count >= Math.max(LEAST_COUNT, LEAST_SHARE * totalOf(spellings)) || listed.has(word)) &&
        suspicionOf(spelling, word, plain) > 0
      )
        found.add(word);
    }
  }
  return found;
}

/** Trains the model by which `restoreLetters` puts back ғ, ӣ, қ, ӯ, ҳ and ҷ, and gives the text of its file. */
export function trainLetterModel(
  sources: LetterSources,
  spellingSchedule = SPELLING,
  contextSchedule = CONTEXT,
): string {
  const isSound = (line: string): boolean => line.length <= LONGEST_PLAIN_LINE || HAS_TAJIK_ONLY.test(line);
  const texts = sources.texts.map(
    ([lines, weight]) => [lines.map((line) => toSegment(line, "tg").text).filter(isSound), weight] as const,
  );
  const byPlain = countSpellings({ ...sources, texts });
  const listed = new Set(sources.dictionary?.map((word) => word.toLowerCase()));
  for (const spellings of byPlain.values()) if (spellings.size > 1) dropSlips(spellings, listed);
  const spelling = learnSpelling(byPlain, spellingSchedule);
  return formatLetterModel({
    spelling: spelling.learned,
    context: learnContext(texts, spelling, contextSchedule).learned,
    lookAlikes: findLookAlikes(byPlain, listed, spelling),
  });
}
