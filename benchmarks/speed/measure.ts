import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";

export type Convert = (text: string) => string | Promise<string>;

export const BIN = "packages/cli/dist/bin.js";

/** Characters a second over the inputs, one call each, until they or the seconds run out. */
export async function rateOf(convert: Convert, inputs: readonly string[], seconds = 2): Promise<number> {
  const began = performance.now();
  let characters = 0;
  for (const input of inputs) {
    const output = convert(input);
    // Reading a character makes V8 join a string that was only added up, as any real use would.
    (typeof output === "string" ? output : await output).charCodeAt(0);
    characters += input.length;
    if (performance.now() - began > 1000 * seconds) break;
  }
  return (1000 * characters) / (performance.now() - began);
}

/** The memory of a process and its children, in megabytes. Linux only; elsewhere it is 0. */
function memoryOf(pid: number | string): number {
  try {
    const own = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) / 1000;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
    return children.reduce((sum: number, child: string) => sum + memoryOf(child), own);
  } catch {
    return 0;
  }
}

/** Runs the built command, and gives its time and the peak memory of all its processes together. */
export async function runCommand(
  args: string[],
  cwd?: string,
): Promise<{ seconds: number; megabytes: number }> {
  const began = performance.now();
  const child = spawn(process.execPath, [`${process.cwd()}/${BIN}`, ...args], {
    cwd,
    stdio: ["ignore", "ignore", "pipe"],
  });
  let megabytes = 0;
  const watch = setInterval(() => (megabytes = Math.max(megabytes, memoryOf(child.pid!))), 50);
  const [message, [code]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  clearInterval(watch);
  if (code !== 0) throw new Error(`dabira ${args.join(" ")} failed: ${message}`);
  return { seconds: (performance.now() - began) / 1000, megabytes };
}

export const rounded = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.map((cell) => (typeof cell === "number" ? rounded(cell) : cell)).join(" | ")} |`);
}

export function printHeader(...names: string[]): void {
  console.log();
  printRow(...names);
  printRow(...names.map(() => "---"));
}
