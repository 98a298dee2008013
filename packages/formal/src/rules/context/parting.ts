// Words that were typed with no space between them, where the network keeps what it takes for a name.
import type { Choice } from "../choice.ts";
import { isPlainlyVerb, SPLIT } from "../parting.ts";
import type { FormalReading } from "../readings.ts";
import { bestOf, labelled, prefer, type Rule } from "./neighbours.ts";

const SHORTEST_RUN = 6;

const partingOf = (choice: Choice): FormalReading | undefined =>
  bestOf(choice)!.isKnown || choice.token.text.length < SHORTEST_RUN
    ? undefined
    : (labelled(choice, SPLIT.spoken) ?? labelled(choice, SPLIT.formal));

/** An unknown word that parts into a word and a finite verb is no name. */
export const missingSpace: Rule = (choice) => {
  const split = partingOf(choice);
  return split && isPlainlyVerb(split) ? prefer(choice, split) : undefined;
};

/** Nor is one that parts into several words, or into a spoken one. Two formal words are left to the network. */
export const runTogether: Rule = (choice) => {
  const split = partingOf(choice);
  return split && (split.label === SPLIT.spoken || split.text.split(" ").length > 2)
    ? prefer(choice, split)
    : undefined;
};
