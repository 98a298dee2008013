import { DabiraError } from "@dabira/core";
import { readJournal } from "@dabira/core/node";
import { textTable } from "@dabira/corpus/tables";
import { formatScore, topRankFrequency } from "@dabira/metrics";
import { ANSWERS_FORMAT, answerKey, isAnswer, type RankAnswer, type StudyHeader } from "./answers.ts";
import { raterKey } from "./rater.ts";

/** The HarfoSokhan paper's bands, by the source's characters. */
const BANDS = [
  { band: "all", label: "All", min: 0, max: Number.POSITIVE_INFINITY },
  { band: "short", label: "Short (under 50 characters)", min: 0, max: 49 },
  { band: "medium", label: "Medium (50 to 150 characters)", min: 50, max: 150 },
  { band: "long", label: "Long (over 150 characters)", min: 151, max: Number.POSITIVE_INFINITY },
] as const;

export interface BandReport {
  band: (typeof BANDS)[number]["band"];
  rankings: number;
  /** The percentage of rankings that put each system in the first 1, 2 and 3 places. Empty with no rankings. */
  systems: { system: string; top1: number; top2: number; top3: number }[];
}

export interface RankReport {
  version: 1;
  items: number;
  raters: number;
  /** How many items have no rater, one, two, and so on. */
  itemsByRaters: number[];
  bands: BandReport[];
}

function scoresOf(answers: readonly RankAnswer[], systems: readonly string[]): BandReport["systems"] {
  if (answers.length === 0) return [];
  const rankings = answers.map(({ ranking }) => ranking);
  const top = [1, 2, 3].map((places) => topRankFrequency(rankings, places));
  return systems.map((system) => {
    const [top1 = 0, top2 = 0, top3 = 0] = top.map((shares) => shares.get(system));
    return { system, top1, top2, top3 };
  });
}

/**
 * Top-1, 2 and 3 by length band, from a file of answers. Its server may still be running.
 *
 * @example
 * console.log(formatRankReport(rankReport("answers.jsonl")));
 */
export function rankReport(path: string): RankReport {
  const { header, records } = readJournal<StudyHeader, RankAnswer>(path, ANSWERS_FORMAT, isAnswer);
  if (!Array.isArray(header.systems) || !Number.isInteger(header.items)) {
    throw new DabiraError("INVALID_INPUT", `Line 1 of ${path} is damaged.`);
  }
  const answers = [...new Map(records.map((answer) => [answerKey(answer), answer])).values()];
  const counts = new Map<number, number>();
  for (const { line } of answers) counts.set(line, (counts.get(line) ?? 0) + 1);
  const itemsByRaters = [header.items - counts.size];
  for (const count of counts.values()) itemsByRaters[count] = (itemsByRaters[count] ?? 0) + 1;
  return {
    version: 1,
    items: header.items,
    raters: new Set(answers.map(({ rater }) => raterKey(rater))).size,
    itemsByRaters: Array.from(itemsByRaters, (count) => count ?? 0),
    bands: BANDS.map(({ band, min, max }) => {
      const within = answers.filter(({ characters }) => characters >= min && characters <= max);
      return { band, rankings: within.length, systems: scoresOf(within, header.systems) };
    }),
  };
}

export function formatRankReport({ items, raters, itemsByRaters, bands }: RankReport): string {
  const coverage = itemsByRaters.flatMap((count, by) => (count > 0 ? [`${count} with ${by}`] : []));
  const tables = bands.map(({ band, rankings, systems }) => {
    const title = `${BANDS.find((known) => known.band === band)!.label}, rankings: ${rankings}`;
    const rows = systems.map(({ system, top1, top2, top3 }) => [
      system,
      ...[top1, top2, top3].map((share) => formatScore(share, 1)),
    ]);
    return rankings === 0
      ? title
      : `${title}\n${textTable([["system", "top-1 %", "top-2 %", "top-3 %"], ...rows])}`;
  });
  return [`Raters: ${raters}. Items: ${items}, by number of raters: ${coverage.join(", ")}.`, ...tables].join(
    "\n\n",
  );
}
