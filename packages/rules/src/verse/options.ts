// The readings of a word that a metre chooses among: the engine's, and those that verse is free to have.
import { bare, type Conversion } from "@dabira/core/internal";
import { addEzafe, splitEzafe } from "../readings/ezafe.ts";
import type { Option } from "./fit.ts";
import { AND, optionOf, type Word } from "./half-lines.ts";
import { CONSONANT, mended } from "./mend.ts";
import { listedReadings, withAnd } from "./vocabulary.ts";

/** What a reading costs if the engine did not offer it, or thought less of it than this. */
const COST = {
  ezafe: 6,
  noEzafe: 4,
  and: 6,
  joinedAnd: 0,
  droppedVowel: 2.5,
  shortPronoun: 5,
  contracted: 2,
  shortCopula: 1,
  listed: 4.5,
  unlikely: 7.5,
  /** Engines learn from prose, where a last ی is ӣ far more often than in verse. */
  yeh: 1.3,
};

/** The vowel after a verb's prefix: бигузар, бигзар. */
const AFTER_PREFIX = new RegExp(`(?<=^(?:б[иу]|на|ма)${CONSONANT})[аиу](?=${CONSONANT}[аеиоуӯ])`, "i");
/** The vowel of a pronoun's ending: падараш, падар-ш. */
const BEFORE_PRONOUN = new RegExp(`(?<=[аеиоуӯ]${CONSONANT})а(?=[шт](?:он)?$)`);
/** The ӣ at the end of a word, or its и before -ро, -ву or the copula. */
export const ABSTRACT = /(?<!аг)(?:й?ӣ(?= ва$|$)|и(?=ро$|ву$|ст$))/;
/** After a vowel it is more often dropped than not: мастиаш, масти-ш. */
const PRONOUN_IN_HIATUS = /(?<=.[аеиоуӯ])(?:а|я(?<!ая))(?=[мтш](?:он)?(?:ро|у)?$)/;
const DETERMINER = /^(?:هر|یکی?|چنین|چنان|چو|چون|همچو|همچون)$/;
const PARTICLE = /(?:^| )(?:зи|ки|ва)$/i;
const WRITTEN_EZAFE = /[\u0650\u0654]$/;
const TAKES_NO_EZAFE =
  /^(?:аз|ба|бо|то|ки|чи|чун|чу|гар|агар|ин|он|ҳар|ҳам|на|ва|ё|эй|зи|аст|ту|ӯ)$|(?:ро|ост| аст|чист|нест)$/i;
const FOLLOWS_NO_EZAFE = /^(?:از|ز|به|با|تا|که|را|است|و|اگر|چو)$/;

const HAS_AFFIX = /^(?:ن?می|بی|نا) | (?:و|را|های?|ترین|تر|ای|ام|اند|ست|است)(?: |$)/;
const MISSPELT = new RegExp(
  [
    `(?:^| )(?:${CONSONANT}{2}|(?:${CONSONANT}|э|у|ву|ро|и)(?= |$))`,
    `${CONSONANT}(?:й|${CONSONANT}{2})(?= |$)`,
    `${CONSONANT}{4}|ӣ[^ ]|йву$`,
  ].join("|"),
  "i",
);

type Variant = [text: string, cost: number];

/** The word with -у for its ва, or the other way round. */
function otherAnd(text: string): Variant | undefined {
  if (text.endsWith(" ва")) {
    const stem = text.slice(0, -3);
    return [stem.endsWith("ю") ? stem : withAnd(stem), COST.joinedAnd];
  }
  return /[^в]у$/.test(text) ? [`${text.slice(0, -1)} ва`, COST.and] : undefined;
}

/** A particle that loses its vowel to the next word: з-осмон, в-аз, к-имрӯз. */
function contracted(text: string, word: Word): Variant | undefined {
  const isClose = word.next === "vowel" && word.after?.start === word.end + 1;
  return isClose && PARTICLE.test(text) ? [`${text.slice(0, -1)}-`, COST.contracted] : undefined;
}

/** After a vowel, аст may lose its own: якест, мурдаст. */
const withShortCopula = (text: string): string =>
  text.replace(/ӣ аст(?= ва$|у?$)/, "ист").replace(/(?<=[аеоуӯ]) ?аст(?= ва$|у?$)/, "ст");

const canTakeEzafe = (text: string, word: Word): boolean =>
  word.after?.start === word.end + 1 &&
  !FOLLOWS_NO_EZAFE.test(word.after.farsi) &&
  !TAKES_NO_EZAFE.test(text) &&
  !word.farsi.endsWith("ا");

