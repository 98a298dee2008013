// Builds the package that the git URL installs. npm runs this in its own clone, with only the root's dependencies.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root, run } from "./workspace.mjs";

/** What the packages need from npm, as `name@range`. Their peers are large, and are not bundled. */
function libraries() {
  return readdirSync(join(root, "packages")).flatMap((name) => {
    const path = join(root, "packages", name, "package.json");
    const { dependencies, devDependencies, peerDependencies = {} } = JSON.parse(readFileSync(path, "utf8"));
    return Object.entries({ ...dependencies, ...devDependencies })
      .filter(([key, range]) => !range.startsWith("workspace:") && !(key in peerDependencies))
      .map(([key, range]) => `"${key}@${range}"`);
  });
}

// npm prepares its temporary clone twice: when it installs there, and again when it packs.
if (basename(root).startsWith("git-clone") && existsSync(join(root, "dist"))) process.exit();

if (!existsSync(join(root, "node_modules/.pnpm"))) {
  // The flags of the user's own install reach this one through the environment.
  const flags = "--global=false --include=dev --no-save --ignore-scripts --no-audit --no-fund";
  run(`npm install ${flags} ${[...new Set(libraries())].join(" ")}`, { quiet: true });
}
run("tsup", { quiet: true });
