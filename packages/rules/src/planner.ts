import type { Planner, Style } from "@dabira/core/internal";
import { editAnswer } from "./editing/editor.ts";
import { compileLexicon } from "./lexicon/compile.ts";

type Revise = Style["revise"];

/** One step that does those that there are, so that a later one overrules an earlier. */
function inOrder(...steps: Revise[]): Revise {
  return steps.reduce((first, second) =>
    first && second
      ? (segment, answer, to) => second(segment, first(segment, answer, to), to)
      : (first ?? second),
  );
}

/** Turns options into the steps around an engine. Every engine, synchronous or not, gets its steps from here. */
export const planner: Planner = (defaults) => {
  const sharedLexicon = defaults.lexicon && compileLexicon(defaults.lexicon);
  return ({
    to = defaults.to,
    digits = defaults.digits,
    ezafe = defaults.ezafe,
    loans = defaults.loans ?? "standard",
    lexicon,
  }) => ({
    to,
    digits,
    ezafe,
    revise: inOrder(
      (segment, answer, to) => editAnswer(segment, answer, to, loans),
      sharedLexicon,
      lexicon && compileLexicon(lexicon),
    ),
  });
};
