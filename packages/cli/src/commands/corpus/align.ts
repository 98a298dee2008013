import type { AlignOptions } from "@dabira/corpus";
import { type Command, Option } from "commander";
import { number } from "./arguments.ts";
import { checkOutputs, type OutputFlags, sayFlattened, targetOf, withOutput } from "./output.ts";
import { count, say } from "./report.ts";

type Flags = OutputFlags & AlignOptions & { unpaired?: string; encoding?: string };

async function run(tajik: string, farsi: string, flags: Flags): Promise<void> {
  const { alignEditions, readEditions, writePairs } = await import("@dabira/corpus/internal");
  const { unit = "line", maxDistance, minConfidence, encoding } = flags;
  await checkOutputs([targetOf(flags), flags.unpaired], [tajik, farsi]);
  const editions = await readEditions([tajik, farsi], { encoding });
  const { pairs, unpaired } = alignEditions(editions.tg, editions.fa, { unit, maxDistance, minConfidence });
  const rows = pairs.map(({ tg, fa, confidence, distance, tgLine, faLine }) => ({
    tg,
    fa,
    confidence: confidence.toFixed(3),
    distance: String(distance),
    tg_line: String(tgLine),
    fa_line: String(faLine),
  }));
  const written = [await writePairs(targetOf(flags), [rows])];
  if (flags.unpaired) {
    const left = (["tg", "fa"] as const).map((side) =>
      unpaired[side].map(({ text, line }) => ({ tg: "", fa: "", [side]: text, line: String(line) })),
    );
    written.push(await writePairs(flags.unpaired, left));
  }
  say(
    `Found ${count(pairs.length, "pair")}. Left over: ${count(unpaired.tg.length, `Tajik ${unit}`)} and ${count(unpaired.fa.length, `Farsi ${unit}`)}.`,
  );
  if (unit === "line" && pairs.length * 4 < Math.min(unpaired.tg.length, unpaired.fa.length))
    say("If the editions are prose, try --unit sentence.");
  sayFlattened(written);
}

export function addAlign(corpus: Command): void {
  withOutput(corpus.command("align"))
    .description("pair the lines or sentences of two editions")
    .argument("<tajik>", "a text file")
    .argument("<farsi>", "a text file")
    .addOption(new Option("--unit <unit>", "default: line").choices(["line", "sentence"]))
    .option("--max-distance <consonants>", "default: 2, or a fifth of a longer text's", number)
    .option("--min-confidence <0..1>", "default: 0.5", number)
    .option("--unpaired <file>", "where the lines that are left over go")
    .option("--encoding <name>", "such as utf-16le (default: utf-8)")
    .action(run);
}
