import { checkLanguage, type Language, otherLanguage } from "@dabira/core/internal";
import { readLines } from "@dabira/core/node";
import type { Row } from "@dabira/corpus";
import type { Command } from "commander";
import { createTransliterator } from "dabira";
import { withProgress } from "../../progress.ts";
import { type EngineFlags, engineFor, withEngineOptions } from "../../text/engine.ts";
import { checkOutputs } from "./output.ts";

interface Flags extends EngineFlags {
  to: Language;
  out: string;
  encoding?: string;
}

async function* pairsOf(
  files: readonly string[],
  flags: Flags,
  onBytes: (count: number) => void,
): AsyncGenerator<Row[]> {
  const { to, encoding } = flags;
  const { stemOf } = await import("@dabira/corpus/internal");
  const { transliterate } = createTransliterator({ engine: engineFor(flags), to, loans: "literal" });
  for (const file of files) {
    const category = stemOf(file);
    for await (const lines of readLines(file, { encoding, onBytes })) {
      const texts = lines.filter((line) => line.trim());
      const outputs = await transliterate(texts);
      yield texts.map((text, at) => ({
        tg: "",
        fa: "",
        category,
        [otherLanguage(to)]: text,
        [to]: outputs[at]!,
      }));
    }
  }
}

export function addSynthesize(corpus: Command): void {
  const command = corpus
    .command("synthesize")
    .description("pair each line of text with its transliteration, to train the opposite direction on")
    .argument("<files...>", "text files; each one's name becomes its category")
    .requiredOption("--to <language>", "the side that the model writes: fa or tg", (to) =>
      checkLanguage(to, "--to"),
    )
    .requiredOption("--out <file>", "the file of pairs")
    .option("--encoding <name>", "such as utf-16le (default: utf-8)");
  withEngineOptions(command).action(async (files: string[], flags: Flags) => {
    await checkOutputs([flags.out], files, flags);
    const { writePairs } = await import("@dabira/corpus/internal");
    await withProgress("Synthesizing", files, (onBytes) =>
      writePairs(flags.out, pairsOf(files, flags, onBytes)),
    );
  });
}
