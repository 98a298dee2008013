// The sentence decides the ezafe, so a word's spellings are kept without it. Both functions take a Farsi word's
// letters, with no half-spaces, and the Tajik that each letter stands for.

const VOWEL = /[аеёиӣоуӯэюя]/;

/** Puts `ending` in place of the last `count` letters that are written, and gives it to the last source letter. */
export function replaceEnd(outputs: readonly string[], count: number, ending: string): string[] {
  const edited = [...outputs];
  for (let at = edited.length - 1, left = count; at >= 0 && left > 0; at--) {
    const cut = Math.min(left, edited[at]!.length);
    edited[at] = edited[at]!.slice(0, edited[at]!.length - cut);
    left -= cut;
  }
  edited[edited.length - 1] += ending;
  return edited;
}

/** A word as it is written alone, and whether it had the ezafe. A word that `isJoined` to the next cannot. */
export function splitEzafe(
  letters: string,
  outputs: readonly string[],
  isJoined = false,
): { outputs: string[]; hasEzafe: boolean } {
  const text = outputs.join("");
  const stem = text.slice(0, -1);
  const last = letters.at(-1);
  const without = (count: number, ending: string, hasEzafe = true) => ({
    outputs: replaceEnd(outputs, count, ending),
    hasEzafe,
  });
  // In ки, чи and зи the vowel is the word's own.
  if (!text.endsWith("и") || !VOWEL.test(stem) || (last === "ه" && /[кч]$/.test(stem)))
    return without(0, "", false);
  if (isJoined) return last === "ی" ? without(1, "ӣ", false) : without(0, "", false);
  if (last === "ع") return without(1, stem.endsWith("ъ") ? "" : "ъ");
  if (last !== "ی" || /[йе]$/.test(stem)) return without(1, "");
  if (/[иӣ]$/.test(stem)) return without(2, "ӣ");
  return VOWEL.test(stem.slice(-1)) ? without(1, "й") : without(0, "", false);
}

/** The word with its ezafe, or `undefined` if a word that ends so takes none. */
export function addEzafe(letters: string, outputs: readonly string[]): string[] | undefined {
  const text = outputs.join("");
  if (!VOWEL.test(text) || text.endsWith("и") || (text.endsWith("е") && letters.endsWith("ی")))
    return undefined;
  if (text.endsWith("ӣ")) return replaceEnd(outputs, 1, "ии");
  const dropsLast = /[аиоуӯ]ъ$|ь$/.test(text) || (text.endsWith("й") && /[اآوه]ی$/.test(letters));
  return replaceEnd(outputs, Number(dropsLast), "и");
}
