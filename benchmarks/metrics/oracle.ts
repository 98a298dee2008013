import { execFileSync } from "node:child_process";

/** Gives jobs to oracle.py, with the interpreter that PYTHON names. Run from the repository's root. */
export function askPython<Answer>(jobs: readonly object[]): Answer[] {
  const output = execFileSync(process.env.PYTHON ?? "python3", ["benchmarks/metrics/oracle.py"], {
    input: JSON.stringify(jobs),
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    stdio: ["pipe", "pipe", "inherit"],
  });
  return JSON.parse(output);
}
