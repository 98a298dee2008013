import type { FormalLexicon } from "./lexicon.ts";
import { addTo, keyOf } from "./spelling.ts";
import {
  ENDINGS,
  endsInVowel,
  PREFIXES,
  spokenHeads,
  type VerbEnding,
  type VerbStem,
  verbStems,
  writeVerb,
} from "./verb-forms.ts";

/** A prefix and a stem as someone may write them, and the endings that can follow. */
interface Head {
  prefix: string;
  stem: VerbStem;
  endings: ReadonlyMap<string, VerbEnding[]>;
  cost: number;
}

/** Costs in bits. */
const RAREST_VERB = 21;
const ENDING = 2;
const UNUSUAL = 7;

/** The present stems that are common with no prefix, as in کار کنم. */
const STAND_ALONE = new Set(["کن", "شو", "دار", "باش", "خواه", "ده", "گرد"]);

function endingsBy(
  tense: string,
  spell: (ending: VerbEnding) => readonly string[],
): Map<string, VerbEnding[]> {
  const map = new Map<string, VerbEnding[]>();
  for (const ending of ENDINGS) {
    if (ending.tense === tense)
      for (const written of spell(ending)) addTo(map, written.replace("_", ""), ending);
  }
  return map;
}

const either = (ending: VerbEnding) => [ending.formal, ...ending.spoken];
const AFTER = {
  past: endingsBy("past", either),
  present: endingsBy("present", either),
  glide: endingsBy("present", (ending) =>
    ending.formal ? either(ending).map((written) => `ی${written}`) : [""],
  ),
  vowel: endingsBy("present", (ending) => ending.afterVowel),
  // A stem of one letter is no command, and never takes the formal د.
  short: endingsBy("present", (ending) => either(ending).filter((written) => written && written !== "د")),
};

function endingsAfter(stem: VerbStem, written: string): Head["endings"] {
  if (stem.tense === "past") return AFTER.past;
  return endsInVowel(written) ? AFTER.vowel : written.length === 1 ? AFTER.short : AFTER.present;
}

/** Every prefix and stem, by its letters. */
export function listHeads({ words }: FormalLexicon): Map<string, Head[]> {
  const heads = new Map<string, Head[]>();
  for (const stem of verbStems((word) => words.has(word))) {
    const forms = [`${stem.past}ن`, `${stem.past}ه`, `${stem.past}ند`];
    const base = Math.min(RAREST_VERB, ...forms.map((form) => words.get(form)?.cost ?? RAREST_VERB));
    const isPresent = stem.tense === "present";
    for (const prefix of stem.past === "هست" ? [""] : PREFIXES) {
      const isUnusual = isPresent ? !prefix && !STAND_ALONE.has(stem.formal) : prefix === "ب";
      const cost = base + ENDING + (isUnusual ? UNUSUAL : 0);
      const add = (written: string, endings: Head["endings"]) =>
        addTo(heads, keyOf(written), { prefix, stem, endings, cost });

      const plain = { preverb: "", prefix, stem, ending: ENDINGS.find((ending) => !ending.formal)! };
      const glides = writeVerb({ ...plain, ending: ENDINGS[0]! }) !== `${writeVerb(plain)}م`;
      for (const written of new Set([writeVerb(plain), ...spokenHeads(prefix, stem.formal)].map(keyOf))) {
        add(written, glides ? AFTER.glide : isPresent ? AFTER.present : AFTER.past);
      }
      for (const listed of stem.spoken) {
        const spoken = listed.replace("-", "");
        if ((listed !== spoken && !prefix) || (!isPresent && prefix === "ب")) continue;
        for (const written of new Set(spokenHeads(prefix, spoken))) add(written, endingsAfter(stem, spoken));
      }
    }
  }
  return heads;
}
