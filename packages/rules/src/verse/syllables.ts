// A short vowel with no closing consonant is short (u). A long vowel, or one closing consonant, makes a syllable
// long (-). Anything heavier is overlong, and counts as a long and a short (=).
import { testAt } from "@dabira/core/internal";
import { type Length, lengthOf, skeletonOf, VOWELS } from "./lengths.ts";
import { rememberPairs, rememberWords } from "./remembered.ts";

/** One way to say some words: a weight for each syllable, where `.` is one that runs into the next word. */
export interface Rhythm {
  weights: string;
  cost: number;
}

/** What comes after a word. Tajik does not write a first ع, so only Farsi tells `ayn` from `vowel`. */
export type Next = "consonant" | "vowel" | "ayn" | "end";

/** What the Farsi spelling tells of a word's vowels. */
interface Spelling {
  skeleton: string;
  /** The cost of a long а inside the word, if it may have one. */
  seam: number | undefined;
  /** Whether a last у is the word's own, and so long. If not, it may be "and". */
  endsInVav: boolean;
}

const isVowel = testAt(new RegExp(`[${VOWELS}]`));
const isOpeningVowel = testAt(/[аиӣоуӯэ]/i);
/** Whether the letter here brings its own й. */
const isIotated = testAt(/[яёю]/);
/** These are so seldom drawn out that a line which needs it is probably misread. */
const PARTICLES = new Set(["ба", "ки", "чи", "чӣ", "зи", "на", "чу", "ва"]);
/** Longer words are no verse, and their rhythms would be too many to list. */
const MOST_SYLLABLES = 9;

/** What each licence costs. */
const COST = {
  drawnOut: 0.8,
  particle: 3,
  shortened: 0.8,
  fullNasal: 3,
  noLiaison: 0.7,
  ayn: 3.5,
  elided: 3,
  diphthong: 3.5,
};

export function nextOf(word: string | undefined, farsi = ""): Next {
  if (word === undefined) return "end";
  if (!isOpeningVowel(word, 0)) return "consonant";
  return farsi.startsWith("ع") ? "ayn" : "vowel";
}

const spellingOf = rememberWords((farsi): Spelling => {
  const seam = /ه[ \u200c]/.test(farsi) ? 2 * COST.drawnOut : undefined;
  return {
    skeleton: skeletonOf(farsi),
    seam: farsi ? seam : COST.particle,
    endsInVav: /[^ ][^ تدچ]و$/.test(farsi),
  };
});

/** One way to say a syllable. */
const said = (weights: string, cost = 0): Rhythm => ({ weights, cost });

/** The weights of a syllable that these consonants close, each at this cost or more. */
function weigh(length: Length, coda: string, cost = 0): Rhythm[] {
  if (length === "either") return weigh("short", coda, cost).concat(weigh("long", coda, cost));
  if (coda.length > 1) return [said("=", cost)];
  if (length === "short") return [said(coda ? "-" : "u", cost)];
  if (coda !== "н") return [said(coda ? "=" : "-", cost)];
  return [said("-", cost), said("=", COST.fullNasal + cost)];
}

function weighLast(word: string, length: Length, coda: string, next: Next, isRoot: boolean): Rhythm[] {
  if (next === "end") return [said("-")];
  if (coda) {
    if (next === "consonant") return weigh(length, coda);
    // The next word may take the last consonant.
    const joined = weigh(length, coda.slice(0, -1), next === "ayn" ? COST.ayn : 0);
    return joined.concat(weigh(length, coda, next === "ayn" ? 0 : COST.noLiaison));
  }
  const vowel = word.at(-1)!;
  if (("аяиую".includes(vowel) && !isRoot) || /чӣ$|^кӣ$|^(?:ду)?се$/.test(word)) {
    const choices = [said("u"), said("-", PARTICLES.has(word) ? COST.particle : COST.drawnOut)];
    if (next === "vowel") choices.push(said(".", COST.elided));
    return choices;
  }
  const canShorten = next === "vowel" && !"оё".includes(vowel);
  return canShorten ? [said("-"), said("u", 2 * COST.shortened)] : [said("-")];
}

