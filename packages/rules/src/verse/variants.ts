// What verse is free to make of a reading: an ezafe more or less, -у for ва, and the vowels that poets drop.
import { bare } from "@dabira/core/internal";
import { addEzafe, splitEzafe } from "../readings/ezafe.ts";
import { AND, type Word } from "./half-lines.ts";
import { CONSONANT } from "./mend.ts";
import { rememberPairs } from "./remembered.ts";
import { withAnd } from "./vocabulary.ts";

/** What each change to a reading costs. */
export const COST = {
  ezafe: 6,
  noEzafe: 4,
  and: 6,
  droppedVowel: 2.5,
  shortPronoun: 5,
  contracted: 2,
  shortCopula: 1,
};

/** The vowel after a verb's prefix: бигузар, бигзар. */
const AFTER_PREFIX = new RegExp(`(?<=^(?:б[иу]|на|ма)${CONSONANT})[аиу](?=${CONSONANT}[аеиоуӯ])`, "i");
/** The vowel of a pronoun's ending: падараш, падар-ш. */
const BEFORE_PRONOUN = new RegExp(`(?<=[аеиоуӯ]${CONSONANT})а(?=[шт](?:он)?$)`);
/** After a vowel it is more often dropped than not: мастиаш, масти-ш. */
const PRONOUN_IN_HIATUS = /(?<=.[аеиоуӯ])(?:а|я(?<!ая))(?=[мтш](?:он)?(?:ро|у)?$)/;
const VOWEL_AND_PRONOUN = /[اوهی]\u200c?ا?[متش]/;
const PARTICLE = /(?:^| )(?:зи|ки|ва)$/i;
export const WRITTEN_EZAFE = /[\u0650\u0654]$/;
export const TAKES_NO_EZAFE =
  /^(?:аз|ба|бо|то|ки|чи|чун|чу|гар|агар|ин|он|ҳар|ҳам|на|ва|ё|эй|зи|аст|ту|ӯ)$|(?:ро|ост| аст|чист|нест)$/i;
const FOLLOWS_NO_EZAFE = new Set("از ز به با تا که را است و اگر چو ای".split(" "));

export interface Variant {
  text: string;
  cost: number;
}

/** All that a word's variants depend on in its line. */
interface Place {
  /** Whether an ezafe could link it to the next word. */
  isLinkable: boolean;
  /** Whether the next word starts with a vowel, with no more than a space before it. */
  isBeforeVowel: boolean;
}

export function placeOf({ end, next, after }: Word): Place {
  const isClose = after?.start === end + 1;
  return {
    isLinkable: isClose && !FOLLOWS_NO_EZAFE.has(after.farsi),
    isBeforeVowel: isClose && next === "vowel",
  };
}

export const canTakeEzafe = (text: string, farsi: string): boolean =>
  !TAKES_NO_EZAFE.test(text) && !farsi.endsWith("ا");

/** The word with -у for its ва, or the other way round. */
function otherAnd(text: string): Variant | undefined {
  if (text.endsWith(" ва")) {
    const stem = text.slice(0, -3);
    return { text: stem.endsWith("ю") ? stem : withAnd(stem), cost: 0 };
  }
  return /[^в]у$/.test(text) ? { text: `${text.slice(0, -1)} ва`, cost: COST.and } : undefined;
}

function otherEzafe(text: string, farsi: string, isLinkable: boolean): Variant | undefined {
  const letters = bare(farsi);
  const { outputs, hasEzafe } = splitEzafe(letters, [text]);
  // After a long vowel, Farsi writes the ezafe as ی.
  if (hasEzafe) return /[او]ی$/.test(letters) ? undefined : { text: outputs[0]!, cost: COST.noEzafe };
  const added = isLinkable && canTakeEzafe(text, farsi) ? addEzafe(letters, [text]) : undefined;
  return added && { text: added[0]!, cost: COST.ezafe };
}

/** After a vowel, аст may lose its own: якест, мурдаст. */
const withShortCopula = (text: string): string =>
  text.replace(/ӣ аст(?= ва$|у?$)/, "ист").replace(/(?<=[аеоуӯ]) ?аст(?= ва$|у?$)/, "ст");

/** Adds a variant, or lowers the cost of one that is listed. */
function offer(variants: Variant[], text: string, cost: number): void {
  let at = 0;
  while (at < variants.length && variants[at]!.text !== text) at++;
  if (at === variants.length || cost < variants[at]!.cost) variants[at] = { text, cost };
}

/** Adds what a change makes of each variant so far, if it is one that the pattern finds. */
function vary(
  variants: Variant[],
  pattern: RegExp,
  change: string | typeof withShortCopula,
  more: number,
): void {
  for (const { text, cost } of variants.slice()) {
    if (!pattern.test(text)) continue;
    offer(variants, typeof change === "string" ? text.replace(pattern, change) : change(text), cost + more);
  }
}

function listVariants(reading: string, farsi: string, { isLinkable, isBeforeVowel }: Place): Variant[] {
  const variants = [{ text: reading, cost: 0 }];
  let other: Variant | undefined;
  if (AND.test(farsi)) other = otherAnd(reading);
  else if (!WRITTEN_EZAFE.test(farsi)) other = otherEzafe(reading, farsi, isLinkable);
  if (other) offer(variants, other.text, other.cost);
  vary(variants, AFTER_PREFIX, "", COST.droppedVowel);
  vary(variants, BEFORE_PRONOUN, "-", COST.shortPronoun);
  if (VOWEL_AND_PRONOUN.test(farsi)) vary(variants, PRONOUN_IN_HIATUS, "-", COST.contracted);
  vary(variants, /аст/, withShortCopula, COST.shortCopula);
  // A particle may lose its vowel to the next word: з-осмон, в-аз, к-имрӯз.
  if (isBeforeVowel) vary(variants, PARTICLE, (text) => `${text.slice(0, -1)}-`, COST.contracted);
  return variants;
}

const keptFor = rememberPairs(() => new Array<Variant[] | undefined>(4));

/** A reading and its variants, each with what it costs more. */
export function variantsOf(reading: string, farsi: string, place: Place): readonly Variant[] {
  const kept = keptFor(reading, farsi);
  const slot = 2 * Number(place.isLinkable) + Number(place.isBeforeVowel);
  kept[slot] ??= listVariants(reading, farsi, place);
  return kept[slot];
}
