import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { bin } from "./helpers/command.ts";
import { folder } from "./helpers/folder.ts";

const root = fileURLToPath(new URL("..", import.meta.url));
const packages = readdirSync(join(root, "packages"));
const pages = [
  "README.md",
  ...readdirSync(join(root, "docs")).flatMap((name) => (name.endsWith(".md") ? [`docs/${name}`] : [])),
  ...packages.map((name) => `packages/${name}/README.md`),
];

/** An empty project in which the built packages and the command are installed. */
function project() {
  const cwd = folder();
  mkdirSync(join(cwd, "node_modules/@dabira"), { recursive: true });
  mkdirSync(join(cwd, "node_modules/.bin"));
  for (const name of packages) {
    symlinkSync(
      join(root, "packages", name),
      join(cwd, "node_modules", name === "dabira" ? name : `@dabira/${name}`),
    );
  }
  writeFileSync(join(cwd, "node_modules/.bin/dabira"), `#!/bin/sh\nexec node "${bin}" "$@"\n`, {
    mode: 0o755,
  });
  const env = { ...process.env, PATH: join(cwd, "node_modules/.bin") + delimiter + process.env.PATH };
  return { cwd, env, encoding: "utf8", stdio: "pipe" };
}

/** `expression; // => value` becomes an assertion. */
function toProgram(example) {
  const asserted = example.replace(/^(\s*)(.+);\s*\/\/ => (.+)$/gm, "$1docAssert.deepEqual($2, $3);");
  return transformSync(`import docAssert from "node:assert/strict";\n${asserted}`, { loader: "ts" }).code;
}

for (const page of pages) {
  const examples = [
    ...readFileSync(join(root, page), "utf8").matchAll(
      /^```(ts|sh)\n(.*?)^```(?:\n\n```text\n(.*?)^```)?/gms,
    ),
  ];
  const runnable = examples.filter(([, kind, code]) => kind === "ts" || /(^|\| )dabira /m.test(code));
  if (runnable.length === 0) continue;
  test(`the examples in ${page} run`, () => {
    const options = project();
    for (const [, kind, code, shown] of runnable) {
      if (kind === "ts") writeFileSync(join(options.cwd, "example.mjs"), toProgram(code));
      const output =
        kind === "ts"
          ? execFileSync("node", ["example.mjs"], options)
          : execFileSync("bash", ["-euc", code], options);
      // A `text` block straight after an example is its output.
      if (shown) expect(output).toBe(shown);
    }
  });
}
