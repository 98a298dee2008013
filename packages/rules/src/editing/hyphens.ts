// Suffixes on what is not a word: a quotation, a number, a placeholder, or a word in another script.
import {
  type Conversion,
  type Edit,
  FOREIGN,
  LETTERS,
  LITERAL,
  matchesOf,
  ZWNJ,
} from "@dabira/core/internal";
import { inflectFarsi } from "../lexicon/inflect.ts";
import { restOfWord } from "../lexicon/respell.ts";
import { splitSuffixes } from "../words/suffixes.ts";

const HOST = `»”")\\d۰-۹٠-٩%٪${LITERAL}${FOREIGN}`;
// This starts at the hyphen or the quotation mark, which is far quicker than looking for a host at every place.
const TAJIK_SUFFIX = new RegExp(
  `[-‑–»”](?:(?<=[${HOST}][-‑–])(?<!(?:^| )".)|(?<=[»”]))(?![ую]м)([а-ӿ]{1,10})(?![а-ӿ])`,
  "g",
);

/** An aside may open with the ezafe of the word before it: роҳ [-и рост]. */
const EZAFE_IN_ASIDE = /-(?<=[[(]-)и /g;

/** «Гулистон»-ро becomes «گلستان» را, and the ezafe goes. Ordinals are written already. */
export function partSuffixes(segment: string, { alignment }: Conversion, edits: Edit[]): void {
  for (const { 0: whole, 1: ending, index } of matchesOf(segment, TAJIK_SUFFIX)) {
    const suffixes = splitSuffixes(ending!.replace(/^я/, "а"), "tg");
    if (!suffixes) continue;
    // A quotation mark or a digit joins nothing, like د.
    const text = inflectFarsi("د", "", suffixes).slice(1);
    const start = "»”".includes(whole[0]!) ? index + 1 : index;
    const end = index + whole.length;
    // An engine may have closed the gap after what it took for a prefix.
    const gap = segment[end] === " " && alignment![end + 1] === alignment![end] ? " " : "";
    edits.push({ start: alignment![start]!, end: alignment![end]!, text: text + gap });
  }
  if (!segment.includes("-и ")) return;
  for (const { 0: whole, index } of matchesOf(segment, EZAFE_IN_ASIDE))
    edits.push({ start: alignment![index]!, end: alignment![index + whole.length]!, text: "" });
}

const FARSI_ENDINGS: Record<string, string> = {
  را: "ро",
  ها: "ҳо",
  های: "ҳои",
  هایی: "ҳое",
  ای: "е",
  ی: "и",
  اش: "аш",
};
export const LOOSE_SUFFIXES = Object.keys(FARSI_ENDINGS);
const FARSI_SUFFIX = new RegExp(
  `(?<=[${HOST}…]|\\.\\.\\.)(?<!(?:^| )")(?: (را)|[ \\u200c]?(ها(?:یی?)?|ی)|\\u200c?(ای|اش))( را)?(?![${LETTERS.fa}\\u200c])`,
  "y",
);
/** After a title, these own it: «Гулистон»-и худ. */
const OWNER = /^ (?:\p{Lu}\p{Ll}|(?:худ|хеш|ӯ)(?:ро|аш|ашро)?(?!\p{L})|устод|безавол)/u;

const NEVER_OWNS = /^ (?:ва|ё|ки|ба|аз|бо|дар|ҳам|низ|аст|буд|ро)(?!\p{L})/u;

/** «گلستان» را becomes «Гулистон»-ро. The suffix starts at `index`. */
export function joinSuffix(
  segment: string,
  { text, alignment }: Conversion,
  index: number,
  edits: Edit[],
): void {
  const gap = segment.charAt(index - 1);
  FARSI_SUFFIX.lastIndex = gap === " " || gap === ZWNJ ? index - 1 : index;
  const match = FARSI_SUFFIX.exec(segment);
  if (!match) return;
  const ending = FARSI_ENDINGS[match[1] ?? match[2] ?? match[3]!]! + (match[4] ? "ро" : "");
  const start = alignment![match.index]!;
  const end = alignment![match.index + match[0].length]!;
  edits.push({ start, end: end + restOfWord(text, end).length, text: `-${ending.replace("иро", "еро")}` });
}

/** The Farsi words that Tajik joins to a number. */
export const MEASURES = ["ساله", "سالگی", "ماهه", "روزه", "ساعته", "نفره"];

/** ۲۵ ساله becomes 25-сола. The word starts at `index`. */
export function joinMeasure(
  segment: string,
  { text, alignment }: Conversion,
  index: number,
  edits: Edit[],
): void {
  const gap = /\p{Nd}([ \u200c]?)$/u.exec(segment.slice(Math.max(0, index - 2), index))?.[1];
  if (gap === undefined) return;
  const start = alignment![index - gap.length]!;
  if (text[start] !== "-") edits.push({ start, end: start + Number(text[start] === " "), text: "-" });
}

/** A footnote's mark or a remark in brackets, between a word and its را. */
const ASIDE_BEFORE = new RegExp(
  `(?<=[${LETTERS.fa}](${LITERAL}| ?\\[[^[\\]]{1,20}\\]| ?\\([^()]{1,80}\\)) )را`,
  "y",
);

/** An engine may take an aside for what a word owns. A word that را marks as the object has no ezafe there. */
export function dropEzafe(
  segment: string,
  { text, alignment }: Conversion,
  index: number,
  edits: Edit[],
): void {
  ASIDE_BEFORE.lastIndex = index;
  const aside = ASIDE_BEFORE.exec(segment)?.[1];
  if (!aside) return;
  const wordEnd = index - 1 - aside.length;
  const edit = withoutEzafe(segment[wordEnd - 1]!, text, alignment![wordEnd]!);
  if (edit && alignment![wordEnd]! - alignment![wordEnd - 1]! > 1) edits.push(edit);
}

/** The engine read an ezafe if it wrote и for a word that has no ی of its own, or a second и for one that has. */
function withoutEzafe(lastLetter: string, text: string, end: number): Edit | undefined {
  const [ezafe, plain] = lastLetter === "ی" ? ["ии", "ӣ"] : ["и", ""];
  return text.endsWith(ezafe, end) ? { start: end - ezafe.length, end, text: plain } : undefined;
}

/** The ezafe of a quotation goes after its closing mark. */
export function moveEzafes(segment: string, { text, alignment }: Conversion, edits: Edit[]): void {
  for (let at = segment.indexOf("» "); at > 0; at = segment.indexOf("» ", at + 1)) {
    const close = alignment![at]!;
    const after = alignment![at + 1]!;
    if (text[after] !== " " || /^ (?:را|ها|ی)(?:یی?)?(?!\p{L})/u.test(segment.slice(at + 1, at + 7)))
      continue;
    const ezafe = withoutEzafe(segment[at - 1]!, text, close);
    if (ezafe) edits.push(ezafe);
    const canHaveEzafe = !NEVER_OWNS.test(text.slice(after, after + 8));
    const isOwned = /\p{L}/u.test(segment[at - 1]!) && OWNER.test(text.slice(after, after + 10));
    if ((ezafe && canHaveEzafe) || isOwned) edits.push({ start: after, end: after, text: "-и" });
  }
}
