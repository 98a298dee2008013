import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { type Plugin, transformWithOxc } from "vite";

const SOURCE = fileURLToPath(new URL("src/service-worker.ts", import.meta.url));

/** Writes the service worker, with the list of all that the build holds, whichever models those are. */
export const offline = (): Plugin => ({
  name: "offline",
  enforce: "post",
  async generateBundle(_, bundle) {
    const files = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
    const version = createHash("sha256").update(files.join()).digest("hex").slice(0, 16);
    const { code } = await transformWithOxc(await readFile(SOURCE, "utf8"), SOURCE);
    // It is no module, which not every browser can run as a service worker.
    const source = `const BUILD = ${JSON.stringify({ version, files })};\n${code.replace("export {};", "")}`;
    this.emitFile({ type: "asset", fileName: "service-worker.js", source });
  },
});
