// The facade in other programs than Node 20. Run `npm run pack` first. Node comes from conda-forge, by micromamba.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import { emptyProject, expectLibraryToWork, installLine } from "./project.ts";

const project = emptyProject();
beforeAll(() => void project.run(`${installLine("packs/*")} bun@1.5.0 deno@2.9.6 workerd@1.20261217.1`));

test.each([22, 24])("Node %i", (major) => {
  project.run(`micromamba create --quiet --yes --prefix "$PWD/node${major}" -c conda-forge nodejs=${major}`);
  const node = `node${major}/bin/node`;
  expect(project.run(`${node} --version`)).toMatch(`v${major}.`);
  for (const file of ["import.mjs", "require.cjs"]) expectLibraryToWork(project, node, file);
});

test("Bun", () => expectLibraryToWork(project, "bun", "import.mjs"));

test("Deno", () => expectLibraryToWork(project, "deno run --allow-read", "import.mjs"));

describe("under Bun, native ONNX Runtime", () => {
  const wasLoaded = () => existsSync(join(project.cwd, "loaded"));
  beforeAll(() => {
    // A stand-in, so that a failure here sends nothing.
    project.write("node_modules/onnxruntime-node/index.js", 'require("fs").writeFileSync("loaded", "");');
    project.write(".env", "ORT_DISABLE_TELEMETRY=1\n");
    project.write(
      "native.mjs",
      'import { nodeRuntime } from "dabira/node"; await nodeRuntime().catch((error) => console.log(error.message));',
    );
  });

  test("is not loaded with its telemetry on, and the command does without it", () => {
    expect(project.run("bun native.mjs")).toContain("ORT_DISABLE_TELEMETRY=1 bun");
    expect(project.run("bun node_modules/@dabira/cli/dist/bin.js --text Салом")).toBe("سلام\n");
    expect(wasLoaded()).toBe(false);
  });

  test("is loaded if Bun was started with its telemetry off", () => {
    expect(project.run("ORT_DISABLE_TELEMETRY=1 bun native.mjs")).toBe("");
    expect(wasLoaded()).toBe(true);
  });
});

test("in workerd, lite runs and the neural engine says why it cannot", () => {
  project.write(
    "worker.js",
    `import { transliterate } from "dabira";
    import * as lite from "dabira/lite";
    export default {
      async test() {
        console.log(lite.transliterate("Салом"), await transliterate("Салом").catch((error) => error.message));
      },
    };`,
  );
  buildSync({
    absWorkingDir: project.cwd,
    entryPoints: ["worker.js"],
    outfile: "bundle.js",
    bundle: true,
    format: "esm",
    // Wrangler's.
    conditions: ["workerd", "worker", "browser"],
    logLevel: "error",
  });
  project.write(
    "config.capnp",
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [(name = "main", worker = (
      modules = [(name = "worker", esModule = embed "bundle.js")],
      compatibilityDate = "2026-01-01"
    ))]);`,
  );
  expect(project.run("workerd test config.capnp 2>&1")).toMatch(/سلام Cloudflare Workers .*"dabira\/lite"/);
});
