import { spawn } from "node:child_process";
import { DabiraError } from "@dabira/core";
import { HAS_PROC, killTree, usageOf } from "./process-tree.ts";

export interface ProcessOptions {
  /** Seconds without output, after which it has hung. */
  timeout: number;
  input?: string;
  /** The most characters on stdout. */
  maxOutput?: number;
  /** Takes stderr as it comes, which then counts as output. */
  onLog?: (text: string) => void;
}

export interface Ended {
  stdout: string;
  wallMs: number;
  /** As last seen, so missing for a process that ends at once. */
  cpuMs?: number;
  peakBytes?: number;
}

export class ProcessError extends DabiraError {
  constructor(
    message: string,
    readonly exitCode?: number,
  ) {
    super("ENGINE_FAILED", message);
  }
}

const TICK_MS = 100;
const KEPT_LOG = 4000;

const running = new Set<number>();

function killRunning(): void {
  for (const pid of running) killTree(pid);
}

/** Runs a program with arguments, or a line for the shell. It does not outlive this process. */
export function runProcess(command: string | readonly string[], options: ProcessOptions): Promise<Ended> {
  const { timeout, input = "", maxOutput = 2 ** 28, onLog } = options;
  const [program, ...args] = [command].flat();
  const child = spawn(program!, args, {
    shell: typeof command === "string",
    detached: !HAS_PROC && process.platform !== "win32",
    // Python would otherwise choose by the locale, and hold its lines back.
    env: { PYTHONUTF8: "1", PYTHONUNBUFFERED: "1", ...process.env },
  });
  const { pid } = child;
  if (running.size === 0) process.off("exit", killRunning).on("exit", killRunning);
  if (pid) running.add(pid);

  return new Promise((resolve, reject) => {
    const began = performance.now();
    const ended: Ended = { stdout: "", wallMs: 0 };
    let [log, ticks, quietTicks] = ["", 0, 0];

    function fail(reason: string, exitCode?: number): void {
      if (pid && running.has(pid)) killTree(pid);
      clearInterval(watch);
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
      const last = log.trim().split("\n").slice(-3).join(" ").replace(/\s+/g, " ").slice(-500);
      reject(new ProcessError(last ? `${reason}: ${last}` : `${reason}.`, exitCode));
    }

    // Ticks are counted, and not the clock, so that time spent suspended is no hang.
    const watch = setInterval(() => {
      if (++quietTicks * TICK_MS > timeout * 1000)
        return fail(`It wrote nothing for ${timeout} s, and was stopped`);
      // A long run is looked at less often.
      if (!pid || !running.has(pid) || (++ticks > 300 && ticks % 10 > 0)) return;
      const usage = usageOf(pid);
      for (const name of ["cpuMs", "peakBytes"] as const) {
        if (usage[name] > (ended[name] ?? 0)) ended[name] = usage[name];
      }
    }, TICK_MS);

    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      quietTicks = 0;
      ended.stdout += text;
      if (ended.stdout.length > maxOutput) fail(`It wrote over ${maxOutput} characters, and was stopped`);
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      log = (log + text).slice(-KEPT_LOG);
      if (onLog) quietTicks = 0;
      onLog?.(text);
    });
    // One that stops reading early is judged by its exit and its output.
    child.stdin.on("error", () => {}).end(input);
    child.on("error", (error) => fail(`It could not be started (${error.message})`));
    child.on("exit", () => running.delete(pid!));
    child.on("close", (code, signal) => {
      if (code !== 0)
        return fail(signal ? `It died of ${signal}` : `It exited with ${code}`, code ?? undefined);
      clearInterval(watch);
      resolve({ ...ended, wallMs: performance.now() - began });
    });
  });
}
