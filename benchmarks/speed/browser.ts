// Times the built packages in headless Chromium, and compares WebGPU's words with WebAssembly's. Build first.
// node scripts/run-ts.mjs benchmarks/speed/browser.ts DATA
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { launchChromium, SOFTWARE_WEBGPU } from "../../test/helpers/chromium.ts";
import { serve } from "../../test/helpers/serve-folder.ts";
import { scratchFolder } from "../scratch.ts";
import { headOf, readBook } from "./inputs.ts";
import { type Convert, printHeader, printRow } from "./measure.ts";

declare const systems: Record<string, () => Promise<Convert>>;

const APP = `globalThis.systems = {
  lite: async () => (await import("dabira/lite")).transliterate,
  wasm: async () => (await import("dabira")).transliterate,
  webgpu: async () =>
    (await import("dabira")).createTransliterator({ runtime: (await import("dabira/webgpu")).webgpuRuntime }).transliterate,
};`;
const LENGTHS = { lite: 2_000_000, wasm: 30_000, webgpu: 1500 };

const [data = ""] = process.argv.slice(2);
const outdir = scratchFolder();
buildSync({
  stdin: { contents: APP, resolveDir: "packages/cli" },
  // Without our paths, so that the packages are taken as they are built.
  tsconfigRaw: {},
  bundle: true,
  splitting: true,
  format: "esm",
  outdir,
  logLevel: "error",
});
writeFileSync(
  join(outdir, "index.html"),
  '<!doctype html><meta charset="utf-8"><script type="module" src="stdin.js"></script>',
);
const [server, browser] = await Promise.all([serve(outdir), launchChromium(SOFTWARE_WEBGPU)]);

printHeader("system", "from", "first answer, ms", "characters a second", "words as wasm has them");
for (const from of ["fa", "tg"] as const) {
  const book = readBook(data, from);
  let byWasm: string[] = [];
  for (const [name, length] of Object.entries(LENGTHS)) {
    const page = await browser.newPage();
    await page.goto(server.url);
    const text = headOf(book, length);
    const { first, rest, output } = await page.evaluate(
      async ({ name, text }) => {
        const began = performance.now();
        const convert = await systems[name]!();
        await convert(text.slice(-100));
        const first = performance.now() - began;
        return { first, output: await convert(text), rest: performance.now() - began - first };
      },
      { name, text },
    );
    await page.close();
    const words = output.trim().split(/\s+/);
    if (name === "wasm") byWasm = words;
    const same =
      name === "webgpu" ? `${words.filter((word, at) => word === byWasm[at]).length} of ${words.length}` : "";
    printRow(name, from, first, (1000 * text.length) / rest, same);
  }
}
await browser.close();
server.close();
