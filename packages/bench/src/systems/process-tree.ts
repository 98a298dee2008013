// A process and all that it started. Linux lists them in /proc; elsewhere they are a process group.
import { readdirSync, readFileSync } from "node:fs";

export const HAS_PROC = process.platform === "linux";

/** /proc counts CPU time in hundredths of a second. */
const TICK_MS = 10;

/** A process can end at any moment, and its files with it. */
function unlessGone<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const read = (path: string): string => unlessGone(() => readFileSync(`/proc/${path}`, "latin1")) ?? "";

function treeOf(root: number): number[] {
  const pids = [root];
  for (const pid of pids) {
    for (const thread of unlessGone(() => readdirSync(`/proc/${pid}/task`)) ?? []) {
      for (const child of read(`${pid}/task/${thread}/children`).match(/\d+/g) ?? [])
        pids.push(Number(child));
    }
  }
  return pids;
}

/** The CPU time so far, and the sum of each process's peak memory. Both are 0 without /proc. */
export function usageOf(root: number): { cpuMs: number; peakBytes: number } {
  const usage = { cpuMs: 0, peakBytes: 0 };
  for (const pid of treeOf(root)) {
    // After the name come the state and ten more fields, then the times of the process and of its ended children.
    const times = read(`${pid}/stat`)
      .replace(/^.*\) /s, "")
      .split(" ")
      .slice(11, 15);
    for (const ticks of times) usage.cpuMs += Number(ticks) * TICK_MS;
    usage.peakBytes += 1024 * Number(/^VmHWM:\s*(\d+)/m.exec(read(`${pid}/status`))?.[1] ?? 0);
  }
  return usage;
}

export function killTree(root: number): void {
  const pids = HAS_PROC ? treeOf(root) : [-root, root];
  for (const pid of pids) unlessGone(() => process.kill(pid, "SIGKILL"));
}
