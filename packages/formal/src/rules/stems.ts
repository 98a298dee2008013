import { parseTable, ZWNJ } from "@dabira/core/internal";
import type { FormalLexicon } from "./lexicon.ts";
import { cheapest, type Parse, stemParse } from "./parse.ts";
import { attach, keyOf } from "./spelling.ts";
import unshifted from "./tables/unshifted.tsv";
import wordStarts from "./tables/word-starts.tsv";
import { isFiniteVerb, type VerbParser } from "./verbs.ts";
import { SPOKEN_WORDS, type SpokenWord } from "./vocabulary.ts";

/** Costs in bits. */
const LISTED_WORD = 11;
const VOWEL_SHIFT = 3;
const MISSING_MADDA = 3;
const NO_HEADWORD = 2;
const RARE_WORD = 19;
const RAREST_RESPELT = 21;
const COMPOUND = 9;
const unknownCost = (key: string): number => 24 + key.length;

const WORD_STARTS = parseTable(wordStarts);
const UNSHIFTED = new Set(parseTable(unshifted).flat());
/** Speech adds these to any noun: پسرجون, چای‌خونه, نمکدون. */
const SPOKEN_END = /^(.{2,}[^\u200c])(جون|خونه|دون)$/;
const SHIFTED_VOWEL = /(?<=.)و(?=ن)/g;

/** A word of several readings gives each its own name, so that the model can learn each one's contexts. */
export function listedParses({ formal, isAlsoFormal }: SpokenWord): Parse[] {
  const isAmbiguous = formal.length > 1;
  return formal.map((text, rank) =>
    stemParse(text, LISTED_WORD + 2 * rank + (isAlsoFormal ? 2 : 0), {
      name: isAmbiguous ? `=${text}` : "word",
      kind: "word",
    }),
  );
}

/** Reads a word as a stem with no suffix: as it is, or with a spoken feature undone. */
export function createStemParser({ words }: FormalLexicon, verbs: VerbParser): (word: string) => Parse[] {
  function known(word: string): Parse[] {
    // No stem ends in a lone ه, so حرف‌هاش is not حرفه with an owner.
    if (word.endsWith(`${ZWNJ}ه`)) return [];
    const key = keyOf(word);
    const listed = SPOKEN_WORDS.get(key);
    const parses = listed?.inflects ? listedParses(listed) : [];
    if (listed && !listed.isAlsoFormal) return parses;

    const entry = words.get(key);
    const asVerb = verbs.plain(key);
    // The lexicon holds finite verbs too, and those take no noun's suffixes.
    const isOnlyVerb = !entry?.wordClass && asVerb.some((parse) => isFiniteVerb(parse.verb!) && !parse.kind);
    if (entry && !isOnlyVerb) parses.push(stemParse(word, entry.cost + (entry.wordClass ? 0 : NO_HEADWORD)));
    const tryRespelt = (text: string, cost: number, name: "vowel" | "spelling") => {
      const respelt = words.get(keyOf(text));
      // One rare word is no reason to change another, which may be a name.
      if (respelt && respelt.cost <= (entry ? Math.min(entry.cost, RARE_WORD) : RAREST_RESPELT))
        parses.push(stemParse(text, respelt.cost + cost, { name, kind: name }));
    };
    if (key.length < 2) return parses;
    const mayBeShifted = !listed && key.includes("ون") && !UNSHIFTED.has(key);
    for (const { index } of mayBeShifted ? word.matchAll(SHIFTED_VOWEL) : []) {
      tryRespelt(
        `${word.slice(0, index)}ا${word.slice(index + 1)}`.replace(/^اا/, "آ"),
        VOWEL_SHIFT,
        "vowel",
      );
    }
    if (word[0] === "ا") tryRespelt(`آ${word.slice(1)}`, MISSING_MADDA, "spelling");
    for (const parse of asVerb) if (!isFiniteVerb(parse.verb!)) parses.push(parse);
    return parses;
  }

  /** Two known parts, such as اون‌طرف or مهمون‌نواز. */
  function compounds(word: string): Parse[] {
    const parses: Parse[] = [];
    for (const [spoken = "", formal = ""] of WORD_STARTS) {
      if (!word.startsWith(spoken)) continue;
      const rest = cheapest(known(word.slice(spoken.length).replace(/^\u200c/, "")));
      if (!rest || rest.text.length < 2 || rest.kind === "spelling") continue;
      const text = attach(
        formal + (word[spoken.length] === ZWNJ && !formal.endsWith("_") ? "_" : ""),
        rest.text,
      );
      const change = keyOf(text) === keyOf(word) ? undefined : ({ name: "word", kind: "word" } as const);
      parses.push(stemParse(text, rest.cost + (change ? 4 : COMPOUND), change));
    }
    const [, start, end] = SPOKEN_END.exec(word) ?? [];
    const host = start && !words.has(keyOf(word)) ? cheapest(known(start)) : undefined;
    if (host) {
      const text = attach(host.text, (end === "دون" ? "" : "_") + end!.replace("ون", "ان"));
      parses.push(stemParse(text, host.cost + COMPOUND, { name: "vowel", kind: "vowel" }));
    }
    const cut = word.lastIndexOf(ZWNJ);
    if (cut < 2 || word.length - cut < 3 || word.startsWith("ها", cut + 1)) return parses;
    // The verb's prefix is no first half of a noun.
    if (/^ن?می$/.test(word.slice(0, cut))) return parses;
    for (const first of known(word.slice(0, cut))) {
      for (const last of known(word.slice(cut + 1))) {
        // A word for a word, as سر for کله, would break the compound.
        if (first.text[0] !== word[0] && first.kind === "word") continue;
        const change = [first, last].find((part) => part.kind);
        const cost = Math.max(first.cost, last.cost) + COMPOUND;
        parses.push(
          stemParse(
            attach(first.text, `_${last.text}`),
            cost,
            change && { name: "vowel", kind: change.kind! },
          ),
        );
      }
    }
    return parses;
  }

  return (word) => {
    const key = keyOf(word);
    const parses = [...known(word), ...compounds(word)];
    if (key.length > 2 && !words.has(key) && !SPOKEN_WORDS.has(key)) {
      parses.push({ ...stemParse(word, unknownCost(key)), isKnown: false });
    }
    return parses;
  };
}
