import { parseTable, testAt } from "@dabira/core/internal";
import { remember } from "./remember.ts";
import table from "./tables/tg-verb-stems.tsv";

const PREFIXES = [
  "",
  "ме",
  "на",
  "би",
  "наме",
  "бар",
  "барме",
  "барна",
  "барнаме",
  "дар",
  "дарме",
  "мебар",
  "медар",
  "мефур",
  "фур",
  "во",
  "воме",
  "боз",
  "бозме",
];
const ENDINGS = {
  present: ["ад", "яд", "ам", "ям", "анд", "янд", "ем", "ед"],
  past: ["", "ам", "ӣ", "ем", "ед", "анд"],
};

/** The forms that the stems do not give. */
const OTHER_FORMS = new RegExp(
  `^(?:${[
    // The perfect.
    ".+[дт]а(?:аст|ст|анд|ем|ед)|.*(?:шуд|кард|буд|омад|рафт|дид|гуфт|ёфт|дод)аам",
    // The present of any verb. Few other words start with ме.
    "(?:на)?ме[^ҳъ].+(?:[ая]н?д|е[мд]|ид|[^т]ӣ)|(?:на)?(?:кун|шав|бош|дор|хоҳ)ӣ",
    // To be.
    "(?:ҳаст|нест)(?:ам|ӣ|ем|ед|анд)?|аст|.{2,}(?:ест|ҳост|ҷост)|[кч]ист|ӯст|мост",
    // The imperative.
    "(?:на|би|ма)?(?:кун|шав|бош|деҳ|гир|гузор|навис|гӯй?|бин)|биё|биёр|бирав|бидеҳ|бизан|бихон|нарав",
  ].join("|")})$`,
);
/** Nouns and adverbs that have the shape of a verb. */
const NOT_VERBS = new Set([
  "монанд",
  "дарам",
  "барам",
  "борам",
  "корам",
  "номам",
  "молам",
  "арзам",
  "занам",
  "медалӣ",
  "мебелӣ",
  "меросӣ",
]);

let stems: Record<keyof typeof ENDINGS, Set<string>> | undefined;

function hasVerbStem(word: string): boolean {
  if (!stems) {
    const rows = parseTable(table);
    stems = { present: new Set(rows.map((row) => row[0]!)), past: new Set(rows.map((row) => row[1]!)) };
  }
  const fits = (rest: string, tense: keyof typeof ENDINGS): boolean =>
    ENDINGS[tense].some(
      (ending) => rest.endsWith(ending) && stems![tense].has(rest.slice(0, rest.length - ending.length)),
    );
  return PREFIXES.some((prefix) => {
    if (!word.startsWith(prefix)) return false;
    const rest = word.slice(prefix.length);
    return fits(rest, "present") || fits(rest, "past");
  });
}

const hasVerbForm = /* @__PURE__ */ remember(
  (word) => !NOT_VERBS.has(word) && (OTHER_FORMS.test(word) || hasVerbStem(word)),
);

/** A person's ending or a past stem ends in one of the first four, and an imperative in one of the rest. */
const isLastLetter = /* @__PURE__ */ testAt(/[дтмӣнвшрҳсӯйё]/);

/** Whether a Tajik word in small letters has a person, and so can end a clause. */
export const isFiniteVerb = (word: string): boolean =>
  isLastLetter(word, word.length - 1) && hasVerbForm(word);
