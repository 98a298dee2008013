import type { Table } from "../report/text.ts";
import type { CorpusStats, Frequency, SideStats } from "./describe.ts";

/** A corpus under the name it has in a report. */
export interface NamedStats {
  name: string;
  stats: CorpusStats;
}

/** The names that the first of several lists has, then those only in the others, with the share of each in each list. */
export function sharesByName(
  lists: readonly Frequency[][],
): { name: string; found: (Frequency | undefined)[] }[] {
  const maps = lists.map((list) => new Map(list.map((entry) => [entry.name, entry])));
  const names = new Set(lists.flat().map(({ name }) => name));
  return [...names].map((name) => ({ name, found: maps.map((map) => map.get(name)) }));
}

/**
 * The largest difference in any category's share, in percentage points.
 *
 * @example
 * shareGap(await describe(readPairs("all.tsv")), await describe(readPairs("sample.tsv")));
 */
export function shareGap(population: CorpusStats, sample: CorpusStats): number {
  return sharesByName([population.categories, sample.categories]).reduce(
    (gap, { found: [a, b] }) => Math.max(gap, 100 * Math.abs((a?.share ?? 0) - (b?.share ?? 0))),
    0,
  );
}

export const TOP_CHARACTERS = 10;

export const sideName = (column: string): string =>
  column === "tg" ? "Tajik" : column === "fa" ? "Farsi" : column;

/** A name that can be seen, and that cannot steer a terminal. */
export function visible(name: string): string {
  if (name === " " || name === "") return name ? "space" : "(none)";
  const codeOf = (character: string) =>
    `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`;
  return name.replace(/^[\p{C}\p{M}\p{Z}]$|\p{Cc}/gu, codeOf);
}

const number = (value: number, digits = 0): string =>
  value.toLocaleString("en-US", {
    minimumFractionDigits: digits,
    maximumFractionDigits: Math.max(digits, 2),
  });

const share = (found?: Frequency): string =>
  `${number(found?.count ?? 0)} (${(100 * (found?.share ?? 0)).toFixed(2)}%)`;

const MEASURES: [string, (side: SideStats) => string][] = [
  ["Mean", ({ length }) => number(length.mean, 2)],
  ["Standard deviation", ({ length }) => number(length.deviation, 2)],
  ["Minimum", ({ length }) => number(length.min)],
  ["25th percentile", ({ length }) => number(length.q1)],
  ["Median", ({ length }) => number(length.median)],
  ["75th percentile", ({ length }) => number(length.q3)],
  ["Maximum", ({ length }) => number(length.max)],
  ["Letters, mean", ({ letters }) => number(letters, 2)],
  ["Words, mean", ({ words }) => number(words.mean, 2)],
  ["Words, standard deviation", ({ words }) => number(words.deviation, 2)],
  ["Words in all", ({ tokens }) => number(tokens)],
  ["Distinct words", ({ distinctTokens }) => number(distinctTokens)],
  ["Distinct texts", ({ distinct }) => number(distinct)],
];

export function categoryTable(corpora: readonly NamedStats[]): Table {
  const [first, ...others] = corpora.map(({ stats }) => stats);
  const isComparable = others.length > 0 && corpora.every(({ stats }) => stats.categories.length > 0);
  const gap = Math.max(...others.map((stats) => shareGap(first!, stats)));
  return {
    title: "Categories",
    header: ["Category", ...corpora.map(({ name }) => visible(name))],
    rows: [
      ...sharesByName(corpora.map(({ stats }) => stats.categories)).map(({ name, found }) => [
        visible(name),
        ...found.map(share),
      ]),
      ["All rows", ...corpora.map(({ stats }) => number(stats.rows))],
    ],
    note: isComparable ? `The largest difference in a share is ${gap.toFixed(3)} points.` : undefined,
  };
}

export function lengthTable(corpora: readonly NamedStats[]): Table {
  const columns = [0, 1].flatMap((at) =>
    corpora.map(({ name, stats }) => ({ name, side: stats.sides[at]! })),
  );
  const titles = columns.map(({ name, side }) =>
    visible(sideName(side.column) + (corpora.length > 1 ? ` (${name})` : "")),
  );
  return {
    title: "Lengths",
    header: ["Characters in a cell", ...titles],
    rows: MEASURES.map(([name, measure]) => [name, ...columns.map(({ side }) => measure(side))]),
  };
}

export function characterTable(corpora: readonly NamedStats[], side: number): Table {
  return {
    title: `Most frequent characters: ${visible(sideName(corpora[0]!.stats.sides[side]!.column))}`,
    header: ["Character", ...corpora.map(({ name }) => visible(name))],
    rows: sharesByName(corpora.map(({ stats }) => stats.sides[side]!.characters))
      .slice(0, TOP_CHARACTERS)
      .map(({ name, found }) => [visible(name), ...found.map(share)]),
  };
}
