import { parseTable } from "@dabira/core/internal";
import stems from "./tables/tg-verb-stems.tsv";

function finitePattern(): RegExp {
  const rows = parseTable(stems);
  const [present, past] = [0, 1].map(
    (column) => `(?:${[...new Set(rows.map((row) => row[column]))].join("|")})`,
  );
  const prefixes = "(?:бар|дар|фур|во|боз)?(?:на|би)?(?:ме)?(?:бар|дар|фур)?";
  return new RegExp(
    `^(?:${[
      `${prefixes}${past}(?:ам|ӣ|ем|ед|анд)?`,
      `${prefixes}${present}(?:[ая](?:м|д|нд)|е[мд])`,
      `(?:на)?(?:ме${present}|кун|шав|бош|дор|хоҳ)й?ӣ`,
      // The perfect, and the present of a verb that the table lacks.
      "\\p{L}+[дт]а(?:аст|ст|анд|ем|ед)|\\p{L}+(?:шуд|кард|буд|омад|рафт|дид|гуфт|ёфт|дод)аам",
      "(?:на)?ме(?![ҳъ])\\p{L}{2,}(?:[ая]д|[ая]нд|е[мд]|ид)",
      "(?:ҳаст|нест)(?:ам|ӣ|ем|ед|анд)?|аст|\\p{L}{2,}(?:ест|ҳост|ҷост)|[кч]ист|ӯст|мост|ин?аст",
    ].join("|")})$`,
    "u",
  );
}

const IMPERATIVE =
  /^(?:(?:на|би|ма)?(?:кун|шав|бош|деҳ|гир|зан|гузор|навис|хон|гӯ|гӯй|бин)|биё|биёр|бирав|бидеҳ|нарав)$/;
const MOST_KEPT = 1 << 14;

let finite: RegExp | undefined;
const known = new Map<string, boolean>();

/** Whether a Tajik word in small letters has a person, and so can end a clause. */
export function isFiniteVerb(word: string): boolean {
  let isVerb = known.get(word);
  if (isVerb === undefined) {
    finite ??= finitePattern();
    isVerb = finite.test(word) || IMPERATIVE.test(word);
    if (known.size === MOST_KEPT) known.clear();
    // A slice would keep the whole text alive.
    known.set(` ${word}`.slice(1), isVerb);
  }
  return isVerb;
}
