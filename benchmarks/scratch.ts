import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A folder that lasts until this process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "dabira-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}
