// Words that were typed with no space between them.
import { joinsForward, ZWNJ } from "@dabira/core/internal";
import { cheapest, stemParse } from "../parse.ts";
import { type FormalReading, KEEP, type Reader } from "../readings.ts";
import { isFiniteVerb } from "../verbs.ts";
import { bestOf, isA, labelled, prefer, type Rule } from "./neighbours.ts";

/** An unknown word that parts into a word and a finite verb is no name. */
export const missingSpace: Rule = (choice) => {
  const split = labelled(choice, "split");
  const isSure = split?.verb && isFiniteVerb(split.verb) && choice.token.text.length > 5;
  return isSure && !bestOf(choice)!.isKnown ? prefer(choice, split) : undefined;
};

/** Costs in bits: the rarest that a part of three letters, and a longer one, may be. */
const RAREST_SHORT = 13;
const RAREST_LONG = 16;
const EACH_SUFFIX = 4;
const EACH_PART = 8;
const SHORTEST_RUN = 5;
const LONGEST_RUN = 32;

interface Parting {
  parts: FormalReading[];
  cost: number;
}

function partOf(written: string, reader: Reader): FormalReading | undefined {
  const isSmall = isA("run-together", written);
  if (written.length < 3 && !isSmall) return undefined;
  const { options } = reader.read(written);
  // Run into another word, تو and رو are seldom the pronoun and the noun.
  if (/^[تر]و$/.test(written)) return options.find(({ text }) => text === "در" || text === "را");
  // Any name ends in what could be a spoken suffix of one letter.
  const part = options.find(
    ({ isKnown, label, kind }) => isKnown && label !== "split" && kind !== "clitic" && kind !== "plural",
  );
  if (!part || isSmall) return part;
  const rarest = written.length > 3 ? RAREST_LONG + part.suffixes.length * EACH_SUFFIX : RAREST_SHORT;
  return part.cost <= rarest ? part : undefined;
}

/** The likeliest way to cut a run into common words, after letters that never join. */
function partingOf(run: string, reader: Reader): Parting | undefined {
  const upTo = new Map<number, Parting>([[0, { parts: [], cost: 0 }]]);
  for (let end = 1; end <= run.length; end++) {
    if (end < run.length && (joinsForward(run[end - 1]!) || run[end - 1] === ZWNJ)) continue;
    const partings = [...upTo].flatMap(([start, { parts, cost }]) => {
      const part = partOf(run.slice(start, end), reader);
      return part ? { parts: [...parts, part], cost: cost + part.cost + EACH_PART } : [];
    });
    if (partings.length > 0) upTo.set(end, cheapest(partings)!);
  }
  return upTo.get(run.length);
}

/** A name or a compound can fall into words by chance, but seldom into a long one and a verb or a preposition. */
function isPhrase({ parts }: Parting): boolean {
  const isSmall = ({ text }: FormalReading) => isA("run-together", text);
  const last = parts.at(-1)!;
  if (parts.length < 2 || (isSmall(last) && !/^(?:را|که|هم|است|شد|این|من|از)$/.test(last.text))) return false;
  const hasGrammar = parts.some((part) => isSmall(part) || (part.verb && isFiniteVerb(part.verb)));
  return hasGrammar && parts.some((part) => !isSmall(part) && (part.text.length > 3 || parts.length === 2));
}

/** In a colloquial line, a word that has no other reading may be several, as حالابخاطرشغل is. */
export const runTogether =
  (reader: Reader): Rule =>
  (choice) => {
    const { text } = choice.token;
    const { isKnown, label, cost } = bestOf(choice)!;
    if (text.length < SHORTEST_RUN || text.length > LONGEST_RUN) return undefined;
    if (isKnown || (label === KEEP && reader.read(text).entry)) return undefined;
    const parting = partingOf(text, reader);
    if (!parting || !isPhrase(parting)) return undefined;
    // Two formal words are left to the network: people who formalize a text mostly leave ومردم as it is.
    if (parting.parts.length === 2 && parting.parts.every(({ kind }) => !kind || kind === "spelling"))
      return undefined;
    const formal = parting.parts.map((part) => part.text).join(" ");
    return prefer(choice, {
      ...stemParse(formal, cost, { name: "split", kind: "spelling" }),
      label: "split",
    });
  };
