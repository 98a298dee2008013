const [PHONEMES, LETTERS] = ["bptsjcxdzr;$fqkglmnvh@y/aeiou", "бптсҷчхдзржшфқкглмнвҳъйаоииуу"];
const SHORT_WORDS: Readonly<Record<string, string>> = { ke: "ки", ce: "чи", se: "се" };
const AFTER_YOD: Readonly<Record<string, string>> = { а: "я", о: "ё", у: "ю" };

/**
 * Spells GE2PE's phonemes in Tajik letters, closely enough to be aligned with their Farsi. The vowels are Iran's,
 * so only the ezafe, which a 1 marks, is to be learned from the result.
 */
export function spellPhonemes(phonemes: string): string {
  return phonemes.replace(/\S+/g, (word) => {
    const hasEzafe = word.includes("1");
    const sounds = word.replace(/\d/g, "");
    const stem = hasEzafe ? sounds.replace(/(?<=[aeiou])ye$|e$/, "") : sounds;
    const spelt =
      SHORT_WORDS[stem] ??
      Array.from(stem.replace(/^@/, "").replace(/e$/, "/"), (sound) => LETTERS[PHONEMES.indexOf(sound)] ?? "")
        .join("")
        .replace(/й([аоу])/g, (_, vowel: string) => AFTER_YOD[vowel]!)
        .replace(/и$/, hasEzafe ? "и" : "ӣ");
    return hasEzafe ? `${spelt}и` : spelt;
  });
}
