import type { Command } from "commander";
import { RUNTIMES, type RuntimeFlags } from "../text/engine.ts";
import { type BenchFlags, withBenchOptions } from "./bench/options.ts";
import { pairCommand } from "./corpus/input.ts";

export function addBench(program: Command): void {
  withBenchOptions(pairCommand(program, "bench"))
    .description("train and score systems on a corpus, and write a report")
    .action(async (files: string[], flags: BenchFlags) =>
      (await import("./bench/run.ts")).bench(files, flags),
    );

  // Each system runs in a process of its own, which is this command.
  program
    .command("bench-worker", { hidden: true })
    .argument("[runtime]", "what runs the models", "auto")
    .action(async (runtime: RuntimeFlags["runtime"]) => {
      const { serveSystem } = await import("@dabira/bench/worker");
      await serveSystem(RUNTIMES[runtime]);
    });
}