function otherEzafe(text: string, word: Word): Variant | undefined {
  const letters = bare(word.farsi);
  const { outputs, hasEzafe } = splitEzafe(letters, [text]);
  // After a long vowel, Farsi writes the ezafe as ی.
  if (hasEzafe) return /[او]ی$/.test(letters) ? undefined : [outputs[0]!, COST.noEzafe];
  const added = canTakeEzafe(text, word) ? addEzafe(letters, [text]) : undefined;
  return added && [added[0]!, COST.ezafe];
}

/** Whether an engine's alternative could stand here. Its least likely ones are often no words at all. */
function isPossible(text: string, word: Word): boolean {
  if (MISSPELT.test(text) || (text.endsWith("йӣ") && !/[یئ]ی$/.test(word.farsi))) return false;
  const { outputs, hasEzafe } = splitEzafe(bare(word.farsi), [text]);
  if (WRITTEN_EZAFE.test(word.farsi)) return text.endsWith("и");
  return !hasEzafe || word.tajik.endsWith("и") || canTakeEzafe(outputs[0]!, word);
}

/** The engine's readings of a word, each with its cost against the best. */
function enginesReadings(word: Word, answer: Conversion): Map<string, number> {
  const { text, alignment, words = [] } = answer;
  const readings = new Map([[mended(word.tajik, word), 0]]);
  for (const { start, end, confidence, alternatives } of words) {
    if (start < word.start || end > word.end) continue;
    const head = text.slice(word.at, alignment![start]);
    const tail = text.slice(alignment![end], word.at + word.tajik.length);
    for (const other of alternatives) {
      const reading = mended(head + other.text + tail, word);
      const cost = Math.max(0.1, Math.log(confidence / other.confidence));
      if (!Number.isFinite(cost) || readings.has(reading) || !isPossible(reading, word)) continue;
      // Past the bound, their order still counts.
      readings.set(reading, Math.min(cost, COST.unlikely + cost / 10));
    }
  }
  return readings;
}

/** Makes е cheaper where the same word could end in ӣ. */
function favourIndefinite({ before }: Word, readings: Map<string, number>): void {
  const more = before && DETERMINER.test(before.farsi) ? 2 * COST.yeh : COST.yeh;
  for (const text of readings.keys()) {
    const other = text.replace(ABSTRACT, "е");
    if (other !== text && readings.has(other)) readings.set(other, readings.get(other)! - more);
  }
  const least = Math.min(...readings.values());
  if (least < 0) for (const [text, cost] of readings) readings.set(text, cost - least);
}

/** Two words that the engine joined may be two with an ezafe between them. */
function partWithEzafe(word: Word, { alignment }: Conversion, readings: Map<string, number>): void {
  const gap = word.farsi.indexOf(" ");
  if (gap < 0 || word.tajik.includes(" ") || HAS_AFFIX.test(word.farsi)) return;
  const seam = alignment![word.start + gap]! - word.at;
  const [first, second] = [word.tajik.slice(0, seam), word.tajik.slice(seam)];
  const added = TAKES_NO_EZAFE.test(first)
    ? undefined
    : addEzafe(bare(word.farsi.slice(0, gap)), [first])?.[0];
  if (!added) return;
  readings.set(`${added} ${second}`, Math.min(COST.ezafe, readings.get(added + second) ?? Infinity));
  readings.delete(added + second);
}

export function optionsOf(word: Word, answer: Conversion): Option[] {
  const readings = enginesReadings(word, answer);
  favourIndefinite(word, readings);
  partWithEzafe(word, answer, readings);
  for (const text of listedReadings(word.tajik, word))
    readings.set(text, Math.min(COST.listed, readings.get(text) ?? Infinity));
  // In чӣ бвад, the б closes the syllable before it.
  if (word.farsi === "بود" && word.before?.farsi === "چه") readings.set("бвад", COST.droppedVowel);
  const vary = (variantOf: (text: string) => Variant | undefined): void => {
    for (const [text, cost] of [...readings]) {
      const [variant, more] = variantOf(text) ?? [text, 0];
      if (cost + more < (readings.get(variant) ?? Infinity)) readings.set(variant, cost + more);
    }
  };
  if (AND.test(word.farsi)) vary(otherAnd);
  else if (!WRITTEN_EZAFE.test(word.farsi)) vary((text) => otherEzafe(text, word));
  vary((text) => [text.replace(AFTER_PREFIX, ""), COST.droppedVowel]);
  vary((text) => [text.replace(BEFORE_PRONOUN, "-"), COST.shortPronoun]);
  if (/[اوهی]\u200c?ا?[متش]/.test(word.farsi))
    vary((text) => [text.replace(PRONOUN_IN_HIATUS, "-"), COST.contracted]);
  vary((text) => [withShortCopula(text), COST.shortCopula]);
  vary((text) => contracted(text, word));
  // Verse all but always joins its "and".
  return Array.from(readings, ([text, cost]) =>
    optionOf(word, text, text.endsWith(" ва") ? Math.max(cost, COST.and) : cost),
  );
}
