// The command, for the package that the git URL installs. It is bundled with the libraries that it uses, since
// installed whole they would be larger than the models.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Metafile } from "esbuild";
import cli from "../../packages/cli/tsup.config.ts";

const FOLDER = "dist/command";

function licenceOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`==== ${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** The command holds the whole library, so these cover its bundle too. */
function licences({ inputs }: Metafile): string {
  const folders = Object.keys(inputs).flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  return `${[...new Set(folders)].map(licenceOf).sort().join("\n\n")}\n`;
}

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
  writeFileSync("dist/THIRD-PARTY-NOTICES", licences(metafile));
}
