import {
  bare,
  type Conversion,
  DabiraError,
  type Edit,
  editConversion,
  type Language,
  type Lexicon,
  otherLanguage,
  type Range,
} from "@dabira/core/internal";
import { splitSuffixes } from "../words/suffixes.ts";
import { type Branch, entriesOf, matchesAt, plant, spellingFor } from "./keys.ts";
import { IN_WORD, respell, restOfWord, settle } from "./respell.ts";

/** Shorter keys would be found at the start of too many other words. */
const SHORTEST_STEM = 3;

/** Where a key and its suffixes lie in the segment, and the edit of the engine's text. */
interface Match extends Range {
  edit: Edit;
}

function matchAt(
  root: Branch,
  segment: string,
  start: number,
  conversion: Conversion,
  to: Language,
): Match | undefined {
  const from = otherLanguage(to);
  for (const { end, spellings } of matchesAt(root, segment, start, from)) {
    if (!conversion.alignment)
      throw new DabiraError("INVALID_OPTION", "A lexicon needs an engine that gives its alignment.");
    const stem = segment.slice(start, end);
    const rest = IN_WORD.test(stem.at(-1)!) ? restOfWord(segment, end) : "";
    const suffixes = splitSuffixes(bare(rest), from);
    if (!suffixes || (suffixes.length > 0 && stem.length < SHORTEST_STEM)) continue;
    const spelling = spellingFor(stem, spellings, suffixes.length > 0, from);
    if (spelling === undefined) continue;

    const word = { start, stemEnd: end, end: end + rest.length, suffixes };
    const edit = respell(segment, conversion, to, word, spelling);
    if (edit) return { start, end: word.end, edit };
  }
  return undefined;
}

/**
 * Checks a user's lexicon, and gives the step that makes it win over an engine. The engine still reads the
 * whole sentence, so the words around a key keep their context.
 */
export function compileLexicon(
  lexicon: Lexicon,
): (segment: string, conversion: Conversion, to: Language) => Conversion {
  const entries = entriesOf(lexicon);
  const roots = { fa: plant(entries, "fa"), tg: plant(entries, "tg") };
  return (segment, conversion, to) => {
    const matches: Match[] = [];
    for (let at = 0; at < segment.length; at++) {
      const match =
        !IN_WORD.test(segment.charAt(at - 1)) &&
        matchAt(roots[otherLanguage(to)], segment, at, conversion, to);
      if (!match) continue;
      matches.push(match);
      at = match.end - 1;
    }
    const edited = editConversion(
      conversion,
      matches.map(({ edit }) => edit),
    );
    // There is no doubt of what a lexicon decided.
    const words =
      conversion.words && settle(conversion.words, matches, () => ({ confidence: 1, alternatives: [] }));
    return { ...edited, words };
  };
}
