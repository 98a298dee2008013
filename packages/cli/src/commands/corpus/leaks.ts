import { basename } from "node:path";
import { DabiraError } from "@dabira/core";
import { readLines } from "@dabira/core/node";
import type { Leak, ReadPairsOptions, Row } from "@dabira/corpus";
import type { Command } from "commander";
import { number } from "./arguments.ts";
import { type InputFlags, pairCommand, reading, sourceOf } from "./input.ts";
import { checkOutputs, sayFlattened } from "./output.ts";
import { count } from "./report.ts";

type Flags = InputFlags & { out?: string; text?: string; similarity?: number; fail?: boolean };

/** A line of plain text stands on both sides, and matches the one in its script. */
async function* textRows(
  path: string,
  { encoding, onBytes, columns = ["tg", "fa"] }: ReadPairsOptions,
): AsyncGenerator<Row[]> {
  for await (const lines of readLines(path, { encoding, onBytes }))
    yield lines.map((line) => ({ [columns[0]]: line, [columns[1]]: line }));
}

function summary(leaks: readonly Leak[], kinds: readonly string[]): string {
  const groups = new Map<string, Leak[]>();
  for (const leak of leaks) {
    const name = `${leak.split} in ${leak.otherSplit}`;
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name)!.push(leak);
  }
  const lines = [...groups].flatMap(([name, found]) => [
    `${name}: ${count(new Set(found.map(({ row }) => row)).size, "row")}`,
    ...[...new Set(found.map(({ side }) => side))].map((side) => {
      const sizes = kinds.map(
        (kind) => `${found.filter((leak) => leak.side === side && leak.kind === kind).length} ${kind}`,
      );
      return `  ${side}: ${sizes.join(", ")}`;
    }),
  ]);
  return `${lines.join("\n") || "No leaks."}\n`;
}

async function run(files: string[], flags: Flags): Promise<void> {
  const { filesOf, findLeaks, LEAK_KINDS, readPairs, writePairs } = await import("@dabira/corpus/internal");
  const { columns, similarity, text, out } = flags;
  const paths = await filesOf(files);
  // A folder lists dev before train.
  if (files.length === 1)
    paths.sort((a, b) => Number(/^train/i.test(basename(b))) - Number(/^train/i.test(basename(a))));
  const inputs = text ? [text, ...paths] : paths;
  await checkOutputs([out], inputs);

  const leaks = await reading("Comparing", inputs, flags, (options) => {
    const splits = text ? [{ name: text, batches: textRows(text, options) }] : [];
    for (let at = 0; at < paths.length; at += flags.parallel ? 2 : 1) {
      const source = sourceOf(paths.slice(at, at + (flags.parallel ? 2 : 1)), flags);
      splits.push({ name: paths[at]!, batches: readPairs(source, options) });
    }
    return findLeaks(splits, { columns, similarity });
  });
  if (out) {
    const rows = leaks.map(({ kind, side, split, row, text, otherSplit, otherRow, otherText }) => ({
      kind,
      side,
      split,
      row: String(row),
      text,
      other_split: otherSplit,
      other_row: String(otherRow),
      other_text: otherText,
    }));
    sayFlattened([await writePairs(out, [rows], { columns: ["kind", "side"] })]);
  }
  (out === "-" ? process.stderr : process.stdout).write(summary(leaks, LEAK_KINDS));
  if (flags.fail && leaks.length > 0)
    throw new DabiraError("INVALID_INPUT", `Found ${count(leaks.length, "leak")}.`);
}

export function addLeaks(corpus: Command): void {
  pairCommand(corpus, "leaks", "the splits, training first, or their folder")
    .description("find rows that an earlier split gives away")
    .option("-o, --out <file>", "list each leak there")
    .option("--text <file>", "also look for the rows in a plain text")
    .option(
      "--similarity <0.8..1>",
      "the share of letters that a near duplicate keeps (default: 0.9)",
      number,
    )
    .option("--fail", "exit with 1 if there is a leak")
    .action(run);
}
