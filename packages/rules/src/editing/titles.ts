// The capitals inside the names of institutions, people and planets, where a rule is surer than an engine.
import { capitalize } from "@dabira/core/internal";

/** In edited prose these start with a capital seven times in ten or more, when their ezafes lead to a name. */
const INSTITUTIONS =
  "академияи бонки донишгоҳи институти иттифоқи иттиҳоди кодекси конститутсияи кумитаи президенти созмони университети шӯрои";
/** And these, which only say what kind of place a name is, less than one time in ten. */
const PLACES =
  "Вилояти Водии Дарёи Деҳаи Иёлати Минтақаи Ноҳияи Рӯди Рӯдхонаи Сулолаи Устони Шаҳри Шаҳристони Ҷазираи";
const NAME = "[А-ЯЁҒӢҚӮҲҶ][а-ӿ]";

const small = (word: string): string => word.toLowerCase();
const anyOf = (words: string): string => `(?:${words.replaceAll(" ", "|")})`;

/** A rule changes only a text that has one of its words, so no other text is searched. */
export type TitleRule = readonly [words: string, pattern: RegExp, write: (found: string) => string];

const RULES: readonly TitleRule[] = [
  [
    INSTITUTIONS,
    new RegExp(`(?<![ЁА-ӿ])${anyOf(INSTITUTIONS)}(?= (?:[а-ӿ]{2,20}(?:и|у| ва) ){0,3}${NAME})`, "g"),
    capitalize,
  ],
  [PLACES, new RegExp(`(?<=[а-ӿ,] )${anyOf(PLACES)}(?= ${NAME})`, "g"), small],
  [
    "ҷумҳурии",
    new RegExp(`ҷумҳурии(?<!(?:[ЁА-ӿ]|[Рр]аиси |[Рр]аёсати )ҷумҳурии)(?= ${NAME})`, "g"),
    capitalize,
  ],
  // Monday has the name of the capital.
  ["Душанбе", /Душанбе(?<=(?:^| )(?:рӯзи|рӯзҳои|имрӯз|дирӯз|фардо|ҳар|субҳи) Душанбе)/gi, small],
  ["душанбе", /душанбе(?<=(?:^| )[Шш]аҳри душанбе)/g, capitalize],
  // Only the first word of an institution's name has one.
  ["Вазорати", /(?<=Вазорати )[ЁА-ӿ]/g, small],
  ["академияи Академияи", /(?<=Академияи )(?:Илм|Фан|Улум)/g, small],
  ["Ибни", new RegExp(`Ибни(?<=${NAME}{1,20} Ибни)(?= )`, "g"), small],
  ["сайёраи Сайёраи", /(?<=[Сс]айёраи )(?:уторид|зуҳра|замин|миррих|муштар[иӣ]|зуҳал)/g, capitalize],
  ["шарқу Шарқу", /(?<=[^.!?] )Шарқу ғарб|шарқу Ғарб/g, () => "Шарқу Ғарб"],
];

export const TITLE_WORDS = RULES.flatMap(([words]) => words.split(" "));

/** The rules that a word calls for, if there are any. */
export function titleRulesOf(word: string): TitleRule[] | undefined {
  return TITLE_WORDS.includes(word) ? RULES.filter(([words]) => words.split(" ").includes(word)) : undefined;
}

/** Applies these rules, each once and in the order of the table. The length stays. */
export function caseTitles(text: string, called: readonly TitleRule[]): string {
  let cased = text;
  for (const rule of RULES) if (called.includes(rule)) cased = cased.replace(rule[1], rule[2]);
  return cased;
}
