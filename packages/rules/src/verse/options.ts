// The readings of a word that a metre chooses among: the engine's, and those that verse is free to have.
import { bare, type Conversion } from "@dabira/core/internal";
import { addEzafe, splitEzafe } from "../readings/ezafe.ts";
import { MOST_COST, type Option } from "./fit.ts";
import { optionOf, type Word } from "./half-lines.ts";
import { CONSONANT, mended } from "./mend.ts";
import { rememberPairs } from "./remembered.ts";
import { COST, canTakeEzafe, placeOf, TAKES_NO_EZAFE, variantsOf, WRITTEN_EZAFE } from "./variants.ts";
import { listedReadings } from "./vocabulary.ts";

/** The most that a reading of the vocabulary costs, and about the most that one of the engine's does. */
const [LISTED, UNLIKELY] = [4.5, 7.5];
/** Engines learn from prose, where a last ی is ӣ more often than in verse by these log odds. */
const INDEFINITE = 1.3;

/** The ӣ at the end of a word, or its и before -ро, -ву or the copula. */
export const ABSTRACT = /(?<!аг)(?:й?ӣ(?= ва$|$)|и(?=ро$|ву$|ст$))/;
const DETERMINER = /^(?:هر|یکی?|چنین|چنان|چو|چون|همچو|همچون)$/;
const HAS_AFFIX = /^(?:ن?می|بی|نا) | (?:و|را|های?|ترین|تر|ای|ام|اند|ست|است)(?: |$)/;
const MISSPELT = new RegExp(
  [
    `(?:^| )(?:${CONSONANT}{2}|(?:${CONSONANT}|э|у|ву|ро|и)(?= |$))`,
    `${CONSONANT}(?:й|${CONSONANT}{2})(?= |$)`,
    `${CONSONANT}{4}|ӣ[^ ]|йву$`,
  ].join("|"),
  "i",
);

/** Where an engine's alternative could stand. Its least likely ones are often no words at all. */
const standingOf = rememberPairs((text, farsi): "anywhere" | "linked" | "nowhere" => {
  if (MISSPELT.test(text) || (text.endsWith("йӣ") && !/[یئ]ی$/.test(farsi))) return "nowhere";
  if (WRITTEN_EZAFE.test(farsi)) return text.endsWith("и") ? "anywhere" : "nowhere";
  const { outputs, hasEzafe } = splitEzafe(bare(farsi), [text]);
  if (!hasEzafe) return "anywhere";
  return canTakeEzafe(outputs[0]!, farsi) ? "linked" : "nowhere";
});

/** The engine's readings of a word, each with its cost against the best. */
function enginesReadings(word: Word, answer: Conversion, isLinkable: boolean): Map<string, number> {
  const { text, alignment, words = [] } = answer;
  const readings = new Map<string, number>().set(mended(word.tajik, word), 0);
  for (const { start, end, confidence, alternatives } of words) {
    if (start < word.start || end > word.end || alternatives.length === 0) continue;
    const head = text.slice(word.at, alignment![start]);
    const tail = text.slice(alignment![end], word.at + word.tajik.length);
    for (const other of alternatives) {
      const reading = mended(head + other.text + tail, word);
      const cost = Math.max(0.1, Math.log(confidence / other.confidence));
      if (!Number.isFinite(cost) || readings.has(reading)) continue;
      const standing = standingOf(reading, word.farsi);
      if (standing === "nowhere" || (standing === "linked" && !isLinkable && !word.tajik.endsWith("и")))
        continue;
      // Past the bound, their order still counts.
      readings.set(reading, Math.min(cost, UNLIKELY + cost / 10));
    }
  }
  return readings;
}

/** Makes е cheaper where the same word could end in ӣ. */
function favourIndefinite({ farsi, before }: Word, readings: Map<string, number>): void {
  if (readings.size === 1 || !farsi.includes("ی")) return;
  const more = before && DETERMINER.test(before.farsi) ? 2 * INDEFINITE : INDEFINITE;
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
  const place = placeOf(word);
  const readings = enginesReadings(word, answer, place.isLinkable);
  favourIndefinite(word, readings);
  partWithEzafe(word, answer, readings);
  for (const text of listedReadings(word.tajik, word))
    readings.set(text, Math.min(LISTED, readings.get(text) ?? Infinity));
  // In чӣ бвад, the б closes the syllable before it.
  if (word.farsi === "بود" && word.before?.farsi === "چه") readings.set("бвад", COST.droppedVowel);
  const options: Option[] = [];
  readings.forEach((base, reading) => {
    for (const { text, cost: more } of variantsOf(reading, word.farsi, place)) {
      // Verse all but always joins its "and".
      const cost = text.endsWith(" ва") ? Math.max(base + more, COST.and) : base + more;
      const same = options.find((option) => option.text === text);
      if (same) same.cost = Math.min(same.cost, cost);
      else if (cost <= MOST_COST) options.push(optionOf(word, text, cost));
    }
  });
  return options;
}
