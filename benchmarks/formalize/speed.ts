// Times the built command and the library against Hazm, each as a process of its own, so that start-up counts.
// npm start -- --version && node scripts/run-ts.mjs benchmarks/formalize/speed.ts DATA PYTHON_WITH_HAZM
import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { HAZM_SCRIPT } from "./hazm.ts";
import { linesOf, printTable, readSplit } from "./rows.ts";

const RUNS = 2;
const LIBRARY = `
  import { text } from "node:stream/consumers";
  import { formalize } from ${JSON.stringify(process.env.DABIRA_LIBRARY ?? resolve("packages/dabira/dist/index.js"))};
  process.stdout.write(await formalize(await text(process.stdin)));`;

/** The least wall and CPU seconds of a few runs. Bash's `time` counts a child's CPU, which Node cannot. */
function time(command: readonly string[], input: string): number[] {
  const runs = Array.from({ length: RUNS }, () => {
    const script = 'TIMEFORMAT="%R %U %S"; time "$@" >/dev/null';
    const { status, stderr } = spawnSync("bash", ["-c", script, "-", ...command], {
      input,
      encoding: "utf8",
    });
    if (status !== 0) throw new Error(stderr);
    const [wall = 0, user = 0, system = 0] = stderr.trim().split(/\s+/).slice(-3).map(Number);
    return [wall, user + system];
  });
  return [0, 1].map((at) => Math.min(...runs.map((run) => run[at]!)));
}

const [data = "", python = "python3"] = process.argv.slice(2);
const inputs = {
  "one sentence": ["نمیدونم کجا رفتی."],
  "the test rows": (await readSplit(data, "test")).map((row) => row.colloquial),
  "colloquial.txt": await linesOf(join(data, "register", "colloquial.txt.gz")),
};
const systems = {
  Hazm: [python, HAZM_SCRIPT],
  command: [process.execPath, process.env.DABIRA_BIN ?? "packages/cli/dist/bin.js", "formalize"],
  "library, WebAssembly": [process.execPath, "--input-type=module", "--eval", LIBRARY],
};

const rows = Object.entries(inputs).flatMap(([name, lines]) => {
  const input = `${lines.join("\n")}\n`;
  const times = Object.values(systems).map((command) => time(command, input));
  return Object.keys(systems).map((system, at) => [
    `${name} (${input.length} characters)`,
    system,
    ...times[at]!.flatMap((seconds, kind) => [
      seconds.toFixed(2),
      `${(times[0]![kind]! / seconds).toFixed(1)}×`,
    ]),
  ]);
});
printTable(["input", "system", "wall, s", "speed", "CPU, s", "speed"], rows);
