// The command, for the package that the git URL installs. It is bundled with the libraries that it uses, since
// installed whole they would be larger than the models.
import { writeFileSync } from "node:fs";
import { build } from "esbuild";
import cli from "../../packages/cli/tsup.config.ts";
import { licences } from "./licences.ts";

const FOLDER = "dist/command";

export async function bundleCommand(): Promise<void> {
  const { metafile } = await build({
    entryPoints: (cli.entry as string[]).map((entry) => `packages/cli/${entry}`),
    outdir: FOLDER,
    // Its paths lead to the packages' source, so they need no build.
    tsconfig: "tsconfig.json",
    bundle: true,
    splitting: true,
    platform: "node",
    format: "esm",
    target: "node20",
    charset: "utf8",
    loader: { ".tsv": "text" },
    external: ["#shipped/*", "#onnxruntime", "onnxruntime-*"],
    // Libraries in CommonJS ask for Node's modules with `require`.
    banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
    metafile: true,
  });
  // The command holds the whole library, so these cover its bundle too.
  writeFileSync("dist/THIRD-PARTY-NOTICES", licences(metafile));
}
