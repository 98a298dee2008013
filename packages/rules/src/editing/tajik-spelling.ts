import { capitalize, LETTERS, parseTable } from "@dabira/core/internal";
import { splitSuffixes } from "../words/suffixes.ts";
import variants from "./tables/tg-variants.tsv";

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

let table: { pattern: RegExp; rows: Map<string, string[]> } | undefined;

function readTable(): NonNullable<typeof table> {
  const rows = parseTable(variants).map(([variant, ...rest]) => [variant!.replace(/ӣ$/, "и"), rest] as const);
  const patterns = rows.map(([variant, [, where]]) => (where === "any" ? variant : `^${variant}`));
  return { pattern: new RegExp(patterns.reverse().join("|"), "g"), rows: new Map(rows) };
}

function withoutVariants(word: string): string {
  table ??= readTable();
  // The table's ӣ also stands for the и that it becomes before a suffix.
  const respelt = word.replace(/ӣ$/, "и").replace(table.pattern, (variant) => {
    const [standard, where] = table!.rows.get(variant)!;
    const isOtherWord = where === "word" && !splitSuffixes(word.slice(variant.length), "tg");
    return isOtherWord ? variant : standard!.replace(/ӣ$/, "и");
  });
  return word.endsWith("ӣ") ? respelt.replace(/и$/, "ӣ") : respelt;
}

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
