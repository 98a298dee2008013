import { joinsForward } from "@dabira/core/internal";
import {
  canFollow,
  type FormalReading,
  isA,
  isFiniteVerb,
  type Reader,
  SUFFIXES,
} from "@dabira/formal/internal";
import { addSpoken, breakWord, type Dice, listedWord } from "./break-word.ts";
import { reword } from "./reword.ts";
import { readingOf, type Unit } from "./units.ts";

/** How often each clitic is written as one with the word before it. */
const ATTACHED: Readonly<Record<string, number>> = {
  object: 0.35,
  "object-too": 0.2,
  too: 0.4,
  is: 0.85,
  are: 0.5,
  "you-are": 0.4,
  and: 0.012,
};
const CLITICS = SUFFIXES.filter(({ name }) => name in ATTACHED).map((suffix) => ({
  suffix,
  words: suffix.formal.split("+").slice(1),
}));
/** Words that no clitic leans on. */
const NO_HOST = /^(?:و|به|با|از|در|که|را|تا|بر|یا|هم|برای|روی|است)$/;

/** One spoken word for the formal units from `at` on, and how many of them it stands for. */
function sayNext(units: readonly Unit[], at: number, reader: Reader, dice: Dice): Unit & { length: number } {
  const phrase = (from: number, length: number) =>
    units
      .slice(from, from + length)
      .map(({ formal }) => formal ?? "?")
      .join(" ");
  const isNoun = (unit?: Unit) => reader.lexicon.words.get(unit?.text ?? "")?.wordClass.startsWith("N");
  const word = reader.read(units[at]!.text).kept!;
  let length = 1;
  let text: string | undefined;
  for (const size of [3, 2]) {
    // Before a noun, آن is no pronoun.
    if (
      text ||
      at + size > units.length ||
      (units[at + size - 1]!.text === "آن" && isNoun(units[at + size]) && dice.next() < 0.85)
    )
      continue;
    text = listedWord(phrase(at, size), dice);
    if (text) length = size;
  }
  text ??= word.text === "چه" && isNoun(units[at + 1]) ? word.text : breakWord(word, reader, dice);

  const host = units[at + length - 1]!.text;
  const isVerb = length === 1 && word.verb && isFiniteVerb(word.verb);
  const isHost = length > 1 || !NO_HOST.test(host) || (host === "در" && units[at + 1]?.text === "را");
  // After most nouns, م would be taken for "my".
  const isNounAlone = isNoun(units[at]) && !isA("takes-too", host);
  for (const { suffix, words } of isHost ? CLITICS : []) {
    if (
      words.length === 0 ||
      units[at + length]?.text !== words[0] ||
      phrase(at + length, words.length) !== words.join(" ")
    )
      continue;
    if (
      (isVerb && !/^(?:and|object)$/.test(suffix.name)) ||
      !canFollow(suffix, host) ||
      !dice.speaks(suffix.name === "too" && isNounAlone ? 0.15 : ATTACHED[suffix.name]!)
    )
      continue;
    length += words.length;
    return { text: addSpoken(text, host, suffix, dice), isWord: true, formal: phrase(at, length), length };
  }
  return {
    text: withStrayEnding(text, word, articleShare(units, at), dice),
    isWord: true,
    formal: phrase(at, length),
    length,
  };
}

/** The article marks what is known to both speakers, and ends its phrase. */
function articleShare(units: readonly Unit[], at: number): number {
  const [before = "", word = "", next = "."] = [-1, 0, 1].map((step) => units[at + step]?.text);
  if (before === "یک" || !/^(?:را|که|هم|به|از|با|در|گفت|می‌گفت|می‌گوید|خیلی|[.،؟!])$/.test(next)) return 0.001;
  if (isA("takes-article", word)) return 0.2;
  return /^(?:این|آن|همان)$/.test(before) && /^(?:را|که|هم)$/.test(next) ? 0.04 : 0.001;
}

/** The spoken definite article, as in پسره, and the ا of emphasis, as in نیستا. */
function withStrayEnding(text: string, word: FormalReading, share: number, dice: Dice): string {
  if (/[اوهی]$/.test(text) || NO_HOST.test(word.text) || !word.isKnown) return text;
  if (word.verb) return dice.speaks(0.004) ? `${text}ا` : text;
  return word.suffixes.length === 0 && dice.speaks(share) ? `${text}ه` : text;
}

/** How a careless writer types: no madda, no space where none shows, or a letter drawn out. */
function mistype(units: readonly Unit[], reader: Reader, dice: Dice): Unit[] {
  const [madda, space] = [dice.next() < 0.15 ? 0.7 : 0, dice.next() < 0.08 ? 0.4 : 0.002];
  const typed: Unit[] = [];
  for (const unit of units) {
    const last = typed.at(-1);
    let { text, formal } = unit;
    if (text.startsWith("آ") && dice.next() < madda) text = `ا${text.slice(1)}`;
    if (dice.next() < 0.0005) text = text.replace(/[اوی]/, (vowel) => vowel.repeat(4));
    const joins = last?.isWord && unit.isWord && !joinsForward(last.text.at(-1)!) && dice.next() < space;
    if (joins) [text, formal] = [last.text + text, `${last.formal} ${formal}`];
    const isReadable = (joins || text !== unit.text) && readingOf({ ...unit, text, formal }, reader);
    if (isReadable && joins) typed.pop();
    typed.push(isReadable ? { ...unit, text, formal } : unit);
  }
  return typed;
}

/** A formal line as someone might write it colloquially. A form that the rules cannot read back is not used. */
export function breakLine(line: readonly Unit[], reader: Reader, next: () => number): Unit[] {
  const zeal = next() < 0.7 ? 1 : 0.3 + 0.7 * next();
  const dice: Dice = { next, speaks: (share) => next() < share * zeal };
  const units = reword(line, reader, dice);
  const spoken: Unit[] = [];
  for (let at = 0; at < units.length; ) {
    const unit = units[at]!;
    const canBreak = unit.isWord && unit.formal !== undefined && reader.read(unit.text).kept;
    const said = canBreak ? sayNext(units, at, reader, dice) : undefined;
    const isUsed = said && readingOf(said, reader);
    spoken.push(isUsed ? { text: said.text, isWord: true, formal: said.formal } : unit);
    at += isUsed ? said.length : 1;
  }
  return mistype(spoken, reader, dice);
}
