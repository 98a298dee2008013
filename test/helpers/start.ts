import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { bin } from "./command.ts";

/** Starts the built command without waiting for it, so that the test can serve it, use it or kill it. */
export function start(args, cwd, env = {}) {
  const child = spawn(process.execPath, [bin, ...args], { cwd, env: { ...process.env, ...env } });
  onTestFinished(() => child.kill("SIGKILL"));
  const printed = { stdout: "", stderr: "" };
  for (const name in printed) child[name].setEncoding("utf8").on("data", (text) => (printed[name] += text));
  const ended = once(child, "close").then(([status]) => ({ status, ...printed }));
  return {
    ended,
    firstLine: Promise.race([once(child.stdout, "data"), ended]).then(() =>
      (printed.stdout || printed.stderr).trim(),
    ),
    kill: () => child.kill("SIGKILL") && ended,
  };
}
