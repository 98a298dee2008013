// A row of the glossary is a word's Tajik forms, its Farsi forms, and cues (see cues.ts). Forms have commas between
// them. The first is the one that we write, and all of them are read, but for these:
//   a form with ! is never read as this word, since it is also another or needs no help;
//   a form with ? is read only beside a cue, or where the engine itself wrote one of the row's forms.
import { bare, type Language, matchesOf, parseTable } from "@dabira/core/internal";
import everyday from "./glossary/everyday.tsv";
import formulas from "./glossary/formulas.tsv";
import months from "./glossary/months.tsv";
import names from "./glossary/names.tsv";
import places from "./glossary/places.tsv";
import words from "./glossary/words.tsv";

export const GLOSSARY_TABLES = { everyday, formulas, months, names, places, words };

export interface Entry {
  /** What to write, or how to make it from what the engine wrote for each letter. */
  spelling: string | ((letters: string[]) => string);
  /** A short Tajik name is only itself with its capital: Чили, but чили "forty of". */
  needsCapital?: boolean;
  isSurname?: boolean;
  /** Present if the form is also another word. */
  doubt?: { cues: string[]; readings: string[] };
}

/** Shorter words change their meaning with the madda: آسم and اسم. */
const SHORTEST_WITHOUT_MADDA = 6;
const LONGEST_CASED_NAME = 6;
const GAPS = /[ \u200c-]/g;
const NOT_PLAIN = /[^а-ӿЁА-Яآ-ؤا-غف-يپچژکگی]/;

/** A word or a phrase as entries are compared. */
export function keyOf(text: string): string {
  return NOT_PLAIN.test(text) ? bare(text).replace(GAPS, "").replaceAll("ئی", "یی") : text.toLowerCase();
}

const withoutMark = (form: string): string => form.replace(/[!?]$/, "");

/** The glossary as it is read from one language. An entry is made when it is first found, since most never are. */
export class Glossary {
  /** The first words of entries that have several, each with the letters that the next word can start with. */
  readonly openings = new Map<string, string>();
  private readonly rows = new Map<string, { row: string[]; form: string; entry?: Entry }>();

  constructor(private readonly from: Language) {
    for (const row of Object.values(GLOSSARY_TABLES).flatMap(parseTable)) {
      for (const form of row[from === "tg" ? 0 : 1]!.split(",")) {
        if (form.endsWith("!")) continue;
        const key = keyOf(form.endsWith("?") ? withoutMark(form) : form);
        const place = { row, form };
        this.rows.set(key, place);
        if (key[0] === "آ" && key.length >= SHORTEST_WITHOUT_MADDA) this.rows.set(`ا${key.slice(1)}`, place);
        if (key.length === form.length) continue;
        for (const { index } of matchesOf(form, GAPS)) {
          const opening = keyOf(form.slice(0, index));
          const next = key.charAt(opening.length);
          this.openings.set(opening, (this.openings.get(opening) ?? "") + next + next.toUpperCase());
        }
      }
    }
  }

  keys(): Iterable<string> {
    return this.rows.keys();
  }

  get(key: string): Entry | undefined {
    const place = this.rows.get(key);
    if (!place || place.entry) return place?.entry;
    const { row, form } = place;
    const targets = row[this.from === "tg" ? 1 : 0]!.split(",").map(withoutMark);
    place.entry = {
      spelling: targets[0]!,
      needsCapital: key.length <= LONGEST_CASED_NAME && form[0] !== form[0]!.toLowerCase(),
      doubt: form.endsWith("?")
        ? { cues: row[2]?.split(" ") ?? [], readings: targets.map(keyOf) }
        : undefined,
    };
    return place.entry;
  }
}
