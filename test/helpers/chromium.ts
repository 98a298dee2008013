import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** Lets WebGPU run where there is no GPU, on SwiftShader. */
export const SOFTWARE_WEBGPU = ["--enable-unsafe-webgpu", "--use-webgpu-adapter=swiftshader"];

/** Starts the system's Chromium, headless. `CHROMIUM` names it if it is not on the PATH. */
export function launchChromium(args: string[] = []): Promise<Browser> {
  const onPath = process.env.PATH!.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("Install chromium, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-quic", ...args] });
}
