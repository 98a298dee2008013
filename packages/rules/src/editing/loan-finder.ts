import { type Language, parseTable } from "@dabira/core/internal";
import { splitSuffixes } from "../words/suffixes.ts";
import { EDGE } from "./clues.ts";
import { createEndingReader, endingsOf } from "./endings.ts";
import { type Entry, Glossary } from "./glossary.ts";
import compoundParts from "./tables/compound-parts.tsv";
import nativeWords from "./tables/native-words.tsv";

/** An entry in a word. Places count the letters of the word's key. */
export interface Hit {
  entry: Entry;
  stemStart: number;
  stemEnd: number;
  /** Absent if the second half of a compound follows, which is left to the engine. */
  suffixes?: string[];
}

const LONGEST_ENDING = 10;
/** A shorter stem is the start of too many native words, so it takes only plain suffixes. */
const SHORTEST_FREE_STEM = 5;
const SHORTEST_IN_COMPOUND = 4;
const PLAIN_SUFFIX = /^(?:ҳо|ро|и|ӣ|у|ву|ю|е|аш|ها|ش$|ی$|یی$|ای$)/;
/** Chains that no noun has, with spaces between the suffixes: a verb's ending, or anything after a closing one. */
const NOT_FOR_NOUNS = /^(?:ем|ед|ат|ند|ید|یم|ات|ت|م|گی)(?: |$)|(?:^| )(?:[ае]?ст|в?у|ю|анд|ست) /;
/** Farsi writes these only after a vowel. */
const AFTER_VOWEL = /^(?:ا[یشم]|ی[یشمت]|ست)/;

/** Finds the glossary's entry, or a regular ending's, under a word's prefix and suffixes. It knows no context. */
export class LoanFinder {
  private readonly glossary: Glossary;
  private readonly readEnding: (stem: string) => Entry | undefined;
  private readonly native = new Set(parseTable(nativeWords).flat());
  private readonly prefix: RegExp;
  private readonly secondHalf: RegExp;
  private readonly anyEnding: RegExp;
  private readonly prefixes: string[];

  constructor(private readonly from: Language) {
    const parts = parseTable(compoundParts).map((row) => row[from === "tg" ? 0 : 1]!);
    const anyOf = (some: string[]): RegExp => new RegExp(`^(?:${some.join("|").replaceAll("-", "")})`);
    this.glossary = new Glossary(from);
    this.readEnding = createEndingReader(from);
    this.anyEnding = new RegExp(endingsOf(from).join("|"));
    this.prefixes = parts.filter((part) => part.endsWith("-"));
    this.prefix = anyOf(this.prefixes);
    this.secondHalf = anyOf(parts.filter((part) => part.startsWith("-")));
  }

  /** Every word with a hit, or that opens a phrase, has one of these clues or starts with one of these stems. */
  clues(): { clues: string[]; stems: string[] } {
    const clues = [...this.prefixes.map((prefix) => EDGE + prefix.slice(0, -1)), ...endingsOf(this.from)];
    const stems: string[] = [];
    for (const opening of this.glossary.openings.keys()) {
      if (opening.length > 3) stems.push(opening);
      else clues.push(EDGE + opening + EDGE);
    }
    for (const key of this.glossary.keys()) {
      // The shortest stems start too many words, so they are told by what can follow them.
      if (key.length <= 2) for (const next of [EDGE, "ه", "ی", "ش"]) clues.push(EDGE + key + next);
      else stems.push(key.endsWith("ӣ") ? key.slice(0, -1) : key);
    }
    return { clues, stems };
  }

  opensPhrase(key: string): boolean {
    return this.glossary.openings.has(key);
  }

  /** Whether a phrase that opens so can go on with this letter. */
  goesOn(opening: string, letter: string): boolean {
    return this.glossary.openings.get(opening)!.includes(letter);
  }

  inWord(key: string): Hit | undefined {
    const prefix = this.prefix.exec(key)?.[0];
    return (
      this.inGlossary(key) ?? (prefix ? this.inGlossary(key, prefix.length) : undefined) ?? this.byEnding(key)
    );
  }

  inGlossary(key: string, stemStart = 0): Hit | undefined {
    const { glossary } = this;
    for (let stemEnd = key.length; stemEnd > stemStart + 1; stemEnd--) {
      const head = key.slice(0, stemEnd);
      if (this.native.has(head)) return undefined;
      const stem = head.slice(stemStart);
      // Tajik writes a final ӣ as и before a suffix.
      const entry =
        glossary.get(stem) ??
        (stemEnd < key.length && stem.endsWith("и") ? glossary.get(`${stem.slice(0, -1)}ӣ`) : undefined);
      if (!entry) continue;
      const rest = key.slice(stemEnd);
      const isFree = stem.length >= SHORTEST_FREE_STEM && !entry.doubt;
      if (stemStart > 0 && !isFree) continue;
      if (rest === "ایی" && String(entry.spelling).endsWith("ия"))
        return this.adjective(entry, stemStart, key.length);
      const suffixes =
        rest === "" || isFree || PLAIN_SUFFIX.test(rest) ? this.suffixesIn(stem, rest) : undefined;
      if (suffixes) return { entry, stemStart, stemEnd, suffixes };
      if (stem.length >= SHORTEST_IN_COMPOUND && !entry.doubt && this.secondHalf.test(rest))
        return { entry, stemStart, stemEnd };
    }
    return undefined;
  }

  /** Farsi drops the last vowel of Албания and бактерия, but has it back in their adjectives. */
  private adjective({ spelling }: Entry, stemStart: number, stemEnd: number): Hit {
    const noun = String(spelling).toLowerCase();
    return {
      entry: { spelling: noun + (noun === spelling ? "вӣ" : "гӣ") },
      stemStart,
      stemEnd,
      suffixes: [],
    };
  }

  private byEnding(key: string): Hit | undefined {
    if (!this.anyEnding.test(key)) return undefined;
    for (let stemEnd = key.length; stemEnd > Math.max(4, key.length - LONGEST_ENDING); stemEnd--) {
      const stem = key.slice(0, stemEnd);
      if (this.native.has(stem)) return undefined;
      const entry = this.readEnding(stem);
      // Too many other Farsi words look like a surname and a suffix: خودشکوفایی.
      if (!entry || (entry.isSurname && this.from === "fa" && stem !== key)) continue;
      const suffixes = this.suffixesIn(stem, key.slice(stemEnd));
      if (suffixes && !(entry.isSurname && suffixes[0] === "ӣ"))
        return { entry, stemStart: 0, stemEnd, suffixes };
    }
    return undefined;
  }

  private suffixesIn(stem: string, rest: string): string[] | undefined {
    if (AFTER_VOWEL.test(rest) && !/[اوهی]$/.test(stem)) return undefined;
    const suffixes = splitSuffixes(rest, this.from);
    return suffixes && !NOT_FOR_NOUNS.test(suffixes.join(" ")) ? suffixes : undefined;
  }
}
