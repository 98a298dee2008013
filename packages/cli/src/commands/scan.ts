import { DabiraError } from "@dabira/core";
import { readText } from "@dabira/core/node";
import type { Command } from "commander";
import { createTransliterator, type Scansion } from "dabira";
import { type EngineFlags, engineFor, withEngineOptions } from "../text/engine.ts";
import { write } from "../text/outputs.ts";
import { nameOf } from "../text/read-bytes.ts";

interface Flags extends EngineFlags {
  text?: string;
  encoding?: string;
  json?: boolean;
}

/** About twice the Shahnameh. A poem is held in memory, with its syllables. */
const LONGEST_POEM = 6_000_000;
const SIGNS = { short: "u", long: "-", overlong: "-u" };

async function readPoem(path: string, encoding: string | undefined): Promise<string> {
  let poem = "";
  for await (const piece of readText(path, { encoding })) {
    poem += piece;
    if (poem.length > LONGEST_POEM) {
      const limit = LONGEST_POEM.toLocaleString("en");
      throw new DabiraError(
        "LIMIT_EXCEEDED",
        `${nameOf(path)} is over ${limit} characters. Scan it in parts.`,
      );
    }
  }
  return poem;
}

async function* report({ metre, lines }: Scansion): AsyncGenerator<string> {
  const fitting = lines.filter(({ fits }) => fits).length;
  yield metre
    ? `Metre: ${metre.name.tg} (${metre.name.fa})\nFeet: ${metre.feet}\nPattern: ${metre.pattern}\n` +
      `${fitting} of ${lines.length} half-lines fit.\n\n`
    : "No metre fits half of the half-lines.\n\n";
  for (const { line, syllables, fits } of lines) {
    const weights = syllables.map(({ weight }) => SIGNS[weight]).join("");
    const remark = metre && !fits ? "\tdoes not fit" : "";
    yield `${line}\t${weights}\t${syllables.map(({ text }) => text).join("·")}${remark}\n`;
  }
}

async function scanPoem(file: string | undefined, flags: Flags): Promise<void> {
  if (file !== undefined && flags.text !== undefined)
    throw new DabiraError("INVALID_OPTION", "Give --text or a file, not both.");
  const poem = flags.text ?? (await readPoem(file ?? "-", flags.encoding));
  const scansion = await createTransliterator({ engine: engineFor(flags) }).scan(poem);
  if (scansion.lines.length === 0) {
    const name = flags.text === undefined ? nameOf(file ?? "-") : "--text";
    throw new DabiraError("INVALID_INPUT", `${name} has no Tajik or Farsi text to scan.`);
  }
  await write(undefined, flags.json ? [Buffer.from(`${JSON.stringify(scansion)}\n`)] : report(scansion));
}

export function addScan(program: Command): void {
  withEngineOptions(
    program
      .command("scan")
      .description("name the metre of a poem, and show the syllables of each half-line")
      .argument("[file]", "plain text in either script (default: standard input)")
      .option("--text <text>", "take this text instead")
      .option("--encoding <name>", "of the file, such as windows-1256 (default: utf-8, or what a BOM says)")
      .option("--json", "print what the library's scan gives"),
  ).action(scanPoem);
}
