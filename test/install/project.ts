import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect } from "vitest";
import { userEnv } from "../helpers/user-env.ts";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** The README's install lines, as they are run for this checkout. */
export const installLines = readFileSync(join(root, "README.md"), "utf8")
  .match(/^npm install .+/gm)
  .map((line) => line.replace("/path/to/dabira/", root).replace("/path/to/dabira", root));

export const installLine = (part) => installLines.find((line) => line.includes(part));

/** An empty project outside the checkout, removed when its suite ends. */
export function emptyProject() {
  const cwd = mkdtempSync(join(tmpdir(), "dabira-install-"));
  afterAll(() => rmSync(cwd, { recursive: true }));
  const PATH = `${join(cwd, "node_modules/.bin")}:${userEnv.PATH}`;

  function write(name, content) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }

  /** Runs a line in bash, and gives what it prints. */
  function run(line) {
    const options = { cwd, env: { ...userEnv, PATH }, encoding: "utf8" };
    const { status, stdout, stderr } = spawnSync("bash", ["-euc", line], options);
    assert.equal(status, 0, `${line}\n${stdout}${stderr}`);
    return stdout;
  }

  write("package.json", "{}");
  return { cwd, write, run };
}

const USE = `Promise.all([transliterate("Салом, дунё!"), transliterate("کتاب"), formalize("میرم"), lite.transliterate("гул"), searchKey("гул") === lite.searchKey("گل")]).then((texts) => console.log(texts.join("|")));`;
export const PROGRAMS = {
  "import.mjs": `import { formalize, searchKey, transliterate } from "dabira"; import * as lite from "dabira/lite"; ${USE}`,
  "require.cjs": `const { formalize, searchKey, transliterate } = require("dabira"); const lite = require("dabira/lite"); ${USE}`,
};

/** Runs one of the programs, which use every model. */
export function expectLibraryToWork(project, command, file) {
  project.write(file, PROGRAMS[file]);
  expect(project.run(`${command} ${file}`)).toBe("سلام، دنیا!|китоб|می\u200cروم|گل|true\n");
}
