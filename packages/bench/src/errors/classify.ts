import { hasEzafe } from "../ezafe/detect.ts";
import type { WordGroup } from "../words/align.ts";
import { isTajik, joinLetters, type Word } from "../words/split.ts";

export const ERROR_KINDS = ["ezafe", "shortVowel", "homophone", "wordBoundary", "case", "other"] as const;
export type ErrorKind = (typeof ERROR_KINDS)[number];

/** How the two spellings of a group are compared in one script. */
interface Script {
  /** The letters of both sides, with a difference in the ezafe taken out; and whether there was one. */
  withoutEzafe(first: readonly Word[], second: readonly Word[]): [string, string, boolean];
  /** Gives letters that sound alike one spelling. */
  bySound(letters: string): string;
  differInShortVowels(first: string, second: string): boolean;
}

/** Tajik writes "and" as the word ва or as a suffix. */
function joinTajik(words: readonly Word[], isRegrouped: boolean): string {
  const letters = words.map((word, i) =>
    isRegrouped && i > 0 && word.letters === "ва" ? "у" : word.letters,
  );
  return isRegrouped
    ? letters
        .join("")
        .replace(/(?<=[аеёиоуӯӣяю])(ю|ву)$/, "у")
        .replaceAll("ӣ", "и")
    : letters.join("");
}

const TAJIK: Script = {
  withoutEzafe(first, second) {
    const [a, b] = [first, second].map((words) => joinTajik(words, first.length !== second.length));
    const differs = hasEzafe(first.at(-1)!.letters) !== hasEzafe(second.at(-1)!.letters);
    // The ezafe changes the end of its word: пой, пои; зиндагӣ, зиндагии.
    const stem = (letters: string) => (differs ? letters.replace(/[иӣй]{1,3}$/, "") : letters);
    return [stem(a!), stem(b!), differs];
  },
  bySound: (letters) => letters.replace(/[ъь]/g, ""),
  differInShortVowels(first, second) {
    // Only о is always written in Farsi, and always one way. The glide in ё, ю and я comes and goes with the vowel.
    const frame = (letters: string) => letters.replaceAll("ё", "о").replace(/[аеиуэюяӣӯй]/g, "");
    return frame(first) === frame(second);
  },
};

/** A kasra, or ۀ in either encoding, at the end of a word. */
const EZAFE_MARK = /(?:\u0650|\u06C0|ه\u0654)$/;
const FARSI_HOMOPHONES: Readonly<Record<string, string>> = {
  ط: "ت",
  ة: "ت",
  ث: "س",
  ص: "س",
  ذ: "ز",
  ض: "ز",
  ظ: "ز",
  ح: "ه",
  غ: "ق",
};

const FARSI: Script = {
  withoutEzafe(first, second) {
    const [a, b] = [joinLetters(first), joinLetters(second)];
    const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
    // After a vowel the ezafe is written as ی.
    if (longer === `${shorter}ی` && /[اوه]$/.test(shorter)) return [shorter, shorter, true];
    return [a, b, EZAFE_MARK.test(first.at(-1)!.written) !== EZAFE_MARK.test(second.at(-1)!.written)];
  },
  bySound: (letters) =>
    letters
      .replace(/^آ/, "اا")
      .replace(/^[اأع]|[عءأؤئ]/g, "")
      .replace(/./g, (letter) => FARSI_HOMOPHONES[letter] ?? letter),
  differInShortVowels(first, second) {
    const [a, b] = [first.replaceAll("آ", "ا"), second.replaceAll("آ", "ا")];
    const frame = (letters: string) => letters.replace(/[اوی]|ه$/g, "");
    // A short vowel is written or left out. One vowel letter for another is a different long vowel.
    return a === b || (a.length !== b.length && frame(a) === frame(b));
  },
};

function spellingErrors(first: string, second: string, script: Script): ErrorKind[] {
  if (first === second) return [];
  const [a, b] = [script.bySound(first), script.bySound(second)];
  if (a === b) return ["homophone"];
  if (script.differInShortVowels(first, second)) return ["shortVowel"];
  return script.differInShortVowels(a, b) ? ["shortVowel", "homophone"] : ["other"];
}

const textOf = (words: readonly Word[]): string => words.map((word) => word.written).join(" ");
const breaksIn = (text: string): string => text.replace(/[^ \u200C\u2010-]/g, "");
const vowelMarksIn = (text: string): string => text.replace(EZAFE_MARK, "").replace(/[^\u064B-\u0652]/g, "");
const capitalsIn = (text: string): string => `${/^\p{Lu}/u.test(text)} ${/.\p{Lu}/u.test(text)}`;

/** The kinds of error in a group of words: none if it is right, and several if it is wrong in several ways. */
export function classifyErrors({ hypothesis, reference }: WordGroup): ErrorKind[] {
  if (hypothesis.length === 0 || reference.length === 0) return ["other"];
  const [first, second] = [textOf(hypothesis), textOf(reference)];
  if (first === second) return [];
  const script = isTajik(second) ? TAJIK : FARSI;
  const [a, b, ezafeDiffers] = script.withoutEzafe(hypothesis, reference);
  const kinds = new Set(spellingErrors(a, b, script));
  if (ezafeDiffers) kinds.add("ezafe");
  if (vowelMarksIn(first) !== vowelMarksIn(second)) kinds.add("shortVowel");
  // The half-space of ه‌ی belongs to the ezafe.
  const breaks = (text: string) => breaksIn(ezafeDiffers ? text.replace(/\u200Cی$/, "") : text);
  if (hypothesis.length > 1 || breaks(first) !== breaks(second)) kinds.add("wordBoundary");
  if (capitalsIn(first) !== capitalsIn(second)) kinds.add("case");
  // What is left is one letter in two encodings, or a hyphen or capital in another place.
  return kinds.size > 0 ? [...kinds] : ["other"];
}
