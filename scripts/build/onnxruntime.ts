// A build step. The default runtime needs one script and one wasm file of onnxruntime-web, so the package has just those.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const FOLDER = "dist/onnxruntime";
const SCRIPT = "ort.wasm.bundle.min.mjs";
const WASM = "ort-wasm-simd-threaded.wasm";

const WASM_FILE = `../${FOLDER}/${WASM}`;

/** The groups of `#shipped` for the web runtimes. WebGPU's file stays in onnxruntime-web, an optional peer. */
export const WASM_FILES = {
  wasm: [WASM_FILE],
  webgpu: ["onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm"],
};

/** Writes the built form of "#onnxruntime". */
export function copyOnnxRuntime(): void {
  const from = dirname(createRequire(import.meta.url).resolve(`onnxruntime-web/${WASM}`));
  // onnxruntime-web comes without its licence files, so these are from the same release on PyPI.
  cpSync(new URL("onnxruntime-licence", import.meta.url), FOLDER, { recursive: true });
  cpSync(join(from, WASM), join(FOLDER, WASM));
  const script = readFileSync(join(from, SCRIPT), "utf8");
  writeFileSync(join(FOLDER, SCRIPT), script.replace(/^\/\/# sourceMappingURL=.*$/m, ""));
  // Not compiled with the rest, where CommonJS would get `require` for this `import`.
  for (const [extension, start] of Object.entries({ js: "export const ", cjs: "exports." })) {
    writeFileSync(
      join(FOLDER, `index.${extension}`),
      `${start}WASM_FILE = "${WASM_FILE}";\n${start}importScript = () => import("./${SCRIPT}");\n`,
    );
  }
}
