// A build step. Bundlers copy a file only if the code spells out its address, so this writes modules that do.
import { readdirSync, writeFileSync } from "node:fs";
import { sep } from "node:path";

/** Vite, webpack and their kin copy what a `new URL` names. */
function asUrl(file: string): string {
  // Vite would make a small file a data: address, which a page's security policy may refuse.
  return `new URL("${file}${file.startsWith(".") ? "?no-inline" : ""}", import.meta.url)`;
}

/** esbuild copies nothing unasked, but makes a module of any file. */
function asBytes(file: string): string {
  // Imported directly, without --splitting, each byte would be made a property of the module.
  const wrapper = `${file.split("/").slice(-2).reverse().join(".")}.js`;
  writeFileSync(`dist/${wrapper}`, `export { default } from "${file}" with { type: "bytes" };\n`);
  return `() => import("./${wrapper}")`;
}

/** Writes the modules into `dist`, for the models in `models` beside it. */
export function writeShippedModules(only?: readonly string[]): void {
  const paths = readdirSync("models", { recursive: true, encoding: "utf8" }).filter((path) =>
    path.includes(sep),
  );
  const models = paths.map((path) => `../models/${path.replaceAll(sep, "/")}`).sort();
  const groups = {
    models: models.filter((file) => !file.includes("/formalize/")),
    formal: models.filter((file) => file.includes("/formalize/")),
    wasm: ["onnxruntime-web/ort-wasm-simd-threaded.wasm"],
    webgpu: ["onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm"],
  };
  for (const [group, files] of Object.entries(groups)) {
    if (files.length === 0 || (only && !only.includes(group))) continue;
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
