// Checks the packages as users get them: lints each tarball, then installs and runs them outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { installAndBuild, root, run } from "./workspace.mjs";

const scratch = mkdtempSync(join(tmpdir(), "dabira-install-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const USE = `Promise.all([transliterate("Салом, дунё!"), transliterate("کتاب"), formalize("میرم"), lite.transliterate("гул")]).then((texts) => console.log(texts.join("|")));`;
const PROGRAMS = {
  "import.mjs": `import { formalize, transliterate } from "dabira"; import * as lite from "dabira/lite"; ${USE}`,
  "require.cjs": `const { formalize, transliterate } = require("dabira"); const lite = require("dabira/lite"); ${USE}`,
};

/** Installs into an empty folder and runs the programs there. Gives a way to run more. */
function tryInstall(name, packages) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), "{}");
  const inFolder = (command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8" });
  inFolder("npm", "install", "--no-audit", "--no-fund", ...packages);
  for (const [file, program] of Object.entries(PROGRAMS)) {
    writeFileSync(join(cwd, file), program);
    assert.equal(inFolder("node", file), "سلام، دنیا!|китоб|می\u200cروم|گل\n");
    console.log(`${name}: ${file} works`);
  }
  return inFolder;
}

installAndBuild();
run(`pnpm --recursive --filter "./packages/*" pack --pack-destination "${scratch}"`, { quiet: true });
const tarballs = readdirSync(scratch).map((name) => join(scratch, name));
for (const tarball of tarballs) {
  run(`publint --strict "${tarball}"`, { quiet: true });
  run(`attw "${tarball}"`, { quiet: true });
}
console.log(`${tarballs.length} tarballs are clean under publint and attw`);

const withTarballs = tryInstall("tarballs", tarballs);
assert.equal(withTarballs("npx", "--no", "--", "dabira", "--text", "Салом"), "سلام\n");
// This takes the last commit, not the working tree.
tryInstall("git", [`git+${pathToFileURL(root)}`]);
