// Finds the verse among a block's lines, and reads it by its metre. The tests come in order of their cost: the
// shape of the lines, their rhymes and words, whether any scan as the engine read them, and only then its alternatives.
import {
  type Aligned,
  type Conversion,
  type Engine,
  type EngineRequest,
  findStanzas,
  type Line,
  type Plan,
  type Work,
} from "@dabira/core/internal";
import { withArabic } from "./arabic.ts";
import { changesOf } from "./changes.ts";
import { dictionOf } from "./diction.ts";
import { type Fit, fitsOf } from "./fit.ts";
import { halfLinesOf, optionOf, type Word } from "./half-lines.ts";
import { type Metre, treeOf } from "./metres.ts";
import { optionsOf } from "./options.ts";
import { type Change, rewrite } from "./rewrite.ts";
import { findRhyming } from "./rhymes.ts";
import { findRuns } from "./runs.ts";

/** A line, and the answer for it so far. */
interface Row {
  line: Line;
  answer: Conversion;
}

interface Half {
  row: Row;
  words: Word[];
  fits: Map<Metre, Fit>;
}

/** The support that a run needs: if nothing says that it is verse, before its words count, and if the caller says so. */
const DOUBT = { unsaid: 10, poetic: 4.5, said: 0 };
/** The odds by diction below which a row is plainly prose, and from which a row or two are worth a search. */
const DICTION = { prose: -2, poetic: 0 };
/** A half-line that scans at no more than this cost, as the engine read it, is left as it is. */
const PLAIN = 2.4;
/** In a longer stanza, one half-line may well scan by chance. It takes two that are no further apart than this. */
const NEAR = 8;
const PROSE_MARK = /\.\s*$|\p{N}/u;
/** A longer line cannot be a row of verse, whatever the caller says. */
const LONGEST_ROW = 400;

function halvesIn(row: Row): Half[] {
  return halfLinesOf(row.line.segment.text, row.answer as Aligned).map((words) => {
    const plain = words.map((word) => [optionOf(word, word.tajik, 0)]);
    return { row, words, fits: fitsOf(plain, treeOf(), PLAIN) };
  });
}

function mayBeVerse(rows: readonly Row[]): boolean {
  const rhyming = findRhyming(rows.map(({ answer }) => answer.text));
  // In a short poem, the only half-line that scans as it was read may be one with no rhyme.
  const tested = rhyming.length > 0 && rows.length <= 4 ? rows : rhyming.map((at) => rows[at]!);
  return tested.some(
    (row) =>
      dictionOf(row.line.segment.text) > DICTION.prose && halvesIn(row).some(({ fits }) => fits.size > 0),
  );
}

/** The support that verse needs in a stanza, if the stanza is worth a search. A row or two are judged by their words. */
function doubtOf(rows: readonly Row[]): number | undefined {
  if (rows.length <= 2 && !rows.some(({ line }) => PROSE_MARK.test(line.segment.text))) {
    const odds = rows.reduce((sum, { line }) => sum + dictionOf(line.segment.text), 0);
    if (odds >= DICTION.poetic) return Math.max(DOUBT.said, DOUBT.poetic - odds);
  }
  return mayBeVerse(rows) ? DOUBT.unsaid : undefined;
}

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
  const options = words.map((word, at) => optionsOf(word, words[at + 1], row.answer));
  const trees = metres?.map((metre) => treeOf(metre)) ?? [treeOf()];
  return { row, words, fits: new Map(trees.flatMap((tree) => [...fitsOf(options, tree)])) };
}

/** In a stanza that is mostly verse, the half-lines at the edges of a run are a part of it. */
function widen(metres: (Metre | undefined)[]): (Metre | undefined)[] {
  if (metres.filter(Boolean).length < 0.6 * metres.length) return metres;
  return metres.map(
    (metre, at) => metre ?? metres[at - 1] ?? metres[at + 1] ?? metres[at - 2] ?? metres[at + 2],
  );
}

function* readStanza(
  rows: Row[],
  isVerse: boolean,
  doubt: number,
  engine: Engine,
  request: EngineRequest,
): Work<void> {
  const plain = rows.map(halvesIn);
  const count = plain.flat().length;
  const seen = metresToTry(plain.flat());
  const isLikely = doubt < DOUBT.unsaid;
  if (!isLikely && (count < 2 || seen.length === 0)) return;
  const tried = isLikely && (count <= NEAR || seen.length === 0) ? undefined : seen;
  const isSettled = ({ fits, words }: Half): boolean =>
    tried !== undefined && fits.has(tried[0]!) && !words.some(({ tajik }) => tajik.endsWith(" ва"));
  const unsettled = rows.filter((_, at) => !plain[at]!.every(isSettled));
  if (!request.explain && unsettled.length > 0) {
    const segments = unsettled.map(({ line }) => line.segment.text);
    const explained = (yield engine.convert(segments, { ...request, explain: true })) as Conversion[];
    for (const [at, row] of unsettled.entries()) if (explained[at]?.alignment) row.answer = explained[at];
  }
  const halves = rows.flatMap((row, at) =>
    unsettled.includes(row)
      ? halfLinesOf(row.line.segment.text, row.answer as Aligned).map((words) => searched(row, words, tried))
      : plain[at]!,
  );
  const fits = halves.map((half) => half.fits);
  const metres = widen(findRuns(fits, doubt));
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

/** The rows that are read together. If the caller says that all is verse, a row in no stanza is read alone. */
function stanzasOf(text: string, rows: readonly Row[], isVerse: boolean): Row[][] {
  const found = findStanzas(text);
  const stanzas: Row[][] = found.map(() => []);
  let next = 0;
  for (const row of rows) {
    const { start, original } = row.line;
    if (!row.answer.alignment) continue;
    while (found[next] && found[next]!.end <= start) next++;
    if (found[next] && found[next]!.start <= start) stanzas[next]!.push(row);
    else if (isVerse && original.length <= LONGEST_ROW) stanzas.push([row]);
  }
  return stanzas;
}

/** The step that reads verse: all lines if `isVerse`, and otherwise the runs of them that share a metre. */
export function verseReader(isVerse: boolean): NonNullable<Plan["readLines"]> {
  return function* (job, engine, request) {
    const answers = (yield engine.convert(job.segments, request)) as Conversion[];
    if (answers.length !== job.segments.length) return answers;
    const rows = job.lines
      .filter((line) => line.hasLetters)
      .map((line, at) => ({ line, answer: answers[at]! }));
    for (const stanza of stanzasOf(job.text, rows, isVerse)) {
      const doubt = isVerse ? DOUBT.said : doubtOf(stanza);
      if (doubt !== undefined) yield* readStanza(stanza, isVerse, doubt, engine, request);
    }
    return rows.map(({ line, answer }) => withArabic(line.segment.text, answer));
  };
}
