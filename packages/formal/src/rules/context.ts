// Rules that overrule the network where a word's neighbours settle its reading, and it has seen too few such lines.
import type { Choice } from "./choice.ts";
import { afterObject, article, command, oneObject, realWord, wholeVerb } from "./context/misreadings.ts";
import { applyRules } from "./context/neighbours.ts";
import { myOwn, ourHouse, ownedPlural, ownedThing, ownerToo } from "./context/owners.ts";
import { missingSpace, runTogether } from "./context/parting.ts";
import { determiner, fromPerson, meToo, person, personAsObject } from "./context/people.ts";
import { perfect } from "./context/perfects.ts";
import { ahead, everything, face, inside, into, oath, together, upon } from "./context/small-words.ts";
import {
  closeSecond,
  lastEyn,
  listedInSpeech,
  listedStem,
  neverFormal,
  notFace,
  theyDid,
  within,
} from "./context/speech.ts";
import { when, who } from "./context/who-or-when.ts";
import type { Reader } from "./readings.ts";

const SUFFIXES = [realWord, oneObject, afterObject, article, wholeVerb, myOwn, ownedThing, ourHouse, command];
const PEOPLE = [person, determiner, personAsObject, fromPerson];
const SMALL_WORDS = [inside, into, when, everything, together, ahead, oath, upon, face];
const ANY_LINE = [...SUFFIXES, ...PEOPLE, ...SMALL_WORDS, missingSpace];
const SPOKEN_LINE = [
  listedInSpeech,
  neverFormal,
  listedStem,
  ownedPlural,
  ownerToo,
  meToo,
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
  applyRules([perfect], applyRules([...SPOKEN_LINE, lastEyn(reader), runTogether], line));
