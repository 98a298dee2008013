import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Runs one of this folder's Python scripts on a folder that lasts until this process ends. */
export function inScratch(script: string, ...args: string[]): { folder: string; printed: string } {
  const folder = mkdtempSync(join(tmpdir(), "dabira-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  const python = process.env.PYTHON ?? "python3";
  // Its log is shown only if it fails.
  const options = { encoding: "utf8", stdio: "pipe" } as const;
  return {
    folder,
    printed: execFileSync(python, [`benchmarks/pretrained/${script}`, folder, ...args], options),
  };
}
