import { checkOptions, DabiraError, is, type Language } from "@dabira/core/internal";
import { lettersOf } from "@dabira/rules/internal";
import { languageOf } from "../languages.ts";
import { COLUMNS } from "../options.ts";
import { type Batches, cellOf, detach, type Row, type Sides, TAJIK_FARSI } from "../rows.ts";
import { OverlapIndex } from "./overlap-index.ts";

/** Strongest first. `contained`: the text lies inside the other. `contains`: the other lies inside it. */
export const LEAK_KINDS = ["exact", "near", "contained", "contains"] as const;

export type LeakKind = (typeof LEAK_KINDS)[number];

export interface NamedSplit {
  name: string;
  batches: Batches;
}

export interface LeakOptions {
  /** Default: `tg` and `fa`. */
  columns?: Sides;
  /** The share of a text's letters that a near duplicate keeps, from 0.8 to 1. Default: 0.9. */
  similarity?: number;
}

/** A cell of one split that an earlier split gives away. Rows count from 1, without the header. */
export interface Leak {
  kind: LeakKind;
  side: string;
  split: string;
  row: number;
  text: string;
  otherSplit: string;
  otherRow: number;
  otherText: string;
}

const MAX_HELD_ROWS = 1_000_000;

type Finding = Pick<Leak, "kind" | "otherRow" | "otherText">;

/** Letters alone, so that case, spacing, punctuation and vowel marks hide nothing. */
const keyOf = (text: string, language: Language): string =>
  lettersOf(text, language).replaceAll(" ", "") || text.trim();

/** One side of a split that is held in memory. */
class HeldSide {
  private readonly language: Language;
  private readonly ids = new Map<string, number>();
  private readonly idOfRow: number[];
  private readonly texts: Set<string>;
  private readonly index: OverlapIndex;
  private readonly exact = new Map<string, Finding>();
  private readonly overlaps = new Map<number, Finding>();

  constructor(
    private readonly split: string,
    private readonly rows: readonly Row[],
    readonly side: string,
    similarity: number,
  ) {
    this.language = languageOf(side, rows);
    this.texts = new Set(rows.map((row) => cellOf(row, side)));
    this.idOfRow = rows.map((row) => {
      const key = keyOf(row[side]!, this.language);
      if (!this.ids.has(key)) this.ids.set(key, this.ids.size);
      return this.ids.get(key)!;
    });
    this.index = new OverlapIndex([...this.ids.keys()], similarity);
  }

  /** Notes what this cell of another split gives away. `keys` keeps its key for the other held splits. */
  check(text: string, otherRow: number, keys: Partial<Record<Language, string>>): void {
    keys[this.language] ??= keyOf(text, this.language);
    const key = keys[this.language];
    if (!key) return;
    const finding = (kind: LeakKind): Finding => ({ kind, otherRow, otherText: detach(text) });
    const note = (id: number, kind: LeakKind): void => {
      const known = this.overlaps.get(id);
      if (!known || LEAK_KINDS.indexOf(kind) < LEAK_KINDS.indexOf(known.kind))
        this.overlaps.set(id, finding(kind));
    };
    const same = this.ids.get(key);
    if (same !== undefined) {
      note(same, "near");
      if (this.texts.has(text) && !this.exact.has(text)) this.exact.set(detach(text), finding("exact"));
    }
    this.index.search(key, note);
  }

  /** The strongest finding for each row since the last call. */
  takeLeaks(otherSplit: string): Leak[] {
    const { split, side } = this;
    const leaks = this.rows.flatMap((row, at) => {
      const text = row[side]!;
      const found = this.exact.get(text) ?? this.overlaps.get(this.idOfRow[at]!);
      return found ? [{ side, split, row: at + 1, text, otherSplit, ...found }] : [];
    });
    this.exact.clear();
    this.overlaps.clear();
    return leaks;
  }
}

async function hold({ name, batches }: NamedSplit): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const batch of batches) {
    if (rows.length + batch.length > MAX_HELD_ROWS) {
      throw new DabiraError(
        "LIMIT_EXCEEDED",
        `${name} has over ${MAX_HELD_ROWS} rows. Only the first split may, so put the largest first.`,
      );
    }
    for (const row of batch) rows.push(row);
  }
  return rows;
}

/**
 * Compares each split with those before it, on both sides. The first is streamed and the others are held in
 * memory, so put the training split first. A cell is reported once for each split that gives it away.
 *
 * @example
 * const leaks = await findLeaks([
 *   { name: "train", batches: readPairs("train.tsv") },
 *   { name: "test", batches: readPairs("test.tsv") },
 * ]);
 */
export async function findLeaks(splits: readonly NamedSplit[], options: LeakOptions = {}): Promise<Leak[]> {
  checkOptions(options, { columns: COLUMNS, similarity: is.between(0.8, 1) });
  const { columns = TAJIK_FARSI, similarity = 0.9 } = options;
  if (splits.length < 2)
    throw new DabiraError("INVALID_OPTION", "Leaks lie between splits: give two or more.");
  const sources = [splits[0]!];
  const held: HeldSide[] = [];
  for (const split of splits.slice(1)) {
    const rows = await hold(split);
    sources.push({ name: split.name, batches: [rows] });
    held.push(...columns.map((side) => new HeldSide(split.name, rows, side, similarity)));
  }
  const leaks: Leak[][] = [];
  for (const [at, { name, batches }] of sources.slice(0, -1).entries()) {
    const later = held.slice(at * columns.length);
    let count = 0;
    for await (const rows of batches) {
      for (const row of rows) {
        count++;
        const keys = [{}, {}];
        for (const [place, target] of later.entries())
          target.check(cellOf(row, target.side), count, keys[place % 2]!);
      }
    }
    leaks.push(...later.map((target) => target.takeLeaks(name)));
  }
  return leaks.flat();
}
