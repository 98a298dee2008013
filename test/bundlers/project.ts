import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
// A bundler must not see that it runs under a test.
const inherited = Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|VITEST|TEST$)/.test(name));
const env = { ...Object.fromEntries(inherited), NEXT_TELEMETRY_DISABLED: "1", NO_COLOR: "1" };

/** A copy of app/ outside the checkout, with the built packages installed from their tarballs. */
export function createProject() {
  const cwd = mkdtempSync(join(tmpdir(), "dabira-app-"));
  cpSync(join(root, "test/bundlers/app"), cwd, { recursive: true });
  const filters = ["--filter", "dabira...", "--filter", "!{.}"];
  execFileSync(join(root, "node_modules/.bin/pnpm"), [...filters, "pack", "--pack-destination", cwd], {
    cwd: root,
  });
  const tarballs = readdirSync(cwd).filter((name) => name.endsWith(".tgz"));
  execFileSync(
    "npm",
    ["install", "--no-audit", "--no-fund", "--prefer-offline", ...tarballs.map((name) => `./${name}`)],
    { cwd, env },
  );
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

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript" };

/** Serves a folder on loopback, under a strict security policy. */
export async function serve(folder) {
  const server = createServer((request, response) => {
    const path = join(folder, new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html"));
    if (!existsSync(path)) return response.writeHead(404).end();
    response.writeHead(200, {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      "content-security-policy": "default-src 'self' 'wasm-unsafe-eval'; img-src data:",
    });
    response.end(readFileSync(path));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}
