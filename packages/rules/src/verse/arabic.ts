// Persian poets set half-lines of Arabic among their own. No engine knows Arabic, but with every vowel written
// there is nothing to guess.
import {
  type Conversion,
  capitalize,
  FARSI_MARKS,
  halvesOf,
  isVowelledHalfLine,
  matchesOf,
  otherLanguageOdds,
} from "@dabira/core/internal";
import { consonantOf } from "./consonants.ts";
import { FARSI_WORD } from "./half-lines.ts";
import { type Change, rewrite } from "./rewrite.ts";

const [FATHA, DAMMA, KASRA, SHADDA, SUKUN, DAGGER] = [
  "\u064e",
  "\u064f",
  "\u0650",
  "\u0651",
  "\u0652",
  "\u0670",
];
const VOWELS: Record<string, string> = {
  [FATHA]: "а",
  [DAMMA]: "у",
  [KASRA]: "и",
  [DAGGER]: "о",
  "\u064b": "ан",
  "\u064c": "ун",
  "\u064d": "ин",
};
/** The vowel that the seat of a hamza shows, at the start of a word or after a long a. */
const UNMARKED: Record<string, string> = { أ: "а", إ: "и", ئ: "и" };
const SHORTENED: Record<string, string> = { о: "а", ӣ: "и" };
const IOTATED: Record<string, string> = { йа: "я", йо: "ё", йу: "ю" };
const LETTER_AND_MARKS = new RegExp(`([^${FARSI_MARKS}\\u200c])([${FARSI_MARKS}]*)`, "g");
/** The article, with a one-letter word that is written onto it. */
const ARTICLE = /^([وفبک][\u064e\u0650])?ا\u064e?ل\u0652?(?![\u064e-\u0651])(?=..)/;
const SUN_LETTER = /^[تثدذرزسشصضطظلن]/;
const GOD = /ل[\u064e\u0651\u0670]*ه(?=[\u064e-\u0652]?$|\u064fم)/;
/** A word with | for one ا: after the ending -ан or -у, or where a verb's first vowel gives way to ва or фа. */
const SILENT_ALEF =
  /(?:\u064b\u0651?|[^\u064eا]و|و\u0652)\|$|^[وف]\u064e\|.(?:\u0652|[\u064e-\u0650]?\u0651)/;
const BEFORE_LONG_A = /^(?:ا|ی\u0670)/;
/** The vowel of a case or a verb, or the pronoun -ҳи. Of these, vowelled Persian has only the ezafe's kasra. */
const ARABIC_ENDING = /...(?:[\u064c-\u064f]\u0651?|[\u0650\u0652]ه\u0650)$/;
const HAS_MARKS = /[\u064e-\u0652].{0,3}[\u064e-\u0652]/;

/** The sounds of a word without its article. */
function soundsOf(word: string): string {
  let said = "";
  for (const { 0: whole, 1: letter, 2: marks, index } of matchesOf(word, LETTER_AND_MARKS)) {
    const vowel = VOWELS[marks!.includes(DAGGER) ? DAGGER : marks!.replace(SHADDA, "").charAt(0)] ?? "";
    const isConsonant = vowel || BEFORE_LONG_A.test(word.slice(index + whole.length));
    const isPlural = letter === "و" && word.slice(index) === "وا";
    if (letter === "آ") said += "о";
    else if (letter === "ا") {
      // It carries a first vowel, lengthens one, or is silent, as after the ending -ан or -у.
      if (vowel) said = (vowel === "ан" ? said.replace(/а$/, "") : said) + vowel;
      else if (!SILENT_ALEF.test(`${word.slice(0, index)}|${word.slice(index + 1)}`))
        said = `${said.replace(/а$/, "")}${said ? "о" : "и"}`;
    } else if (
      letter === "ی" &&
      (marks === DAGGER || (!marks && said.endsWith("а") && word.endsWith("\u064eی")))
    )
      said = `${said.replace(/а$/, "")}о`;
    else if ("وی".includes(letter!) && (!isConsonant || isPlural) && said && !/[ао]$/.test(said))
      said = said.replace(/[иу]$/, "") + (letter === "و" ? "у" : "ӣ");
    else if (!marks && !isConsonant && UNMARKED[letter!] && (index === 0 || said.endsWith("о")))
      said += UNMARKED[letter!];
    else if (letter === "ة" && (!marks || marks === SUKUN)) said = `${said.replace(/а$/, "")}а`;
    else said += consonantOf(letter!).repeat(marks!.includes(SHADDA) && said ? 2 : 1) + vowel;
  }
  return said;
}

/** A word in Tajik letters. Inside a half-line, the article loses its vowel. */
function spell(word: string, isFirst: boolean): string {
  if (word === "و") return "ва";
  const article = ARTICLE.exec(word);
  let said = soundsOf(word);
  if (article) {
    const rest = word.slice(article[0].length);
    const isGod = GOD.exec(rest)?.index === 0;
    const lead = article[1] ? soundsOf(article[1]) : isFirst ? "а" : "";
    const consonant = SUN_LETTER.test(rest) ? consonantOf(rest[0]!) : "л";
    const stem = isGod ? `ло${soundsOf(rest.slice(rest.indexOf("ه")))}` : soundsOf(rest);
    said = `${lead}${consonant}${isGod ? "" : "-"}${stem.replace(/^ъ/, "")}`;
  }
  return said
    .replace(/^ъ/, "")
    .replace(/й[аоу]/g, (pair) => IOTATED[pair]!)
    .replace(/ӣ(?=.)/g, "и");
}

/** An answer in which each fully vowelled Arabic half-line is written by its vowels. */
export function withArabic(segment: string, answer: Conversion): Conversion {
  const { text, alignment } = answer;
  if (!alignment || !HAS_MARKS.test(segment)) return answer;
  const changes: Change[] = [];
  for (const half of halvesOf(segment)) {
    const arabic = segment.slice(half.start, half.end);
    const words = matchesOf(arabic, FARSI_WORD);
    if (words.length < 3 || !isVowelledHalfLine(half, segment)) continue;
    const signs = words.filter(([word]) => ARTICLE.test(word) || ARABIC_ENDING.test(word));
    if (signs.length < 2 && otherLanguageOdds(arabic, "fa") <= 0) continue;
    const [first, last] = [words[0]!, words.at(-1)!];
    const [start, end] = [half.start + first.index, half.start + last.index + last[0].length];
    const source = segment.slice(start, end);
    // Digits and masks must come back as they were.
    if (/[^\p{L}\p{M}\p{P} \u200c]/u.test(source)) continue;
    const said = source
      .replace(FARSI_WORD, (word, at: number) => spell(word, at === 0))
      // An article with no vowel leans on the word before it, and makes a long vowel there short.
      .replace(/([оӣ]?) (?=[^\sаиу]-|ллоҳ)/g, (_, vowel: string) => `${SHORTENED[vowel] ?? ""}-`);
    const at = alignment[start]!;
    changes.push({ start, end, at, tajik: text.slice(at, alignment[end]), text: capitalize(said) });
  }
  return rewrite(segment, answer, changes);
}
