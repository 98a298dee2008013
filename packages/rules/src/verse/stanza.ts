// Finds the metres of one stanza, and reads its half-lines by them.
import type { Aligned, Conversion, Engine, EngineRequest, Work } from "@dabira/core/internal";
import { agree, isAgreed, rhymesIn } from "./agree.ts";
import { changesOf } from "./changes.ts";
import { fitsOf } from "./fit.ts";
import { halfLinesOf, type Word } from "./half-lines.ts";
import { type Metre, treeOf } from "./metres.ts";
import { ABSTRACT, optionsOf } from "./options.ts";
import { DOUBT } from "./recognize.ts";
import { type Change, rewrite } from "./rewrite.ts";
import { type Half, halvesIn, type Row } from "./rows.ts";
import { findRuns } from "./runs.ts";

/** In a longer stanza, one half-line may well scan by chance. It takes two that are no further apart than this. */
const NEAR = 8;

/** The metres that are worth a search, the one with most half-lines first. */
function metresToTry(halves: readonly Half[]): Metre[] {
  const counts = new Map<Metre, number>();
  for (const [at, { fits }] of halves.entries()) {
    for (const metre of fits.keys()) {
      if (halves.length <= NEAR || halves.slice(at + 1, at + NEAR).some((next) => next.fits.has(metre)))
        counts.set(metre, (counts.get(metre) ?? 0) + 1);
    }
  }
  return [...counts.keys()].sort((one, other) => counts.get(other)! - counts.get(one)!);
}

/** A half-line with its fits among all of its words' options, in these metres or in any. */
function searched(row: Row, words: Word[], metres: readonly Metre[] | undefined): Half {
  const options = words.map((word) => optionsOf(word, row.answer));
  const trees = metres?.map((metre) => treeOf(metre)) ?? [treeOf()];
  return { row, words, options, fits: new Map(trees.flatMap((tree) => [...fitsOf(options, tree)])) };
}

/** In a stanza that is mostly verse, the half-lines at the edges of a run are a part of it. */
function widen(metres: (Metre | undefined)[]): (Metre | undefined)[] {
  if (metres.filter(Boolean).length < 0.6 * metres.length) return metres;
  return metres.map(
    (metre, at) => metre ?? metres[at - 1] ?? metres[at + 1] ?? metres[at - 2] ?? metres[at + 2],
  );
}

/** Gives the rows that are verse their answers as verse. */
export function* readStanza(
  rows: Row[],
  isVerse: boolean,
  doubt: number,
  engine: Engine,
  request: EngineRequest,
): Work<void> {
  const plain = rows.map(halvesIn);
  const asRead = plain.flat();
  const count = asRead.length;
  const seen = metresToTry(asRead);
  const isLikely = doubt < DOUBT.unsaid;
  if (!isLikely && (count < 2 || seen.length === 0)) return;
  const tried = isLikely && (count <= NEAR || seen.length === 0) ? undefined : seen;
  const isSettled = ({ fits, words }: Half): boolean =>
    tried !== undefined &&
    fits.has(tried[0]!) &&
    !words.some(({ tajik }) => tajik.endsWith(" ва") || ABSTRACT.test(tajik));
  const unrhymed = new Set(
    rhymesIn(asRead).flatMap((rhyme) =>
      isAgreed(rhyme, asRead) ? [] : rhyme.map(({ half }) => asRead[half]!.row),
    ),
  );
  const unsettled = rows.filter((row, at) => unrhymed.has(row) || !plain[at]!.every(isSettled));
  const unexplained = unsettled.filter(({ answer }) => !answer.words);
  if (!request.explain && unexplained.length > 0) {
    const segments = unexplained.map(({ line }) => line.segment.text);
    const explained = (yield engine.convert(segments, { ...request, explain: true })) as Conversion[];
    for (const [at, row] of unexplained.entries()) if (explained[at]?.alignment) row.answer = explained[at];
  }
  const halves = rows.flatMap((row, at) => {
    if (!unsettled.includes(row)) return plain[at]!;
    const lines = unexplained.includes(row)
      ? halfLinesOf(row.line.segment.text, row.answer as Aligned)
      : plain[at]!.map(({ words }) => words);
    return lines.map((words) => searched(row, words, tried));
  });
  const fits = halves.map((half) => half.fits);
  const metres = widen(findRuns(fits, doubt));
  for (const rhyme of rhymesIn(halves)) agree(rhyme, halves, metres);
  const changes = new Map(rows.map((row) => [row, [] as Change[]]));
  for (const [at, half] of halves.entries()) {
    const metre = metres[at];
    if (metre || isVerse)
      changes.get(half.row)!.push(...changesOf(half.words, half.row.answer, metre && half.fits.get(metre)));
  }
  for (const [row, some] of changes) {
    const answer = request.explain ? row.answer : { ...row.answer, words: undefined };
    row.answer = rewrite(row.line.segment.text, answer, some);
  }
}
