import type { Labelled } from "./labelled.ts";

const LETTER = "[а-ӿ]";
/** The places in a Tajik word where Farsi has a half-space, and never a space. */
const AFFIX_JOINT = new RegExp(
  `(?<=(?<!${LETTER})(?:бе|ме|наме))|(?=(?:ҳо|тар(?:ин)?)(?:и|е|ро|еро)?(?!${LETTER}))|(?<=[аи])(?=(?:[еӣ]|[ая][мтш](?:он)?|е[мд]|анд)(?:ро)?(?!${LETTER}))`,
  "g",
);
/** Old verse writes است and به on to their neighbours, which the standard does not. */
const KEPT_SPACE = new RegExp(`(?<=(?<!${LETTER})ба) | (?=аст(?!${LETTER}))`, "g");

/** Puts in the standard spelling those Farsi labels that only the Tajik beside them shows to be odd. */
export function standardizeFarsiLabels(tajik: string, symbols: readonly Labelled[]): void {
  for (const { index } of tajik.matchAll(AFFIX_JOINT)) {
    const entry = symbols[index];
    if (entry?.symbol === " " || !entry?.label?.match(/^ ./)) continue;
    entry.label = entry.label.slice(1);
    entry.flag = true;
  }
  for (const { index } of tajik.matchAll(KEPT_SPACE)) {
    const [before, space, after] = symbols.slice(index - 1, index + 2);
    // به‌ویژه keeps its ه, and is standard.
    if (space?.label !== "" || (before?.label === "ه" && !tajik.startsWith("аст", index + 1))) continue;
    for (const entry of [before, space, after]) if (entry) entry.label = entry.flag = undefined;
  }
  // The adverb ending is a tanwin, which sources write or leave out.
  for (const entry of symbols) if (entry.symbol === "н" && entry.label === "ا") entry.label = "اً";
}
