// Pronoun suffixes that the network takes for other suffixes, or for part of the word.
import { type FormalReading, KEEP } from "../readings.ts";
import { isA } from "../word-classes.ts";
import { bestOf, firstWordOf, isPause, preferWhere, type Rule, stemOf, wordsFrom } from "./neighbours.ts";

/** Below this confidence, a final م on a noun is more often "my" than "too". */
const SURELY_TOO = 0.75;
/** How many words away a cue for "blood" may be. */
const BLOOD_REACH = 3;

const hasOwner = ({ suffixes }: FormalReading): boolean => suffixes.some(({ slot }) => slot === "owner");

/** گوشیم is "my phone", unless the network is sure of "the phone too". */
export const myOwn: Rule = (choice, line, at) => {
  const { reading, confidence } = choice.readings[0]!;
  if (reading.changes.at(-1) !== "too" || reading.kind !== "clitic") return undefined;
  if (hasOwner(reading) || isA("takes-too", firstWordOf(choice))) return undefined;
  const isMine = isA("owned", reading.stem) && !isA("before-noun", firstWordOf(line[at - 1]));
  const isSpeltSo = choice.token.text.endsWith("\u200cام");
  if (confidence >= SURELY_TOO && !isPause(line[at + 1]) && !isMine && !isSpeltSo) return undefined;
  const isOwned = ({ changes }: FormalReading) => changes.at(-1) === "owner";
  return (
    (isMine ? preferWhere(choice, isOwned) : undefined) ??
    preferWhere(choice, (other) => other.label === KEEP || isOwned(other))
  );
};

/** After an owner, م is mostly "too": طعمشم. */
export const ownerToo: Rule = (choice) => {
  const kept = bestOf(choice)!;
  if (kept.label !== KEEP || kept.suffixes.at(-1)?.name !== "copula") return undefined;
  return hasOwner(kept) && !isA("takes-am", kept.stem)
    ? preferWhere(choice, ({ label }) => label === "too")
    : undefined;
};

/** What people own takes no Arabic plural, and needs its glide: دستات is دست‌هایت, and گلوم is گلویم. */
export const ownedThing: Rule = (choice) => {
  const { text } = choice.token;
  if (!/[او][متش]/.test(text) || bestOf(choice)!.verb) return undefined;
  if (bestOf(choice)!.changes.some((name) => name.startsWith("owner")) && isA("owned", stemOf(choice)))
    return undefined;
  // A word of its own, such as کاراته, is no plural.
  const isWhole = stemOf(choice) === text && bestOf(choice)!.isKnown;
  return preferWhere(choice, ({ stem, label }) => {
    if (!isA("owned", stem)) return false;
    return label.startsWith("plural owner") ? !isWhole : /[او]$/.test(stem) && /^owner(?: |$)/.test(label);
  });
};

/** With no half-space, بازیاش is "his games", and not بازی‌اش. */
export const ownedPlural: Rule = (choice) => {
  const { suffixes, changes } = bestOf(choice)!;
  return /یا(?:[مش]|[متش][وه])$/.test(choice.token.text) &&
    !changes.includes("plural") &&
    suffixes[0]?.formal.startsWith("_ا")
    ? preferWhere(choice, ({ label }) => label.startsWith("plural owner"))
    : undefined;
};

/** خونمون is far more often "our house" than "our blood". */
export const ourHouse: Rule = (choice, line, at) => {
  if (!/^خون[متش]ون/.test(choice.token.text)) return undefined;
  const near = [...wordsFrom(line, at - 1, -1, BLOOD_REACH), ...wordsFrom(line, at + 1, 1, BLOOD_REACH)];
  const meant = near.some((word) => isA("blood", stemOf(word))) ? "خون" : "خانه";
  return preferWhere(choice, ({ stem, label }) => stem === meant && label !== KEEP);
};
