import { execFileSync } from "node:child_process";
import { scratchFolder } from "../scratch.ts";

/** Runs one of this folder's Python scripts on a folder that lasts until this process ends. */
export function inScratch(script: string, ...args: string[]): { folder: string; printed: string } {
  const folder = scratchFolder();
  const python = process.env.PYTHON ?? "python3";
  // Its log is shown only if it fails.
  const options = { encoding: "utf8", stdio: "pipe" } as const;
  return {
    folder,
    printed: execFileSync(python, [`benchmarks/pretrained/${script}`, folder, ...args], options),
  };
}
