import { join } from "node:path";
import { DabiraError } from "@dabira/core";
import { type Command, Option } from "commander";
import { type CategoryFlags, column, list, number, withCategories, withSeed } from "./arguments.ts";
import { type InputFlags, pairCommand, reading, sourceOf } from "./input.ts";
import { partsIn, removeParts } from "./old-parts.ts";
import { checkOutputs, type OutputFlags, sayFlattened, targetOf, withFormat } from "./output.ts";
import { count, say } from "./report.ts";

interface Flags extends InputFlags, OutputFlags, CategoryFlags {
  ratios: number[];
  folds?: number;
  group?: string;
  seed: number;
  gzip?: boolean;
  overwrite?: boolean;
}

function namesOf({ ratios, folds }: Flags): string[] {
  if (folds !== undefined) {
    if (!Number.isInteger(folds) || folds < 2 || folds > 100)
      throw new DabiraError("INVALID_OPTION", "--folds takes a whole number from 2 to 100.");
    return Array.from({ length: folds }, (_, at) => [
      join(`fold-${at + 1}`, "train"),
      join(`fold-${at + 1}`, "test"),
    ]).flat();
  }
  if (ratios.length === 2) return ["train", "test"];
  if (ratios.length === 3) return ["train", "dev", "test"];
  throw new DabiraError("INVALID_OPTION", "--ratios takes two or three numbers, such as 90,10 or 80,10,10.");
}

async function run(files: string[], flags: Flags): Promise<void> {
  const { filesOf, kFold, pathsOf, split, withCorpus, withWriters } = await import("@dabira/corpus/internal");
  const { ratios, folds, by, group, seed, outFormat = "tsv" } = flags;
  const names = namesOf(flags);
  const ending = (outFormat === "parallel" ? "" : `.${outFormat}`) + (flags.gzip ? ".gz" : "");
  const targets = names.map((name) => targetOf({ ...flags, out: join(flags.out, name + ending) }));
  const source = sourceOf(files, flags);
  const inputs = await filesOf(source);
  const paths = targets.flatMap(pathsOf);
  const leftOver = (await partsIn(flags.out, flags.columns)).filter((path) => !paths.includes(path));
  await checkOutputs([...targets, ...leftOver], inputs);
  if (leftOver.length > 0 && !flags.overwrite) {
    const others = leftOver.length > 1 ? ` and ${count(leftOver.length - 1, "other file")}` : "";
    throw new DabiraError(
      "INVALID_OPTION",
      `An earlier split left ${leftOver[0]}${others}, whose rows would leak into the new parts. Add --overwrite to remove the old parts, or name another --out.`,
    );
  }

  const written = await reading("Splitting", [...inputs, ...inputs], flags, (options) =>
    withCorpus(source, options, (corpus) =>
      withWriters(targets, { columns: flags.columns }, async (writers) => {
        const dealt = folds
          ? kFold(corpus, { folds, by, group, seed })
          : split(corpus, { ratios, by, group, seed });
        for await (const parts of dealt) {
          const batches = parts.flatMap((part) => (Array.isArray(part) ? [part] : [part.train, part.test]));
          for (const [at, rows] of batches.entries()) await writers[at]!.write(rows);
        }
        return writers;
      }),
    ),
  );
  await removeParts(leftOver);
  for (const path of leftOver) say(`Removed ${path}.`);
  for (const [at, { rows }] of written.entries()) say(`${names[at]}: ${count(rows, "row")}`);
  if (written.some(({ rows }) => rows === 0))
    say(`A part is empty: there are too few ${group ? "groups" : "rows"} to fill it.`);
  sayFlattened(written);
}

export function addSplit(corpus: Command): void {
  const command = pairCommand(corpus, "split")
    .description("make stratified train, dev and test files, or folds")
    .requiredOption("-o, --out <folder>", "where they go")
    .option(
      "--ratios <a,b,c>",
      "of train, dev and test, or of train and test",
      (text) => list(text).map(number),
      [80, 10, 10],
    )
    .addOption(
      new Option("--folds <k>", "write fold-1/train, fold-1/test and so on")
        .argParser(number)
        .conflicts("ratios"),
    )
    .option("--group <column>", "keep rows with the same text there together, such as a poem's", column)
    .option("--gzip", "zip the files")
    .option("--overwrite", "remove the parts of an earlier split that these do not replace");
  withFormat(withSeed(withCategories(command))).action(run);
}
