import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { userEnv as env } from "../helpers/user-env.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** A copy of app/ outside the checkout, with the built packages installed from their tarballs. */
export function createProject() {
  const cwd = mkdtempSync(join(tmpdir(), "dabira-app-"));
  cpSync(join(root, "test/bundlers/app"), cwd, { recursive: true });
  // A prepack would write dist/ again, under the other tests.
  const flags = ["--config.ignore-scripts=true", "--filter", "dabira...", "--filter", "!{.}"];
  execFileSync(join(root, "node_modules/.bin/pnpm"), [...flags, "pack", "--pack-destination", cwd], {
    cwd: root,
  });
  const tarballs = readdirSync(cwd).filter((name) => name.endsWith(".tgz"));
  execFileSync("npm", ["install", ...tarballs.map((name) => `./${name}`)], { cwd, env });
  const bin = (name) => join(cwd, "node_modules/.bin", name);
  return {
    cwd,
    run: (name, ...args) => execFileSync(bin(name), args, { cwd, env, encoding: "utf8", stdio: "pipe" }),
    /** Starts a tool's own server, and gives the address that it prints. */
    async start(name, ...args) {
      const child = spawn(bin(name), args, { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
      let printed = "";
      while (!/ready in[\s\S]*http:\S+\n|http:\S+\n[\s\S]*ready in/i.test(printed))
        printed += await once(child.stdout, "data");
      return { url: /http:\/\/[\d.]+:\d+/.exec(printed)[0], close: () => child.kill() };
    },
  };
}
