import {
  checkLanguage,
  DIGIT_STYLES,
  type DigitStyle,
  EZAFE_STYLES,
  type EzafeStyle,
  type Language,
  otherLanguage,
} from "@dabira/core";
import { type Command, Option } from "commander";
import { type AnalyzedWord, createTransliterator, type Transliterator } from "dabira";
import { type EngineFlags, engineFor, withEngineOptions } from "../text/engine.ts";
import { runFilter, type TextFlags, textCommand, withLanguage } from "../text/files.ts";
import { readLexicons } from "../text/lexicon-file.ts";

interface Flags extends TextFlags, EngineFlags {
  to?: Language;
  lexicon?: string;
  digits?: DigitStyle;
  ezafe?: EzafeStyle;
  explain?: boolean;
}

const EXPLAIN_HEADER = "line\tcolumn\tsource\ttarget\tconfidence\talternatives\n";

function explainWord(line: number, { source, target, confidence, alternatives }: AnalyzedWord): string {
  const others = alternatives.map((other) => `${other.text} ${other.confidence.toFixed(3)}`).join(", ");
  return `${[line, source.start + 1, source.text, target.text, confidence.toFixed(3), others].join("\t")}\n`;
}

async function transliterateFiles(files: string[], flags: Flags, command: Command): Promise<void> {
  if (process.argv.length <= 2 && process.stdin.isTTY) command.help();
  const { digits, ezafe, explain } = flags;
  const engine = engineFor(flags);
  const lexicons = flags.lexicon ? await readLexicons(flags.lexicon, flags.encoding) : undefined;
  const transliterators: Partial<Record<Language, Transliterator>> = {};
  const toward = (to: Language): Transliterator =>
    (transliterators[to] ??= createTransliterator({ engine, to, digits, ezafe, lexicon: lexicons?.[to] }));

  await runFilter("Transliterating", files, flags, async function* (blocks) {
    let line = 0;
    if (explain) yield EXPLAIN_HEADER;
    for await (const [block, from] of withLanguage(blocks, flags.to && otherLanguage(flags.to))) {
      const transliterator = from && toward(otherLanguage(from));
      if (!explain) {
        yield transliterator ? await transliterator.transliterate(block) : block;
        continue;
      }
      for (const text of block.replace(/\r?\n$|\r$/, "").split(/\r\n?|\n/)) {
        line++;
        const words = (await transliterator?.analyze(text))?.words ?? [];
        yield words.map((word) => explainWord(line, word)).join("");
      }
    }
  });
}

export function addTransliterate(program: Command): void {
  textCommand(program)
    .description("Transliterate Persian between Tajik Cyrillic and Perso-Arabic.")
    .option("--to <language>", "fa or tg (default: the one that the text is not in)", (to) =>
      checkLanguage(to, "--to"),
    )
    .option("--lexicon <file>", "spellings that always win: a table of pairs, or a JSON object")
    .addOption(
      new Option("--digits <style>", "default: persian in Farsi, ascii in Tajik").choices(DIGIT_STYLES),
    )
    .addOption(
      new Option("--ezafe <style>", "the ezafe after a silent he (default: none)").choices(EZAFE_STYLES),
    )
    .option("--explain", "print each word with its confidence and alternatives")
    .action(transliterateFiles);
  withEngineOptions(program);
}
