import { bare, joinsForward, type Language, ZWNJ } from "@dabira/core/internal";
import { opensSentence, type Usage, unmarked, WORD } from "./usage.ts";

/** Whether a letter is a capital (Tajik) or follows a half-space (Farsi); `undefined` where nobody knows. */
export type Flag = boolean | undefined;

/** The side of a pair that is learned, as the aligner takes it. */
export interface Target {
  /** Lower-case letters, with one space for whatever stands between words. */
  letters: string;
  flags: Flag[];
  /** The spaces of `letters` that stand for a hyphen. */
  hyphens: Set<number>;
}

const SURE = 0.85;
const NAME_WORDS = 4;
/** Religious text gives these a capital when they refer to God. */
const PRONOUN = /^(?:ӯ|мо|ман|ту|худ|хеш|вай|ӯст|мост|туст|маро|худаш)(?:ро)?$/;

function capitalOf(segment: string, word: string, index: number, usage: Usage): Flag {
  const key = bare(word);
  if (PRONOUN.test(key)) return false;
  const hasCapital = word[0] !== key[0];
  const isCased = hasCapital || /\p{Lu}/u.test(segment);
  if (isCased && !(hasCapital && opensSentence(segment, index))) return hasCapital;
  const share = usage.capitalShare(key);
  if (share !== undefined) return share > SURE ? true : share < 1 - SURE ? false : undefined;
  // A word alone in lower case is a headword, and a few words that all have capitals are a name.
  if (word === segment) return hasCapital;
  const isName = hasCapital && segment.split(" ").length <= NAME_WORDS && !/ \p{Ll}|[.!?,]$/u.test(segment);
  return isName || undefined;
}

/** The plural suffix, unless the word only looks as if it had one. */
const PLURAL =
  /(?<=^..+)(?<!^(?:تن|آن|این|انت|منت|اشت|فق|اژد|.*(?:گران|خون|پر|کم|بی|شیر)ب))ها(?:ی(?:ی|م|ت|ش|مان|تان|شان)?|ست)?$/;

function halfSpacesOf(word: string, isAlone: boolean, usage: Usage): Flag[] {
  const key = bare(word);
  const spelling = word.includes(ZWNJ) && !isAlone ? unmarked(word) : usage.halfSpaced(key);
  const flags: Flag[] = spelling
    ? spelling.split(ZWNJ).flatMap((part) => Array.from(part, (_, at) => at === 0))
    : Array.from(key, () => undefined);
  const plural = spelling?.includes(ZWNJ) || word.includes(ZWNJ) ? -1 : key.search(PLURAL);
  if (plural > 0) flags[plural] = true;
  return flags.map((flag, at) => (at > 0 && joinsForward(key[at - 1]!) ? flag : undefined));
}

export function toTarget(segment: string, language: Language, usage: Usage): Target {
  const target: Target = { letters: "", flags: [], hyphens: new Set() };
  for (const { 0: word, index } of segment.matchAll(WORD[language])) {
    const key = bare(word);
    if (!key) continue;
    if (target.letters) {
      if (segment[index - 1] === "-") target.hyphens.add(target.letters.length);
      target.letters += " ";
      target.flags.push(undefined);
    }
    target.letters += key;
    const flags =
      language === "fa"
        ? halfSpacesOf(word, word === segment, usage)
        : Array.from(key, (_, at) => (at === 0 ? capitalOf(segment, word, index, usage) : undefined));
    for (const flag of flags) target.flags.push(flag);
  }
  return target;
}
