// Tajik writes long and short и alike, and у too. Farsi has a letter for the long ones only.
import { bare } from "@dabira/core/internal";
import { consonantOf } from "./consonants.ts";

export type Length = "short" | "long" | "either";

export const VOWELS = "аеёиӣоуӯэюяы";

/** A Farsi spelling letter for letter, where a long vowel shows as й or в: دیدن is дйдн. */
export const skeletonOf = (farsi: string): string => bare(farsi).split("").map(consonantOf).join("");

/** Whether the skeleton has `letter` between the consonants on each side of a vowel. */
function lengthBetween(before: string, letter: string, after: string, skeleton: string): Length {
  if (!skeleton) return "either";
  // A vowel that starts a word, or the second word of a compound, stands on ا or ع.
  const seats = before ? [before, `${before}о`, `${before}ъ`] : ["о", "ъ"];
  if (!seats.some((seat) => skeleton.includes(seat + letter + after))) return "short";
  return before && skeleton.includes(before + after) ? "either" : "long";
}

/** The length of the vowel at `at` in a Tajik word. The skeleton is empty if its Farsi is not known. */
export function lengthOf(word: string, at: number, skeleton: string): Length {
  const vowel = word[at]!;
  if ("ая".includes(vowel)) return "short";
  if ("оёӣ".includes(vowel)) return "long";
  const [before, after] = [vowel === "ю" ? "й" : word.charAt(at - 1), word.charAt(at + 1)];
  const letter = "уӯю".includes(vowel) ? "в" : "й";
  // The و of خو is often silent.
  if (letter === "в" && before === "х" && (!skeleton || skeleton.includes("хв"))) return "either";
  if ("еэӯ".includes(vowel)) {
    if (letter === "й" && after === "й") return "short";
    // Before ҳ and ъ, Tajik writes short vowels as е and ӯ.
    if (after !== "ҳ" && after !== "ъ") return "long";
  }
  if (after === "ё") return "short";
  // After a vowel, и may be the й of آینه.
  if ((before && VOWELS.includes(before)) || (after && VOWELS.includes(after))) return "either";
  const length = lengthBetween(before, letter, after, skeleton);
  // The و of تو, دو and چو is short.
  return length === "long" && at === 1 && /^[тдч]у/.test(word) ? "either" : length;
}
