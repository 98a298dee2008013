import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, preview } from "vite";
import { launchChromium } from "../../../test/helpers/chromium.ts";

/** Builds the page in a folder and serves it, with a browser to open it in. */
export async function serve(folder) {
  const outDir = mkdtempSync(join(tmpdir(), "dabira-page-"));
  const config = { root: fileURLToPath(folder), logLevel: "error", build: { outDir } };
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  const browser = await launchChromium();
  async function close() {
    await Promise.all([browser.close(), server.close()]);
    rmSync(outDir, { recursive: true });
  }
  return { address: server.resolvedUrls.local[0], browser, close };
}
