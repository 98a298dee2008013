import { type Language, parseTable } from "@dabira/core/internal";
import table from "./metres.tsv";

/** A metre of classical Persian verse. */
export interface Metre {
  name: Record<Language, string>;
  /** Its feet as prosodists say them, such as فاعلاتن فاعلاتن فاعلن. */
  feet: string;
  /** Its plain form, with `-` for a long syllable and `u` for a short one. */
  pattern: string;
}

/** A row of syllables that some metre starts with. Costs, here and in the other files, are negative log odds. */
export interface Prefix {
  short: Prefix | undefined;
  long: Prefix | undefined;
  /** The metres that may end here, and the cost of the variations that they took. */
  ends: [Metre, number][];
}

type Form = readonly [weights: string, cost: number];

/** What each sign of the table may stand for. The first is its plain form. */
// biome-ignore format: a table
const SIGNS: Record<string, readonly Form[]> = {
  "-": [["-", 0]],
  u: [["u", 0]],
  x: [["u", 0], ["-", 0]],
  w: [["uu", 0], ["-", 0.7]],
  uu: [["uu", 0], ["-", 4.5]],
  o: [["", 0], ["u", 1.5]],
};

function formsOf(pattern: string): Form[] {
  return pattern
    .match(/uu|./g)!
    .reduce<Form[]>(
      (heads, sign) =>
        heads.flatMap(([head, cost]) => SIGNS[sign]!.map(([tail, more]): Form => [head + tail, cost + more])),
      [["", 0]],
    );
}

interface Entry {
  forms: Form[];
  /** The cost of supposing that a poem is in this metre, where the commonest costs nothing. */
  rarity: number;
  tree?: Prefix;
}

let entries: Map<Metre, Entry> | undefined;
let wholeTree: Prefix | undefined;

function readTable(): Map<Metre, Entry> {
  if (entries) return entries;
  const rows = parseTable(table);
  entries = new Map(
    rows.map(([patterns, poems, feet, tg, fa]) => {
      const forms = patterns!.split(" ").flatMap(formsOf);
      const metre = { name: Object.freeze({ tg: tg!, fa: fa! }), feet: feet!, pattern: forms[0]![0] };
      return [Object.freeze(metre), { forms, rarity: Math.log(Number(rows[0]![1]) / Number(poems)) }];
    }),
  );
  return entries;
}

export const rarityOf = (metre: Metre): number => readTable().get(metre)!.rarity;

function grow(metres: Iterable<Metre>): Prefix {
  const empty = (): Prefix => ({ short: undefined, long: undefined, ends: [] });
  const root = empty();
  for (const metre of metres) {
    for (const [weights, cost] of readTable().get(metre)!.forms) {
      let prefix = root;
      for (const weight of weights) {
        const branch = weight === "u" ? "short" : "long";
        prefix[branch] ??= empty();
        prefix = prefix[branch];
      }
      prefix.ends.push([metre, cost]);
    }
  }
  return root;
}

/** Every form of one metre, or of them all, as a tree in which a line that fits none soon comes to a stop. */
export function treeOf(metre?: Metre): Prefix {
  if (!metre) {
    wholeTree ??= grow(readTable().keys());
    return wholeTree;
  }
  const entry = readTable().get(metre)!;
  entry.tree ??= grow([metre]);
  return entry.tree;
}

export const metreWithFeet = (feet: string): Metre | undefined =>
  [...readTable().keys()].find((metre) => metre.feet === feet);
