import { parseTable } from "@dabira/core/internal";
import { listOf } from "./spelling.ts";
import table from "./tables/suffixes.tsv";

export const SLOTS = ["degree", "plural", "link", "owner", "clitic"] as const;

/** A row of `tables/suffixes.tsv`, which explains the fields. */
export interface Suffix {
  slot: (typeof SLOTS)[number];
  name: string;
  after: string;
  formal: string;
  spoken: readonly string[];
  cost: number;
}

export const SUFFIXES: readonly Suffix[] = parseTable(table).map(
  ([slot, name = "", after = "", formal = "", spoken, cost]) => ({
    slot: slot as Suffix["slot"],
    name,
    after,
    formal,
    spoken: listOf(spoken),
    cost: Number(cost),
  }),
);

const SOUNDED_HEH =
  /(?:اه|توجه|وجه|مواجه|شبیه|تشبیه|توجیه|تنبیه|فقیه|ابله|مشابه|^(?:ده|ته|مه|گره|زره|کوه|گه|نگه|له))$/;

/** The sounds that a formal word may end in. The script does not tell و the vowel from و the consonant. */
function lastSounds(word: string): string {
  const last = word.at(-1);
  if (last === "ه") return SOUNDED_HEH.test(word) ? "C" : word.at(-2) === "و" ? "CE" : "E";
  if (last === "و") return word.at(-2) === "ا" ? "C" : "UC";
  if (last === "ی") return /[^\u200c]ای$/.test(word) ? "C" : word.at(-2) === "و" ? "IC" : "I";
  return last === "ا" ? "A" : "C";
}

export function canFollow(suffix: Suffix, word: string): boolean {
  for (const sound of lastSounds(word)) if (suffix.after.includes(sound)) return true;
  return false;
}

/** A suffix without the glide or the alef that its host asks for. */
const coreOf = ({ formal, name }: Suffix): string =>
  name === "link" ? "ی" : formal.replace(/^(?:_ا?|ی(?=.))/, "");

/** The spelling that a suffix has after another word. */
export const suffixAfter = (word: string, suffix: Suffix): Suffix | undefined =>
  SUFFIXES.find(
    (other) => other.name === suffix.name && coreOf(other) === coreOf(suffix) && canFollow(other, word),
  );
