import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { DabiraError } from "@dabira/core";
import { DOUBT_THRESHOLD } from "@dabira/core/internal";
import { checkWritable, isSameFile, writeAside } from "@dabira/core/node";
import {
  type Doubt,
  LIMITS,
  type ReviewRow,
  readCorrections,
  toReviewRow,
  writeReview,
} from "@dabira/documents";
import { type Command, InvalidArgumentError } from "commander";
import { guardFilesRead, identityOf, type ReadFlags } from "./guards.ts";
import type { Input } from "./inputs.ts";
import { readBytes } from "./read-bytes.ts";

export interface ReviewFlags {
  review?: string;
  corrections?: string;
  threshold?: number;
}

export function withReviewOptions(command: Command): Command {
  const parse = (value: string): number => {
    if (/^(?:0?\.\d+|0|1(?:\.0*)?)$/.test(value)) return Number(value);
    throw new InvalidArgumentError("It must be a number from 0 to 1.");
  };
  return command
    .option("--review <file>", "list the uncertain words in a table: .xlsx, .csv or .tsv")
    .option(
      "--threshold <confidence>",
      `the confidence under which --review lists a word (default: ${DOUBT_THRESHOLD})`,
      parse,
    )
    .option("--corrections <file>", "apply the corrections that were filled into such a table");
}

const readRows = async (path: string): Promise<ReviewRow[]> =>
  readCorrections(await readBytes(path, LIMITS.textBytes), path);

/** Refuses a review table that would take the place of someone's work. */
async function checkTarget(
  review: string,
  flags: ReviewFlags & ReadFlags & { overwrite?: boolean },
  inUse: string[],
): Promise<void> {
  if ((await Promise.all(inUse.map(identityOf))).includes(await identityOf(review))) {
    throw new DabiraError("INVALID_OPTION", `--review ${review} is also an input or an output.`);
  }
  // The table may take the place of the corrections, since it keeps them.
  await guardFilesRead("--review", [review], { ...flags, corrections: undefined });
  await checkWritable(review);
  const old = await stat(review).catch(() => {});
  if (!old?.isFile() || old.size === 0 || flags.overwrite) return;
  if (flags.corrections && (await isSameFile(review, flags.corrections))) return;
  const rows = await readRows(review).catch(() => {});
  if (rows?.length === 0) return;
  const fault = rows
    ? "holds corrections. Keep them with --corrections, or"
    : "is not a review table. Choose another name, or";
  throw new DabiraError("INVALID_OPTION", `${review} ${fault} add --overwrite to replace it.`);
}

/** The `--corrections` of one run, and the `--review` table that it fills. */
export class ReviewFiles {
  private readonly doubts = new Map<Input, Doubt[]>();
  private readonly byFile = new Map<string, Map<string, string>>();

  private constructor(
    private readonly review: string | undefined,
    private readonly inputs: readonly Input[],
    private readonly corrected: readonly ReviewRow[],
  ) {
    for (const { file, id, correction } of corrected) {
      this.byFile.set(resolve(file), (this.byFile.get(resolve(file)) ?? new Map()).set(id, correction));
    }
  }

  /** `inUse` has the paths of the inputs and the outputs. */
  static async open(flags: ReviewFlags, inputs: readonly Input[], inUse: string[]): Promise<ReviewFiles> {
    if (flags.review) await checkTarget(flags.review, flags, inUse);
    let rows = flags.corrections ? await readRows(flags.corrections) : [];
    // One file may have been renamed or moved: the ids tell whether it is the same.
    if (inputs.length === 1 && new Set(rows.map(({ file }) => file)).size === 1) {
      rows = rows.map((row) => ({ ...row, file: inputs[0]!.path }));
    }
    const files = new ReviewFiles(flags.review, inputs, rows);
    const paths = new Set(inputs.map(({ path }) => resolve(path)));
    const others = rows.filter(({ file }) => !paths.has(resolve(file)));
    if (others.length === 0) return files;
    const message = `${flags.corrections} has corrections for files that are not among the inputs, such as "${others[0]!.file}".`;
    if (others.length === rows.length) throw new DabiraError("INVALID_INPUT", message);
    process.stderr.write(`dabira: ${message}\n`);
    return files;
  }

  correctionsFor({ path }: Input): ReadonlyMap<string, string> | undefined {
    return this.byFile.get(resolve(path));
  }

  add(input: Input, doubts: Doubt[]): void {
    this.doubts.set(input, doubts);
  }

  /** Writes the table. It keeps every correction that was given, so that one file can serve round after round. */
  async write(): Promise<void> {
    if (!this.review || this.doubts.size === 0) return;
    const rows = this.inputs.flatMap((input) =>
      (this.doubts.get(input) ?? []).map((doubt) =>
        toReviewRow(doubt, input.path, this.correctionsFor(input)?.get(doubt.id)),
      ),
    );
    const keyOf = ({ file, id }: ReviewRow): string => `${id} ${resolve(file)}`;
    const listed = new Set(rows.filter(({ correction }) => correction).map(keyOf));
    const all = rows.concat(this.corrected.filter((row) => !listed.has(keyOf(row))));
    const format = /\.xlsx$/i.test(this.review)
      ? "xlsx"
      : /\.(?:tsv|tab|txt)$/i.test(this.review)
        ? "tsv"
        : "csv";
    await writeAside(this.review, await writeReview(all, format));
  }
}
