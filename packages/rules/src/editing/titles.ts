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
const RULES: readonly [RegExp, (words: string) => string][] = [
  [
    new RegExp(
      `(?<![ЁА-ӿ])(?:${INSTITUTIONS.replaceAll(" ", "|")})(?= (?:[а-ӿ]{2,20}(?:и|у| ва) ){0,3}${NAME})`,
      "g",
    ),
    capitalize,
  ],
  [new RegExp(`(?<=[а-ӿ,] )(?:${PLACES.replaceAll(" ", "|")})(?= ${NAME})`, "g"), small],
  [new RegExp(`(?<![ЁА-ӿ]|[Рр]аиси |[Рр]аёсати )ҷумҳурии(?= ${NAME})`, "g"), capitalize],
  // Monday has the name of the capital.
  [/Душанбе(?<=(?:^| )(?:рӯзи|рӯзҳои|имрӯз|дирӯз|фардо|ҳар|субҳи) Душанбе)/gi, small],
  [/душанбе(?<=(?:^| )(?:[Шш]аҳри|пойтахт,) душанбе)/g, capitalize],
  // Only the first word of an institution's name has one.
  [/(?<=Вазорати )[ЁА-ӿ]|(?<=Академияи )(?:Илм|Фан|Улум)/g, small],
  [new RegExp(`(?<=${NAME}{1,20} )Ибни(?= )`, "g"), small],
  [/(?<=[Сс]айёраи )(?:уторид|зуҳра|замин|миррих|муштар[иӣ]|зуҳал)/g, capitalize],
  [/(?<=[^.!?] )Шарқу ғарб|шарқу Ғарб/g, () => "Шарқу Ғарб"],
];

const IN_ANY_CASE = `${INSTITUTIONS} вазорати ибни сайёраи шарқу душанбе`.split(" ");
const AS_WRITTEN = `${PLACES} ҷумҳурии`.split(" ");

/** A text that a rule changes has one of these words. */
export const TITLE_WORDS = [...IN_ANY_CASE, ...AS_WRITTEN];

export const isOfTitle = (word: string): boolean =>
  AS_WRITTEN.includes(word) || IN_ANY_CASE.includes(small(word));

/** The length stays. */
export const caseTitles = (text: string): string =>
  RULES.reduce((cased, [pattern, write]) => cased.replace(pattern, write), text);
