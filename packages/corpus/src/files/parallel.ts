import { detectLanguage } from "@dabira/core";
import { readLines } from "@dabira/core/node";
import type { Row, Sides } from "../rows.ts";
import { columnName } from "./columns.ts";
import { inputError, isFilled } from "./records.ts";
import type { TableOptions } from "./table.ts";

/** Which of two texts is the Tajik, by script. */
export function sidesByScript(paths: Sides, texts: readonly (readonly string[])[]): Sides {
  const [first, second] = texts.map((lines) =>
    detectLanguage(lines.filter(isFilled).slice(0, 1000).join("\n")),
  );
  if (first && first === second) {
    const name = first === "tg" ? "Tajik" : "Farsi";
    throw inputError(paths[1], 1, `cannot tell this file from ${paths[0]}: both look ${name}.`);
  }
  return first === "fa" || second === "tg" ? ["fa", "tg"] : ["tg", "fa"];
}

/** The rows of two text files that match line by line. */
export async function* readParallel(paths: Sides, options: TableOptions): AsyncGenerator<Row[]> {
  const files = paths.map((path) => readLines(path, options));
  const waiting: string[][] = [[], []];
  let names = options.columns?.map(columnName) as Sides | undefined;
  let line = 0;
  try {
    for (;;) {
      for (const side of [0, 1]) {
        if (waiting[side]!.length === 0) waiting[side] = (await files[side]!.next()).value ?? [];
      }
      const [first, second] = waiting as [string[], string[]];
      // Once a file has ended, the other may still have blank lines.
      const count = Math.min(first.length, second.length) || first.length + second.length;
      if (count === 0) return;
      names ??= sidesByScript(paths, waiting);
      const isSwapped = !options.columns && names[0] === "fa";
      const rows: Row[] = [];
      for (let at = 0; at < count; at++) {
        line++;
        const [a, b] = [first[at], second[at]];
        if (!isFilled(a ?? "") && !isFilled(b ?? ""))
          options.onSkip?.({ path: paths[0], line, reason: "blank" });
        else if (a === undefined || b === undefined) {
          const [longer, shorter] = a === undefined ? [paths[1], paths[0]] : paths;
          throw inputError(
            longer,
            line,
            `${shorter} has ended, and parallel files must be of one length. "dabira corpus align" pairs texts that are not.`,
          );
        } else rows.push(isSwapped ? { tg: b, fa: a } : { [names[0]]: a, [names[1]]: b });
      }
      waiting[0] = first.slice(count);
      waiting[1] = second.slice(count);
      yield rows;
    }
  } finally {
    await Promise.all(files.map((file) => file.return(undefined)));
  }
}
