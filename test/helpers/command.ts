import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const bin =
  process.env.DABIRA_BIN ?? fileURLToPath(new URL("../../packages/cli/dist/bin.js", import.meta.url));

/** Runs the built command. */
export function dabira(args, options = {}) {
  return spawnSync(process.execPath, [bin, ...args], { encoding: "utf8", ...options });
}
