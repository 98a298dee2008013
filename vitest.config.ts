import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import tsconfig from "./tsconfig.json" with { type: "json" };

// Tests import the packages' source, so they need no build.
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [path]]) => ({
  find: new RegExp(`^${name.replace("*", ".*")}$`),
  replacement: fileURLToPath(new URL(path, import.meta.url)),
}));

const tests = (name: string): string[] =>
  ["test", "packages/*/test", "examples/*/test"].map((folder) => `${folder}/**/${name}.test.ts`);

export default defineConfig({
  resolve: { alias },
  plugins: [
    {
      name: "tables-as-text",
      transform: (text, id) => (id.endsWith(".tsv") ? `export default ${JSON.stringify(text)}` : null),
    },
  ],
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: "node", include: tests("*"), exclude: tests("*.{browser,install}") } },
      { extends: true, test: { name: "browser", include: tests("*.browser") } },
      {
        extends: true,
        test: { name: "install", include: tests("*.install"), testTimeout: 300_000, hookTimeout: 600_000 },
      },
    ],
  },
});
