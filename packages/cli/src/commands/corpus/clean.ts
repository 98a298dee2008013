import type { CleanOptions } from "@dabira/corpus";
import { type Command, Option } from "commander";
import { number } from "./arguments.ts";
import { type InputFlags, pairCommand, reading, sourceOf } from "./input.ts";
import { checkOutputs, type OutputFlags, sayFlattened, targetOf, withFormat } from "./output.ts";
import { count, say } from "./report.ts";

type Flags = InputFlags & OutputFlags & CleanOptions & { rejected?: string };

/** `clean.tsv.gz` gives `clean.rejected.tsv.gz`. */
function rejectedBeside(out: string): string {
  if (out === "-" || out.startsWith("/dev/")) return "rejected.tsv";
  return out.replace(
    /(\.(?:tsv|csv|jsonl))?(\.gz)?$/i,
    (_, format = ".tsv", zip = "") => `.rejected${format}${zip}`,
  );
}

async function run(files: string[], flags: Flags): Promise<void> {
  const { clean, filesOf, freeName, readPairs, withWriters } = await import("@dabira/corpus/internal");
  const { preset, normalize, dropForeign, wordsOnly, dedupe, minScore, clauses, addScore, columns } = flags;
  const steps = { preset, normalize, dropForeign, wordsOnly, dedupe, minScore, clauses, addScore, columns };
  const source = sourceOf(files, flags);
  const inputs = await filesOf(source);
  const rejectedPath = flags.rejected ?? rejectedBeside(flags.out);
  await checkOutputs([targetOf(flags), rejectedPath], inputs);

  const reasons = new Map<string, number>();
  let saved = 0;
  const [out, rejects] = await reading("Cleaning", inputs, flags, (options) =>
    withWriters([targetOf(flags), rejectedPath], { columns }, async (writers) => {
      for await (const batch of clean(readPairs(source, options), steps)) {
        await writers[0]!.write(batch.kept);
        await writers[1]!.write(
          batch.rejected.map(({ row, reason }) => ({ ...row, [freeName(row, "reason")]: reason })),
        );
        for (const { reason } of batch.rejected) reasons.set(reason, (reasons.get(reason) ?? 0) + 1);
        saved += batch.clauses;
      }
      return [writers[0]!, writers[1]!] as const;
    }),
  );
  const kept = out.rows - saved;
  say(
    `Read ${count(kept + rejects.rows, "row")}: kept ${count(kept, "row")}, rejected ${count(rejects.rows, "row")} into ${rejectedPath}.`,
  );
  for (const [reason, size] of reasons) say(`  ${reason}: ${count(size, "row")}`);
  if (saved > 0) say(`Also kept ${count(saved, "clause")} of the partly misaligned rows.`);
  sayFlattened([out, rejects]);
}

export function addClean(corpus: Command): void {
  withFormat(pairCommand(corpus, "clean").requiredOption("-o, --out <file>", "where the kept rows go"))
    .description("normalize pairs, and reject foreign, repeated and misaligned ones")
    .option("--rejected <file>", "where the others go, each with its reason (default: beside --out)")
    .addOption(
      new Option("--preset <name>", "default: aligned").choices(["aligned", "arabov", "parstranslit"]),
    )
    .option("--min-score <0..1>", "reject pairs that align less; 0 skips letter alignment", number)
    .option("--add-score", "add each kept pair's score as a column")
    .option("--no-clauses", "reject a partly wrong row whole")
    .option("--no-normalize", "leave letters and spaces as they are")
    .option("--drop-foreign", "reject rows with letters of other scripts")
    .option("--no-drop-foreign", "keep them")
    .option("--words-only", "remove punctuation, digits and other scripts; lower-case Tajik")
    .option("--dedupe", "reject repeated pairs")
    .option("--no-dedupe", "keep them")
    .action(run);
}