/** Where each syllable of a word has its vowel. */
function vowelsOf(word: string): number[] {
  const places: number[] = [];
  for (let at = 0; at < word.length; at++) if (isVowel(word, at)) places.push(at);
  return places;
}

/** The ways to say the `nth` syllable of a word. */
function choicesOf(
  word: string,
  vowels: readonly number[],
  nth: number,
  { skeleton, seam, endsInVav }: Spelling,
  next: Next,
): Rhythm[] {
  const at = vowels[nth]!;
  const vowel = word[at]!;
  const length = lengthOf(word, at, skeleton);
  if (nth + 1 === vowels.length)
    return weighLast(word, length, word.slice(at + 1), next, endsInVav && vowel === "у" && nth > 0);
  const following = vowels[nth + 1]!;
  const after = word.slice(at + 1, following);
  const coda = isIotated(word, following) ? after : after.slice(0, -1);
  const isBeforeGlide = !coda && (after === "" || after === "й" || word.slice(at + 1) === "ву");
  // The first half of a compound may end in an а that is drawn out.
  if (vowel === "а" && !coda && nth > 0 && seam !== undefined) return [said("u"), said("-", seam)];
  if (!isBeforeGlide || "аяоё".includes(vowel)) return weigh(length, coda);
  return [
    said("u", length === "long" ? COST.shortened : 0),
    said("-", length === "short" ? COST.shortened : 0),
  ];
}

/** Each rhythm with each weight of one more syllable, at that weight's lowest cost. */
function extended(rhythms: readonly Rhythm[], choices: readonly Rhythm[]): Rhythm[] {
  const longer: Rhythm[] = [];
  for (const head of rhythms) {
    const first = longer.length;
    for (const choice of choices) {
      const rhythm = said(head.weights + choice.weights, head.cost + choice.cost);
      let at = first;
      while (at < longer.length && longer[at]!.weights !== rhythm.weights) at++;
      if (at === longer.length || rhythm.cost < longer[at]!.cost) longer[at] = rhythm;
    }
  }
  return longer;
}

/** The words of a text, in lower case and without the signs that are not said. */
const wordsOf = (text: string): string[] => text.toLowerCase().replace(/[-ь]/g, "").split(" ");

function listRhythms(tajik: string, farsi: string, next: Next): Rhythm[] {
  const words = wordsOf(tajik);
  const spelling = spellingOf(farsi);
  let rhythms = [said("")];
  for (let at = 0, syllables = 0; at < words.length; at++) {
    const word = words[at]!;
    const vowels = vowelsOf(word);
    syllables += vowels.length;
    if (syllables > MOST_SYLLABLES) return [];
    const after = at + 1 < words.length ? nextOf(words[at + 1]) : next;
    for (let nth = 0; nth < vowels.length; nth++)
      rhythms = extended(rhythms, choicesOf(word, vowels, nth, spelling, after));
  }
  if (!/.а(?:[ие]|ву)$/.test(tajik) || next === "end") return rhythms;
  // The а and the ending of хонаи or хонаву may be said as one long syllable.
  const merged = listRhythms(tajik.replace(/(?:[ие]|ву)$/, "й"), farsi, "consonant");
  return rhythms.concat(extended(merged, [said(".", COST.diphthong)]));
}

const keptFor = rememberPairs(
  (): Record<Next, Rhythm[] | undefined> => ({
    consonant: undefined,
    vowel: undefined,
    ayn: undefined,
    end: undefined,
  }),
);

/** The ways to say a Tajik word, or a few. Their Farsi spelling, if it is known, settles the vowels' lengths. */
export function rhythmsOf(tajik: string, farsi: string, next: Next): Rhythm[] {
  const kept = keptFor(tajik, farsi);
  kept[next] ??= listRhythms(tajik, farsi, next);
  return kept[next];
}

/** A word cut into its syllables, one for each vowel. */
export function splitSyllables(word: string): string[] {
  const lower = word.toLowerCase();
  const starts = vowelsOf(lower).map((at, nth, vowels) => {
    if (nth === 0) return 0;
    return isIotated(lower, at) || vowels[nth - 1] === at - 1 ? at : at - (word[at - 1] === "-" ? 2 : 1);
  });
  return starts.map((start, nth) => word.slice(start, starts[nth + 1]));
}
