import { cp } from "node:fs/promises";
import type { Options } from "tsup";

/** The build that every package shares: ESM and CJS, with types, and tables inlined as text. */
export function library(entry: Options["entry"]): Options {
  return {
    entry,
    format: ["esm", "cjs"],
    target: "es2023",
    dts: true,
    clean: true,
    // One copy of each class across a package's entries, so that `instanceof` holds.
    splitting: true,
    loader: { ".tsv": "text" },
    // Gives CommonJS an `import.meta.url`, by which the models are found.
    shims: true,
    // Left for the runtime or the app's bundler to resolve, by "imports" in package.json.
    external: [/^#shipped\//, "#onnxruntime"],
    removeNodeProtocol: false,
  };
}

/** Models travel with the credit for their data. */
export const copyNotice = (): Promise<void> => cp("../../NOTICE", "dist/NOTICE");
