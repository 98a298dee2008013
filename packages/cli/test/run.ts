import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const bin = process.env.DABIRA_BIN ?? fileURLToPath(new URL("../dist/bin.js", import.meta.url));

/** Runs the built command. */
export function dabira(args, options = {}) {
  return spawnSync(process.execPath, [bin, ...args], { encoding: "utf8", ...options });
}

/** A folder with these files, removed when the test ends. */
export function folder(files = {}) {
  const path = mkdtempSync(join(tmpdir(), "dabira-"));
  onTestFinished(() => rmSync(path, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(path, name), content);
  return path;
}
