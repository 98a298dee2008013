// A row of the glossary is a word's Tajik forms, its Farsi forms, and cues (see cues.ts). Forms have commas between
// them. The first is the one that we write, and all of them are read, but for these:
//   a form with ! is also a common native word, and is never read as this one;
//   a form with ? is read only beside a cue, or where the engine itself wrote one of the row's forms.
import { bare, type Language, parseTable } from "@dabira/core/internal";
import months from "./glossary/months.tsv";
import names from "./glossary/names.tsv";
import places from "./glossary/places.tsv";
import words from "./glossary/words.tsv";

export const GLOSSARY_TABLES = { months, names, places, words };

export interface Entry {
  /** What to write, or how to make it from what the engine wrote for each letter. */
  spelling: string | ((letters: string[]) => string);
  /** A short Tajik name is only itself with its capital: Чили, but чили "forty of". */
  needsCapital?: boolean;
  isSurname?: boolean;
  /** Present if the form is also another word. */
  doubt?: { cues: string[]; readings: string[] };
}

export interface Glossary {
  entries: Map<string, Entry>;
  /** The first words of entries that have several. */
  openings: Set<string>;
}

/** Shorter words change their meaning with the madda: آسم and اسم. */
const SHORTEST_WITHOUT_MADDA = 6;
const LONGEST_CASED_NAME = 6;
const GAPS = /[ \u200c-]/g;

/** A word or a phrase as entries are compared. */
export function keyOf(text: string): string {
  return bare(text).replace(GAPS, "").replaceAll("ئی", "یی");
}

const withoutMark = (form: string): string => form.replace(/[!?]$/, "");

export function readGlossary(from: Language): Glossary {
  const glossary: Glossary = { entries: new Map(), openings: new Set() };
  for (const row of Object.values(GLOSSARY_TABLES).flatMap(parseTable)) {
    const [sources, targets] = (from === "tg" ? [row[0]!, row[1]!] : [row[1]!, row[0]!]).map((forms) =>
      forms.split(","),
    );
    const spelling = withoutMark(targets![0]!);
    for (const form of sources!) {
      if (form.endsWith("!")) continue;
      const source = withoutMark(form);
      const key = keyOf(source);
      const entry: Entry = {
        spelling,
        needsCapital: key.length <= LONGEST_CASED_NAME && source[0] !== source[0]!.toLowerCase(),
        doubt:
          source === form
            ? undefined
            : {
                cues: row[2]?.split(" ") ?? [],
                readings: targets!.map((target) => keyOf(withoutMark(target))),
              },
      };
      glossary.entries.set(key, entry);
      if (key[0] === "آ" && key.length >= SHORTEST_WITHOUT_MADDA)
        glossary.entries.set(`ا${key.slice(1)}`, entry);
      if (key.length === source.length) continue;
      for (const { index } of source.matchAll(GAPS)) glossary.openings.add(keyOf(source.slice(0, index)));
    }
  }
  return glossary;
}
