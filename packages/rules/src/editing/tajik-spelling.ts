import { ALPHABET, capitalize, LETTERS } from "@dabira/core/internal";
import variants from "./tables/tg-variants.tsv";
import { variantClues, variantReplacer } from "./variants.ts";

/** The rules that hold for every word, in the order that they apply. */
const RULES: readonly [RegExp, string][] = [
  [/ӣ(?=.)/g, "и"],
  [/ӯъ/g, "уъ"],
  // A final ъ drops after a vowel before the ezafe: мавзуи. After у it drops before any vowel: матбуот.
  [/(?<=[аеёиоуэюя])ъ(?=и$)|(?<=у)ъ(?=[аеиӣоу])/g, ""],
  // These roots end in у, and so have no й to keep.
  [/(?<=бону|зону|неку|паҳлу|орзу|дору|оҳу|неру|абру|бозу|гесу)й(?=[иӣ])/, ""],
  [/(?<=[бгкмрстхшҷ]ӯ|^(?:бе|ҳам|саро|чор)?[пчҷ]о)(?<!(?:ли|о)мӯ|парастӯ|фурӯ)(?=(?:ӣ|ии?|иро)$)/, "й"],
];

const withoutVariants = /* @__PURE__ */ variantReplacer(variants, "tg");

/**
 * One Tajik word in the spelling of 2021. Where usage varies, it gets the one spelling that we write.
 *
 * @example
 * standardTajikWord("Мавзӯъи"); // "Мавзуи"
 */
export function standardTajikWord(word: string): string {
  // Only its capital tells Noah from the number nine.
  if (word.startsWith("Нӯҳ") && !/^Нӯҳ(?:ум|сад)/.test(word)) return word;
  const lower = word.toLowerCase();
  const standard = RULES.reduce((text, [from, to]) => text.replace(from, to), withoutVariants(lower));
  if (standard === lower) return word;
  if (word === lower) return standard;
  return word === word.toUpperCase() ? standard.toUpperCase() : capitalize(standard);
}

/** Every word that `standardTajikWord` changes has one of these, as `Clues` takes them. */
export function tajikSpellingClues(): string[] {
  const ruleClues = "ӯъ уъ ъи_ уйи уйӣ ӯи ӯӣ пои поӣ чои чоӣ ҷои ҷоӣ".split(" ");
  return [...variantClues(variants), ...ruleClues, ...[...ALPHABET.tg].map((letter) => `ӣ${letter}`)];
}

/** The halves of the set compounds with -у-. The short second halves are listed with their suffixes. */
const HALVES = [
  ["[Гг]уфт", "шунид|шунуд|гӯ"],
  ["[Рр]афт", "омад"],
  ["[Сс]ар", "либос"],
  ["[Кк]ор", "бор(?:[иеу]|ро|а[мтш](?:он)?)?(?![а-ӿ])"],
  ["[Ҷҷ]уст|[Пп]урс", "ҷӯ"],
  ["[Шш]уст", "шӯ"],
  ["[Дд]од", "гирифт(?:[иеу]|ро|ҳои?)?(?![а-ӿ])|ситад"],
  ["[Хх]арид", "фурӯш"],
  ["[Кк]ишт", "кор(?:[иеу]|ро)?(?![а-ӿ])"],
];

/** Finds what stands between the halves of a set compound that is written apart. */
export const SET_COMPOUNDS = new RegExp(
  `(?:у| ва| у) (?:${HALVES.map(([first, second]) => `(?=${second})(?<=(?:^|[^а-ӿЁА-Я])(?:${first})(?:у| ва| у) )`).join("|")})`,
  "g",
);

/** A line with a set compound has one of these clues: the end of -у or ва, and the start of a second half. */
export const SET_COMPOUND_CLUES = "шун гӯ ома либ бор ҷӯ шӯ гир сит фур кор"
  .split(" ")
  .flatMap((start) => [`у_${start}`, `ва_${start}`]);
export const SECOND_HALF = new RegExp(`^(?:${HALVES.map(([, second]) => second).join("|")})`);

const WORD = new RegExp(`[${LETTERS.tg}]+`, "g");

/**
 * A Tajik text in the spelling of 2021.
 *
 * @example
 * standardTajik("рафту омад ба сӯи шӯъба"); // "рафтуомад ба сӯйи шуъба"
 */
export function standardTajik(text: string): string {
  return text.replace(SET_COMPOUNDS, "у").replace(WORD, standardTajikWord);
}
