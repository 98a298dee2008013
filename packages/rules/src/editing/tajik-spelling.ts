import { capitalize, LETTERS } from "@dabira/core/internal";
import variants from "./tables/tg-variants.tsv";
import { variantReplacer } from "./variants.ts";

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

/** Finds what stands between the halves of a set compound that is written apart. */
export const SET_COMPOUNDS = new RegExp(
  `(?:у| ва| у) (?<=(?<![${LETTERS.tg}])(?:${[
    ["[Гг]уфт", "(?:шунид|шунуд|гӯ)"],
    ["[Рр]афт", "омад"],
    ["[Сс]ар", "либос"],
    ["[Кк]ор", "бор(?:[иеу]|ро|аш|ам|ат|амон|атон|ашон)?(?![а-ӿ])"],
    ["[Ҷҷ]уст", "ҷӯ"],
    ["[Шш]уст", "шӯ"],
    ["[Дд]од", "(?:гирифт|ситад)"],
    ["[Хх]арид", "фурӯш"],
    ["[Пп]урс", "ҷӯ"],
    ["[Кк]ишт", "кор(?:[иеу]|ро)?(?![а-ӿ])"],
  ]
    .map(([first, second]) => `${first}(?:у| ва| у) (?=${second})`)
    .join("|")}))`,
  "g",
);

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
