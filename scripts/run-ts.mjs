// Runs a TypeScript file against the packages' source: node scripts/run-ts.mjs FILE [ARGS…]
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

const [entry, ...args] = process.argv.slice(2);
// One folder below the neural package, where its code looks for its runtimes.
const outfile = fileURLToPath(new URL(`../packages/neural/.run/${process.pid}.mjs`, import.meta.url));

/** Each package finds its models from the address of its shipped.ts, which bundling would lose. */
const keepAddresses = {
  name: "keep-addresses",
  setup: ({ onLoad }) =>
    onLoad({ filter: /src.shipped\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path))),
      loader: "ts",
    })),
};

await build({
  plugins: [keepAddresses],
  entryPoints: [entry],
  outfile,
  bundle: true,
  platform: "node",
  format: "esm",
  tsconfig: fileURLToPath(new URL("../tsconfig.json", import.meta.url)),
  loader: { ".tsv": "text" },
  external: ["onnxruntime-*", "esbuild", "playwright-core"],
  banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
});
const { status } = spawnSync(process.execPath, [...process.execArgv, outfile, ...args], { stdio: "inherit" });
rmSync(outfile);
process.exit(status ?? 1);
