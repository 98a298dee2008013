import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** Starts the system's Chromium, headless. `CHROMIUM` names it if it is not on the PATH. */
export function launchChromium(args = []) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("Install chromium, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-quic", ...args] });
}
