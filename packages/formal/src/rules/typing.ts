import { joinsForward, ZWNJ } from "@dabira/core/internal";
import { cheapest, type Parse } from "./parse.ts";
import { listedParses } from "./stems.ts";
import { isFiniteVerb } from "./verbs.ts";
import { SPOKEN_WORDS } from "./vocabulary.ts";

/** Costs in bits. */
const MISSING_SPACE = 4;
const COMMON_WORD = 12;
const RAREST_PART = 16;
/** Two long parts are seldom words by chance, so they may be rarer. */
const RAREST_LONG_PART = 20;
const RARE_WORD = 18;
/** With fewer letters, a name too often parts into a word and a verb. */
const SHORTEST_PART = 3;
const DOUBT = 3;
const STRETCHED = 4;

/** Run together with the next word, these are seldom the pronoun and the noun. */
const PREPOSITION = /^[تر]و$/;
/** The words that people run into the next one, and into the one before. */
const LOOSE_FIRST =
  /^(?:و|در|از|با|را|تا|یا|اما|ما|شما|اگر|باید|شاید|تو|رو|خدا|چرا|حالا|بعد|امروز|دیروز|فردا|هنوز|دیگر|چقدر|بیشتر|هر|چند|خیلی|واقعا|اصلا)$/;
const LOOSE_LAST = /^(?:که|را|به|از|با|در|من|این|است|نیست)$/;
const STRETCH = /(.)\1{2,}/g;

/** Compound nouns end in a verb's stem too, bare or with ی or ن: کتاب‌خوان, دست‌فروشی. These forms they never end in. */
const isPlainlyVerb = ({ verb }: Parse): boolean =>
  verb !== undefined &&
  isFiniteVerb(verb) &&
  (verb.prefix.endsWith("می") || (verb.stem.tense === "past" && /^(?:م|یم|ید)$/.test(verb.ending.formal)));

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

  /** After a letter that never joins, a missing space does not show, and people leave it out. Elsewhere it is a slip. */
  function asTwoWords(word: string): Parse[] {
    const parses: Parse[] = [];
    for (let cut = 1; cut < word.length - 1; cut++) {
      const isLong = cut >= SHORTEST_PART && word.length - cut >= SHORTEST_PART;
      const isSlip = joinsForward(word[cut - 1]!);
      if (
        (isSlip && !isLong) ||
        word[cut - 1] === ZWNJ ||
        word[cut] === ZWNJ ||
        (cut === 1 && word[0] !== "و")
      )
        continue;
      const start = word.slice(0, cut);
      const first = PREPOSITION.test(start) ? listedParses(SPOKEN_WORDS.get(start)!)[0] : bestKnown(start);
      const rarest = isLong && word.length > 2 * SHORTEST_PART + 1 ? RAREST_LONG_PART : RAREST_PART;
      if (!first || first.cost > rarest) continue;
      const rest = word.slice(cut);
      const verb = isLong ? cheapest(asOneWord(rest).filter(isPlainlyVerb)) : undefined;
      const second = verb && verb.cost <= rarest ? verb : bestKnown(rest);
      if (!second || second.cost > rarest) continue;
      const isCommon = Math.max(first.cost, second.cost) <= RAREST_PART;
      const isVerb = second.verb && (second.verb.prefix.endsWith("می") || second.cost <= COMMON_WORD);
      const isLoose = LOOSE_FIRST.test(start) || (!isSlip && (isVerb || LOOSE_LAST.test(second.text)));
      if (second !== verb && !(isCommon && isLoose)) continue;
      const cost = first.cost + second.cost + MISSING_SPACE;
      parses.push({
        ...second,
        text: `${first.text} ${second.text}`,
        cost,
        changes: ["split"],
        kind: isLong && second.kind === "verb" ? "verb" : "spelling",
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
