import { join } from "node:path";
import { bare } from "@dabira/core/internal";
import { readLines } from "@dabira/core/node";
import { bleu } from "@dabira/metrics";
import type { Formalizer } from "dabira";

export async function linesOf(path: string): Promise<string[]> {
  const lines: string[] = [];
  for await (const batch of readLines(path)) for (const line of batch) if (line) lines.push(line);
  return lines;
}

/** A file of `DATA/register`, which has a header and no quoting. */
export async function readRegister<Column extends string>(
  data: string,
  file: string,
): Promise<Record<Column, string>[]> {
  const [header = [], ...rows] = (await linesOf(join(data, "register", file))).map((line) =>
    line.split("\t"),
  );
  return rows.map(
    (cells) =>
      Object.fromEntries(header.map((name, at) => [name, cells[at] ?? ""])) as Record<Column, string>,
  );
}

export const readSplit = (data: string, split: "dev" | "test") =>
  readRegister<"colloquial" | "formal" | "formal_restyled" | "genre">(data, `${split}.tsv`);

export const TOKENIZER = { tokenize: "intl" } as const;
export const bleuOf = (outputs: readonly string[], references: readonly string[]): number =>
  bleu(outputs, references, TOKENIZER).score;

/** Every twentieth line of the formal text, which `training/formalize.sh` leaves out. */
export async function heldOutFormal(data: string): Promise<string[]> {
  return (await linesOf(join(data, "text", "fa-formal.txt.gz"))).filter((_, at) => (at + 1) % 20 === 0);
}

const countWords = (text: string): number => text.split(/\s+/).filter(Boolean).length;

/** The percentage of words that no edit touches. An edit that only adds a half-space does not count. */
export async function unchangedWords(formalizer: Formalizer, lines: readonly string[]): Promise<number> {
  const text = lines.join("\n");
  const { edits } = await formalizer.analyze(text);
  const changed = edits.filter(
    ({ source, target }) => bare(source.text).replaceAll(" ", "") !== bare(target.text),
  );
  return 100 * (1 - changed.reduce((sum, { source }) => sum + countWords(source.text), 0) / countWords(text));
}

export function printTable(header: readonly string[], rows: readonly (readonly (string | number)[])[]): void {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === "number" ? cell.toFixed(1) : cell)));
  for (const row of [header, header.map(() => "---"), ...cells]) console.log(`| ${row.join(" | ")} |`);
  console.log();
}
