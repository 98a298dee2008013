import { execFileSync } from "node:child_process";

export const HAZM_SCRIPT = "benchmarks/formalize/run_hazm.py";

/** Runs Hazm with a Python that has `requirements.txt` installed. */
export function runHazm(python: string, lines: readonly string[]): string[] {
  const output = execFileSync(python, [HAZM_SCRIPT], { input: `${lines.join("\n")}\n`, encoding: "utf8" });
  return output.split("\n").slice(0, lines.length);
}
