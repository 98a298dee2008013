import { cheapest, type Parse } from "./parse.ts";
import { isPlainlyVerb, parted } from "./parting.ts";
import { remembering } from "./remembering.ts";
import { listedParses } from "./stems.ts";
import { SPOKEN_WORDS } from "./vocabulary.ts";

/** Costs in bits. */
const RARE_WORD = 18;
const DOUBT = 3;
const STRETCHED = 4;

/** Run together with the next word, these are seldom the pronoun and the noun. */
const PREPOSITION = /^[تر]و$/;
const STRETCH = /(.)\1{2,}/g;

/** With no context to go by, a spoken suffix must be clearly likelier, and a verb wins unless it is clearly rarer. */
function doubtOf(parse: Parse): number {
  if (parse.suffixes.length > 0 && parse.kind) return DOUBT;
  return isPlainlyVerb(parse) ? -DOUBT : 0;
}

/** Reads what hasty typing made of words. It is given a word, the parses found so far, and whether the word is known. */
export function createTypingParser(asOneWord: (word: string) => Parse[]) {
  const bestKnown = remembering((word): Parse | undefined => {
    if (PREPOSITION.test(word)) return listedParses(SPOKEN_WORDS.get(word)!)[0];
    const known = asOneWord(word).filter((parse) => parse.isKnown);
    return cheapest(known.map((parse) => ({ ...parse, cost: parse.cost + doubtOf(parse) })));
  });

  /** خیلیییی, drawn out for emphasis. */
  function unstretched(word: string): Parse[] {
    const parse = cheapest(["$1", "$1$1"].flatMap((run) => bestKnown(word.replace(STRETCH, run)) ?? []));
    return parse && parse.cost <= RARE_WORD
      ? [{ ...parse, cost: parse.cost + STRETCHED, changes: ["word"], kind: "word" }]
      : [];
  }

  return (word: string, found: readonly Parse[], isKnown: boolean): Parse[] => {
    const best = cheapest(found.filter((parse) => parse.isKnown))?.cost ?? Number.POSITIVE_INFINITY;
    const split = best > RARE_WORD ? parted(word, bestKnown) : undefined;
    const splits = split && split.cost < best + DOUBT ? [split] : [];
    return !isKnown && word.search(STRETCH) >= 0 ? [...splits, ...unstretched(word)] : splits;
  };
}
