// npm run version-packages: turns the waiting changesets into the next version, and its part of CHANGELOG.md.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { root, run } from "./workspace.mjs";

process.chdir(root);
const PLAN = "node_modules/release-plan.json";
const edit = (path, pattern, replace) =>
  writeFileSync(path, readFileSync(path, "utf8").replace(pattern, replace));

run(`changeset status --output ${PLAN}`);
const { changesets, releases } = JSON.parse(readFileSync(PLAN, "utf8"));
rmSync(PLAN);
const version = releases.find(({ name }) => name === "dabira")?.newVersion;
if (!version) throw new Error("No changeset is waiting. Add one with: npx changeset");

run("changeset version");
// Changesets leaves out the workspace's root, which is the package that the git URL installs.
edit("package.json", /"version": ".*"/, () => `"version": "${version}"`);
const entries = changesets.map(({ summary }) => `- ${summary.replace(/\n(?=.)/g, "\n  ")}\n`).join("");
edit("CHANGELOG.md", /^## /m, () => `## ${version}\n\n${entries}\n## `);
