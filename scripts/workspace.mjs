// Installs and builds the workspace with nothing but Node and npm.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const settings = {
  // Turbo looks for pnpm on the PATH.
  PATH: `${join(root, "node_modules", ".bin")}${delimiter}${process.env.PATH}`,
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
};

/** Runs a command line in the workspace, and exits if it fails. A quiet one prints only then, on stderr. */
export function run(command, { quiet = false } = {}) {
  const stdio = quiet ? ["ignore", "pipe", "pipe"] : "inherit";
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: root,
    env: { ...process.env, ...settings },
    shell: true,
    stdio,
    maxBuffer: 2 ** 28,
  });
  if (status === 0) return;
  if (quiet) process.stderr.write(Buffer.concat([stdout, stderr]));
  process.exit(status ?? 1);
}

const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), "utf8") : undefined);

export function installAndBuild() {
  // pnpm keeps a copy of the lockfile that it last installed.
  if (read("node_modules/.pnpm/lock.yaml") !== read("pnpm-lock.yaml")) {
    console.error("Installing and building. This takes a minute or two, once.");
    const { packageManager } = JSON.parse(read("package.json"));
    const flags = "--frozen-lockfile --ignore-scripts --prod=false --config.confirmModulesPurge=false";
    run(`npx --yes ${packageManager} install ${flags}`, { quiet: true });
  }
  run("turbo run build", { quiet: true });
}
