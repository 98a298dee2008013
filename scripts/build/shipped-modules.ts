// A build step. Bundlers copy a file only if the code spells out its address, so this writes modules that do.
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

/** Vite, webpack and their kin copy what a `new URL` names. */
function asUrl(file: string): string {
  // Vite would make a small file a data: address, which a page's security policy may refuse.
  return `new URL("${file}${file.endsWith(".wasm") ? "" : "?no-inline"}", import.meta.url)`;
}

/** esbuild copies nothing unasked, but makes a module of any file. */
function asBytes(file: string): string {
  // Imported directly, without --splitting, each byte would be made a property of the module.
  const wrapper = `${file.replace("../", "").split("/").slice(1).reverse().join(".")}.js`;
  writeFileSync(`dist/${wrapper}`, `export { default } from "${file}" with { type: "bytes" };\n`);
  return `() => import("./${wrapper}")`;
}

/** Every file in a folder of models, as the built code asks for it. */
export function modelFiles(folder = "models"): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => `../models/${path.replaceAll(sep, "/")}`)
    .sort();
}

/** Writes the forms of `#shipped/GROUP` into `dist`, for each group of files. */
export function writeShippedModules(groups: Record<string, readonly string[]>): void {
  for (const [group, files] of Object.entries(groups)) {
    for (const [form, write] of Object.entries({ urls: asUrl, bytes: asBytes })) {
      const cases = files.map((file) => `  if (specifier === "${file}") return ${write(file)};\n`).join("");
      const otherwise = '  throw new Error("it does not come with the package");\n';
      writeFileSync(
        `dist/shipped-${group}.${form}.js`,
        `export function shipped(specifier) {\n${cases}${otherwise}}\n`,
      );
    }
  }
}
