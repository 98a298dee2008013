import { formatReport, Scorecard, type ScorecardOptions } from "@dabira/bench";
import { DabiraError, messageOf } from "@dabira/core/internal";
import { withProgress } from "../../progress.ts";
import { readRows } from "./rows.ts";

export interface ScoreFlags extends ScorecardOptions {
  reference: string[];
  categories?: string;
  json?: boolean;
  encoding?: string;
}

export async function runScore(files: string[], flags: ScoreFlags): Promise<void> {
  const { reference, categories, json, encoding, ...options } = flags;
  const systems = files.length > 0 ? files : ["-"];
  const paths = [...systems, ...reference, ...(categories ? [categories] : [])];
  if (paths.indexOf("-") !== paths.lastIndexOf("-")) {
    throw new DabiraError("INVALID_OPTION", "Standard input can stand for only one of the files.");
  }
  if (files.length === 0 && process.stdin.isTTY) {
    throw new DabiraError("INVALID_OPTION", "Name a file of hypotheses, or pipe them in.");
  }
  const card = new Scorecard(
    systems.map((path) => (path === "-" ? "stdin" : path)),
    options,
  );
  const textCount = systems.length + reference.length;
  const decomposed = new Set<string>();
  await withProgress("Scoring", paths, async (onBytes) => {
    let line = 0;
    for await (const rows of readRows(paths, { encoding, onBytes })) {
      for (const row of rows) {
        line++;
        for (let i = 0; i < textCount && !options.fold; i++) {
          if (row[i] !== row[i]!.normalize()) decomposed.add(paths[i]!);
        }
        try {
          card.add(
            row.slice(0, systems.length),
            row.slice(systems.length, textCount),
            row[textCount]?.trim(),
          );
        } catch (cause) {
          throw new DabiraError("INVALID_INPUT", `Line ${line}: ${messageOf(cause)}`, { cause });
        }
      }
    }
  });
  const report = card.report();
  for (const path of decomposed) {
    process.stderr.write(
      `dabira: ${path === "-" ? "standard input" : path} is not in Unicode's NFC form, so letters that look the same may count as errors. Normalize it, or use --fold.\n`,
    );
  }
  process.stdout.write(`${json ? JSON.stringify(report, null, 2) : formatReport(report)}\n`);
}
