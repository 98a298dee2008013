// A short vowel with no closing consonant is short (u). A long vowel, or one closing consonant, makes a syllable
// long (-). Anything heavier is overlong, and counts as a long and a short (=).
import { type Length, lengthOf, skeletonOf, VOWELS } from "./lengths.ts";
import { rememberPairs } from "./remember-pairs.ts";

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

const VOWEL = new RegExp(`[${VOWELS}]`, "g");
const STARTS_WITH_VOWEL = /^[аиӣоуӯэ]/i;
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
  if (!STARTS_WITH_VOWEL.test(word)) return "consonant";
  return farsi.startsWith("ع") ? "ayn" : "vowel";
}

function spellingOf(farsi: string): Spelling {
  const seam = /ه[ \u200c]/.test(farsi) ? 2 * COST.drawnOut : undefined;
  return {
    skeleton: skeletonOf(farsi),
    seam: farsi ? seam : COST.particle,
    endsInVav: /[^ ][^ تدچ]و$/.test(farsi),
  };
}

type Choice = [weight: string, cost: number];

/** The weights of a syllable that these consonants close. */
function weigh(length: Length, coda: string): Choice[] {
  if (length === "either") return [...weigh("short", coda), ...weigh("long", coda)];
  if (coda.length > 1) return [["=", 0]];
  if (length === "short") return [[coda ? "-" : "u", 0]];
  if (coda !== "н") return [[coda ? "=" : "-", 0]];
  return [
    ["-", 0],
    ["=", COST.fullNasal],
  ];
}

const dearer = (choices: Choice[], more: number): Choice[] =>
  choices.map(([weight, cost]) => [weight, cost + more]);

function weighLast(word: string, length: Length, coda: string, next: Next, isRoot: boolean): Choice[] {
  if (next === "end") return [["-", 0]];
  if (coda) {
    if (next === "consonant") return weigh(length, coda);
    // The next word may take the last consonant.
    const [joined, apart] = next === "ayn" ? [COST.ayn, 0] : [0, COST.noLiaison];
    return [...dearer(weigh(length, coda.slice(0, -1)), joined), ...dearer(weigh(length, coda), apart)];
  }
  const vowel = word.at(-1)!;
  if (("аяиую".includes(vowel) && !isRoot) || /чӣ$|^кӣ$|^(?:ду)?се$/.test(word)) {
    const choices: Choice[] = [
      ["u", 0],
      ["-", PARTICLES.has(word) ? COST.particle : COST.drawnOut],
    ];
    return next === "vowel" ? [...choices, [".", COST.elided]] : choices;
  }
  const canShorten = next === "vowel" && !"оё".includes(vowel);
  return canShorten ? [["-", 0], ...dearer([["u", 0]], 2 * COST.shortened)] : [["-", 0]];
}

/** Where each syllable of a word has its vowel. */
const vowelsOf = (word: string): number[] => Array.from(word.matchAll(VOWEL), ({ index }) => index);

/** Whether the letter here brings its own й. */
const isIotated = (word: string, at: number): boolean => "яёю".includes(word[at]!);

function choicesOf(word: string, { skeleton, seam, endsInVav }: Spelling, next: Next): Choice[][] {
  const vowels = vowelsOf(word);
  return vowels.map((at, nth) => {
    const [vowel, following] = [word[at]!, vowels[nth + 1]];
    const after = word.slice(at + 1, following);
    const length = lengthOf(word, at, skeleton);
    if (following === undefined)
      return weighLast(word, length, after, next, endsInVav && vowel === "у" && nth > 0);
    const coda = isIotated(word, following) ? after : after.slice(0, -1);
    const isBeforeGlide = (after === "" || (after === "й" && !coda) || word.slice(at + 1) === "ву") && !coda;
    // The first half of a compound may end in an а that is drawn out.
    if (vowel === "а" && !coda && nth > 0 && seam !== undefined) return [...weigh("short", ""), ["-", seam]];
    if (!isBeforeGlide || "аяоё".includes(vowel)) return weigh(length, coda);
    return [
      ["u", length === "long" ? COST.shortened : 0],
      ["-", length === "short" ? COST.shortened : 0],
    ];
  });
}

/** The words of a text, in lower case and without the signs that are not said. */
const wordsOf = (text: string): string[] => text.toLowerCase().replace(/[-ь]/g, "").split(" ");

function listRhythms(tajik: string, farsi: string, next: Next): Rhythm[] {
  const words = wordsOf(tajik);
  const spelling = spellingOf(farsi);
  const syllables = words.flatMap((word, at) =>
    choicesOf(word, spelling, at + 1 < words.length ? nextOf(words[at + 1]) : next),
  );
  if (syllables.length > MOST_SYLLABLES) return [];
  let rhythms = new Map([["", 0]]);
  for (const choices of syllables) {
    const longer = new Map<string, number>();
    for (const [head, cost] of rhythms) {
      for (const [weight, more] of choices) {
        longer.set(head + weight, Math.min(cost + more, longer.get(head + weight) ?? Infinity));
      }
    }
    rhythms = longer;
  }
  const listed = Array.from(rhythms, ([weights, cost]) => ({ weights, cost }));
  if (!/.а(?:[ие]|ву)$/.test(tajik) || next === "end") return listed;
  // The а and the ending of хонаи or хонаву may be said as one long syllable.
  const merged = listRhythms(tajik.replace(/(?:[ие]|ву)$/, "й"), farsi, "consonant");
  return [
    ...listed,
    ...merged.map(({ weights, cost }) => ({ weights: `${weights}.`, cost: cost + COST.diphthong })),
  ];
}

const keptFor = rememberPairs((): Partial<Record<Next, Rhythm[]>> => ({}));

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
