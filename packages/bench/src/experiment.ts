export { type BenchmarkOptions, runBenchmark } from "./experiment/benchmark.ts";
export { type Config, parseConfig, readConfig } from "./experiment/config.ts";
export { type FailedRun, type FinishedRun, type Run, readRuns } from "./experiment/run-file.ts";
export { htmlReport, textReport } from "./report/pages.ts";
