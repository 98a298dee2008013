import type { Lexicon, Planner, Style } from "@dabira/core/internal";
import { editAnswer } from "./editing/editor.ts";
import { compileLexicon } from "./lexicon/compile.ts";
import { verseReader } from "./verse/reader.ts";

type Revise = Style["revise"];

// Made once, since a new generator function for each call would be slow to make and to run.
const READ_AS_VERSE = /* @__PURE__ */ verseReader(true);
const FIND_VERSE = /* @__PURE__ */ verseReader(false);

/** One step that does those that there are, so that a later one overrules an earlier. */
function inOrder(...steps: Revise[]): Revise {
  return steps.reduce((first, second) =>
    first && second
      ? (segment, answer, to, typed) => second(segment, first(segment, answer, to, typed), to, typed)
      : (first ?? second),
  );
}

/** A lexicon's key also matches the letters that were typed, where a line has since been mended. */
function lexiconStep(lexicon: Lexicon | undefined): Revise {
  const respell = lexicon && compileLexicon(lexicon);
  if (!respell) return undefined;
  return (segment, answer, to, typed) => respell(segment, typed ? respell(typed, answer, to) : answer, to);
}

/** Turns options into the steps around an engine. Every engine, synchronous or not, gets its steps from here. */
export const planner: Planner = (defaults) => {
  const sharedLexicon = lexiconStep(defaults.lexicon);
  return ({
    to = defaults.to,
    digits = defaults.digits,
    ezafe = defaults.ezafe,
    loans = defaults.loans ?? "standard",
    verse = defaults.verse,
    lexicon,
  }) => ({
    to,
    digits,
    ezafe,
    readLines: verse === false ? undefined : verse ? READ_AS_VERSE : FIND_VERSE,
    revise: inOrder(
      (segment, answer, to) => editAnswer(segment, answer, to, loans),
      sharedLexicon,
      lexiconStep(lexicon),
    ),
  });
};
