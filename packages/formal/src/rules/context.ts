// Rules that overrule the network where a word's neighbours settle its reading, and it has seen too few such lines.
import type { Choice } from "./choice.ts";
import { command, myOwn, oneObject, realWord, wholeVerb } from "./context/misreadings.ts";
import { applyRules } from "./context/neighbours.ts";
import { missingSpace, runTogether } from "./context/parting.ts";
import { perfect } from "./context/perfects.ts";
import { ahead, face, inside, person, together, when } from "./context/small-words.ts";
import {
  closeSecond,
  listedInSpeech,
  listedStem,
  neverFormal,
  notFace,
  ownedPlural,
  theyDid,
  who,
  within,
} from "./context/speech.ts";
import type { Reader } from "./readings.ts";

const SMALL_WORDS = [inside, person, when, together, ahead, face];
const ANY_LINE = [realWord, oneObject, wholeVerb, myOwn, command, ...SMALL_WORDS, missingSpace];
const SPOKEN_LINE = [
  listedInSpeech,
  neverFormal,
  listedStem,
  ownedPlural,
  theyDid,
  within,
  notFace,
  who,
  closeSecond,
];

/** The network's choices for a line, with those changed that a rule is surer of. */
export const withContext = (line: readonly Choice[]): Choice[] => applyRules(ANY_LINE, line);

/** The further changes for a line that has proved to be colloquial. */
export const asSpeech = (line: readonly Choice[], reader: Reader): Choice[] =>
  applyRules([perfect], applyRules([...SPOKEN_LINE, runTogether(reader)], line));
