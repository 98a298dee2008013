import { DabiraError, type Language } from "@dabira/core";
import { type ReadOptions, readLines } from "@dabira/core/node";
import type { Sides } from "../rows.ts";
import { sidesByScript } from "./parallel.ts";
import { isFilled } from "./records.ts";

const MAX_CHARACTERS = 100_000_000;

async function readEdition(path: string, options: ReadOptions): Promise<string[]> {
  const lines: string[] = [];
  let size = 0;
  for await (const batch of readLines(path, options)) {
    for (const line of batch) {
      lines.push(line);
      size += line.length + 1;
    }
    if (size > MAX_CHARACTERS)
      throw new DabiraError(
        "LIMIT_EXCEEDED",
        `${path} has over ${MAX_CHARACTERS} characters. Align it in parts.`,
      );
  }
  if (!lines.some(isFilled)) throw new DabiraError("INVALID_INPUT", `${path} has no text.`);
  return lines;
}

/**
 * The lines of two editions, which are told apart by their script.
 *
 * @example
 * const { tg, fa } = await readEditions(["book.tg.txt", "book.fa.txt"]);
 */
export async function readEditions(
  paths: Sides,
  options: ReadOptions = {},
): Promise<Record<Language, string[]>> {
  const [first, second] = [await readEdition(paths[0], options), await readEdition(paths[1], options)];
  return sidesByScript(paths, [first, second])[0] === "tg"
    ? { tg: first, fa: second }
    : { tg: second, fa: first };
}
