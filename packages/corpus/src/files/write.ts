import { checkOption, checkOptions, DabiraError, is } from "@dabira/core/internal";
import Papa from "papaparse";
import { COLUMNS } from "../options.ts";
import { type Batches, cellOf, type Row, type Sides, TAJIK_FARSI } from "../rows.ts";
import { escapeFormula, FORMATS, type Format, formatOf } from "./format.ts";
import { type WriteText, withOutputs } from "./outputs.ts";

/** A file, in the format of its name (or else TSV) or in a given one, or two text files that take one side each. */
export type Target = string | { path: string; format?: Format } | { parallel: Sides };

export interface WritePairsOptions {
  /** The two sides, which parallel files take and an empty table has as its header. Default: `tg` and `fa`. */
  columns?: Sides;
}

export interface Written {
  rows: number;
  /** Cells whose tabs and line breaks became spaces, since TSV and text files cannot hold them. */
  flattened: number;
}

export interface PairWriter extends Written {
  write(rows: readonly Row[]): Promise<void>;
}

const BREAK = /[\t\r\n]/;

export const pathsOf = (target: Target): readonly string[] =>
  typeof target === "string" ? [target] : "path" in target ? [target.path] : target.parallel;

function formatOfTarget(target: Target): Format | "parallel" {
  if (typeof target === "string") return formatOf(target) ?? "tsv";
  return "path" in target
    ? checkOption(target.format ?? formatOfTarget(target.path), "format", is.oneOf(FORMATS))
    : "parallel";
}

class Writer implements PairWriter {
  rows = 0;
  flattened = 0;
  private header?: readonly string[];

  constructor(
    private readonly outputs: readonly WriteText[],
    private readonly format: Format | "parallel",
    private readonly sides: Sides,
  ) {}

  async write(rows: readonly Row[]): Promise<void> {
    if (rows.length === 0) return;
    if (this.format === "parallel") {
      for (const [at, side] of this.sides.entries()) {
        await this.outputs[at]!(`${rows.map((row) => this.flatten(cellOf(row, side))).join("\n")}\n`);
      }
    } else if (this.format === "jsonl") {
      await this.outputs[0]!(`${rows.map((row) => JSON.stringify(row)).join("\n")}\n`);
    } else {
      await this.begin(Object.keys(rows[0]!));
      await this.writeCells(rows.map((row) => this.cellsOf(row)));
    }
    this.rows += rows.length;
  }

  /** Writes the header, unless that is done. */
  async begin(header: readonly string[] = this.sides): Promise<void> {
    if (this.header || this.format === "parallel" || this.format === "jsonl") return;
    this.header = header;
    await this.writeCells([[...header]]);
  }

  private cellsOf(row: Row): string[] {
    const header = this.header!;
    let at = 0;
    for (const name in row) {
      if (name !== header[at++] && !header.includes(name)) {
        throw new DabiraError("INVALID_INPUT", `A row has the column "${name}", which the first row lacks.`);
      }
    }
    return header.map((name) => row[name] ?? "");
  }

  private flatten(cell: string): string {
    if (!BREAK.test(cell)) return cell;
    this.flattened++;
    return cell.replace(/[\t\r\n]+/g, " ");
  }

  private writeCells(table: string[][]): Promise<void> {
    const text =
      this.format === "csv"
        ? Papa.unparse(
            table.map((cells) => cells.map(escapeFormula)),
            { newline: "\n" },
          )
        : table.map((cells) => cells.map((cell) => this.flatten(cell)).join("\t")).join("\n");
    return this.outputs[0]!(`${text}\n`);
  }
}

/**
 * Gives `work` a writer for each target. No file is replaced unless `work` succeeds.
 *
 * @example
 * await withWriters(["short.tsv", "long.tsv"], {}, async ([short, long]) => {
 *   await short.write(rows.filter((row) => row.tg.length < 20));
 *   await long.write(rows.filter((row) => row.tg.length >= 20));
 * });
 */
export async function withWriters<T>(
  targets: readonly Target[],
  options: WritePairsOptions,
  work: (writers: PairWriter[]) => Promise<T>,
): Promise<T> {
  checkOptions(options, { columns: COLUMNS });
  return withOutputs(targets.flatMap(pathsOf), async (outputs) => {
    const writers = targets.map((target) => {
      return new Writer(
        outputs.splice(0, pathsOf(target).length),
        formatOfTarget(target),
        options.columns ?? TAJIK_FARSI,
      );
    });
    const result = await work(writers);
    for (const writer of writers) await writer.begin();
    return result;
  });
}

/**
 * Writes rows as unquoted TSV, CSV, JSON Lines or two parallel files, zipped if the name ends in `.gz`.
 * The first row's columns make the header. `-` is standard output.
 *
 * @example
 * await writePairs("pairs.tsv", [[{ tg: "салом", fa: "سلام" }]]);
 * await writePairs("pairs.jsonl.gz", readPairs("pairs.tsv"));
 */
export function writePairs(
  target: Target,
  batches: Batches,
  options: WritePairsOptions = {},
): Promise<Written> {
  return withWriters([target], options, async ([writer]) => {
    for await (const rows of batches) await writer!.write(rows);
    return { rows: writer!.rows, flattened: writer!.flattened };
  });
}
