// The readings of a word that a metre chooses among: the engine's, and those that verse is free to have.
import { bare, type Conversion } from "@dabira/core/internal";
import { addEzafe, splitEzafe } from "../readings/ezafe.ts";
import type { Option } from "./fit.ts";
import { AND, optionOf, type Word } from "./half-lines.ts";

/** What a reading costs if the engine did not offer it, or thought less of it than this. */
const COST = { ezafe: 6, noEzafe: 4, and: 3, joinedAnd: 0, droppedVowel: 2.5, shortPronoun: 5, unlikely: 7.5 };

const CONSONANT = "[бвгғджзйкқлмнпрстфхҳчҷш]";
/** The vowel after a verb's prefix: бигузар, бигзар. */
const AFTER_PREFIX = new RegExp(`(?<=^(?:б[иу]|на|ма)${CONSONANT})[аиу](?=${CONSONANT}[аеиоуӯ])`, "i");
/** The vowel of a pronoun's ending: падараш, падар-ш. */
const BEFORE_PRONOUN = new RegExp(`(?<=[аеиоуӯ]${CONSONANT})а(?=[шт](?:он)?$)`);
const WRITTEN_EZAFE = /[\u0650\u0654]$/;
const TAKES_NO_EZAFE = /^(?:аз|ба|бо|то|ки|чи|чун|чу|гар|агар|ин|он|ҳар|ҳам|на|ва|ё|эй|зи|аст|ту|ӯ)$|ро$/i;
const FOLLOWS_NO_EZAFE = /^(?:از|ز|به|با|تا|که|را|است|و|اگر|چو)$/;

type Variant = [text: string, cost: number];

/** The word with -у for its ва, or the other way round. */
function otherAnd(text: string): Variant | undefined {
  if (text.endsWith(" ва")) {
    const stem = text.slice(0, -3).replace(/ӣ$/, "и");
    const joined = /[аеёиоуӯюя]$/.test(stem) ? `${stem}ву` : `${stem}у`.replace(/йу$/, "ю");
    return [joined, COST.joinedAnd];
  }
  return /[^в]у$/.test(text) ? [`${text.slice(0, -1)} ва`, COST.and] : undefined;
}

function otherEzafe(text: string, word: Word, following: Word | undefined): Variant | undefined {
  const letters = bare(word.farsi);
  const { outputs, hasEzafe } = splitEzafe(letters, [text]);
  // After a long vowel, Farsi writes the ezafe as ی.
  if (hasEzafe) return /[او]ی$/.test(letters) ? undefined : [outputs[0]!, COST.noEzafe];
  if (following?.start !== word.end + 1 || FOLLOWS_NO_EZAFE.test(following.farsi)) return undefined;
  const added = TAKES_NO_EZAFE.test(text) || letters.endsWith("ا") ? undefined : addEzafe(letters, [text]);
  return added && [added[0]!, COST.ezafe];
}

/** The engine's readings of a word, each with its cost against the best. */
function enginesReadings(word: Word, { text, alignment, words = [] }: Conversion): Map<string, number> {
  const readings = new Map([[word.tajik, 0]]);
  for (const { start, end, confidence, alternatives } of words) {
    if (start < word.start || end > word.end) continue;
    const head = text.slice(word.at, alignment![start]);
    const tail = text.slice(alignment![end], word.at + word.tajik.length);
    for (const other of alternatives) {
      const reading = head + other.text + tail;
      const cost = Math.max(0.1, Math.log(confidence / other.confidence));
      // Past the bound, their order still counts.
      const bounded = Math.min(cost, COST.unlikely + cost / 10);
      if (Number.isFinite(bounded) && !readings.has(reading)) readings.set(reading, bounded);
    }
  }
  return readings;
}

export function optionsOf(word: Word, following: Word | undefined, answer: Conversion): Option[] {
  const readings = enginesReadings(word, answer);
  const isMarked = WRITTEN_EZAFE.test(word.farsi);
  const vary = (variantOf: (text: string) => Variant | undefined): void => {
    for (const [text, cost] of [...readings]) {
      const [variant, more] = variantOf(text) ?? [text, 0];
      if (cost + more < (readings.get(variant) ?? Infinity)) readings.set(variant, cost + more);
    }
  };
  if (AND.test(word.farsi)) vary(otherAnd);
  else if (!isMarked) vary((text) => otherEzafe(text, word, following));
  vary((text) => [text.replace(AFTER_PREFIX, ""), COST.droppedVowel]);
  vary((text) => [text.replace(BEFORE_PRONOUN, "-"), COST.shortPronoun]);
  // Verse all but always joins its "and".
  const surcharge = (text: string): number => (text.endsWith(" ва") ? COST.and : 0);
  return [...readings]
    .filter(([text, cost]) => cost === 0 || !isMarked || text.endsWith("и"))
    .map(([text, cost]) => optionOf(word, text, text === word.tajik ? surcharge(text) : Math.max(cost, surcharge(text))));
}
