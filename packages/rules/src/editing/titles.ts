// The capitals inside the names of institutions, people and planets, where a rule is surer than an engine.
import { capitalize } from "@dabira/core/internal";

/** In edited prose these start with a capital seven times in ten or more, when their ezafes lead to a name. */
const INSTITUTIONS =
  "академияи бонки донишгоҳи институти иттифоқи иттиҳоди кодекси конститутсияи кумитаи президенти созмони университети шӯрои";
const NAME = "[А-ЯЁҒӢҚӮҲҶ][а-ӿ]";

const small = (word: string): string => word.toLowerCase();
const RULES: readonly [RegExp, (words: string) => string][] = [
  [
    new RegExp(
      `(?<![ЁА-ӿ])(?:${INSTITUTIONS.replaceAll(" ", "|")})(?= (?:[а-ӿ]{2,20}(?:и|у| ва) ){0,3}${NAME})`,
      "g",
    ),
    capitalize,
  ],
  // Only the first word of an institution's name has one.
  [/(?<=Вазорати )[ЁА-ӿ]|(?<=Академияи )(?:Илм|Фан|Улум)/g, small],
  [new RegExp(`(?<=${NAME}{1,20} )Ибни(?= )`, "g"), small],
  [/(?<=[Сс]айёраи )(?:уторид|зуҳра|замин|миррих|муштар[иӣ]|зуҳал)/g, capitalize],
  [/(?<=[^.!?] )Шарқу ғарб|шарқу Ғарб/g, () => "Шарқу Ғарб"],
];

/** A text that a rule changes has one of these words, in small letters or with a capital. */
export const TITLE_WORDS = new Set(`${INSTITUTIONS} вазорати ибни сайёраи шарқу`.split(" "));

/** The length stays. */
export const caseTitles = (text: string): string =>
  RULES.reduce((cased, [pattern, write]) => cased.replace(pattern, write), text);
