import { joinsForward, ZWNJ } from "@dabira/core/internal";
import { cheapest, type Parse } from "./parse.ts";
import { listedParses } from "./stems.ts";
import { SPOKEN_WORDS } from "./vocabulary.ts";

/** Costs in bits. */
const MISSING_SPACE = 4;
const COMMON_WORD = 12;
const RAREST_PART = 16;
const RARE_WORD = 18;
const DOUBT = 3;
const STRETCHED = 4;

/** Run together with the next word, these are seldom the pronoun and the noun. */
const PREPOSITION = /^[تر]و$/;
/** The words that people run into the next one, and into the one before. */
const LOOSE_FIRST = /^(?:و|در|از|با|را|تا|یا|اما|ما|شما|اگر|باید|شاید|تو|رو|خدا|چرا|حالا|بعد)$/;
const LOOSE_LAST = /^(?:که|را|به|از|با|در|من|این|است|نیست)$/;
const STRETCH = /(.)\1{2,}/g;

/** Reads what hasty typing made of words. It is given a word, the parses found so far, and whether the word is known. */
export function createTypingParser(asOneWord: (word: string) => Parse[]) {
  /** With no context to go by, a part of a word is edited only if that is clearly likelier. */
  function bestKnown(word: string): Parse | undefined {
    const known = asOneWord(word).filter((parse) => parse.isKnown);
    return cheapest(
      known.map((parse) => ({
        ...parse,
        cost: parse.cost + (parse.suffixes.length > 0 && parse.kind ? DOUBT : 0),
      })),
    );
  }

  /** After a letter that never joins, a missing space does not show, and people leave it out. */
  function asTwoWords(word: string): Parse[] {
    const parses: Parse[] = [];
    for (let cut = 1; cut < word.length - 1; cut++) {
      if (joinsForward(word[cut - 1]!) || word[cut] === ZWNJ || (cut === 1 && word[0] !== "و")) continue;
      const start = word.slice(0, cut);
      const first = PREPOSITION.test(start) ? listedParses(SPOKEN_WORDS.get(start)!)[0] : bestKnown(start);
      if (!first || first.cost > RAREST_PART) continue;
      const second = bestKnown(word.slice(cut));
      if (!second || second.cost > RAREST_PART) continue;
      const isVerb = second.verb && (second.verb.prefix.endsWith("می") || second.cost <= COMMON_WORD);
      if (!LOOSE_FIRST.test(start) && !LOOSE_LAST.test(second.text) && !isVerb) continue;
      const cost = first.cost + second.cost + MISSING_SPACE;
      parses.push({
        ...second,
        text: `${first.text} ${second.text}`,
        cost,
        changes: ["split"],
        kind: "spelling",
      });
    }
    return parses;
  }

  /** خیلیییی, drawn out for emphasis. */
  function unstretched(word: string): Parse[] {
    const parse = cheapest(["$1", "$1$1"].flatMap((run) => bestKnown(word.replace(STRETCH, run)) ?? []));
    return parse && parse.cost <= RARE_WORD
      ? [{ ...parse, cost: parse.cost + STRETCHED, changes: ["word"], kind: "word" }]
      : [];
  }

  return (word: string, found: readonly Parse[], isKnown: boolean): Parse[] => {
    const best = cheapest(found.filter((parse) => parse.isKnown))?.cost ?? Number.POSITIVE_INFINITY;
    const splits = best > RARE_WORD ? asTwoWords(word).filter(({ cost }) => cost < best + DOUBT) : [];
    return !isKnown && word.search(STRETCH) >= 0 ? [...splits, ...unstretched(word)] : splits;
  };
}
