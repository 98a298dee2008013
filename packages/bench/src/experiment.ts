export { type BenchmarkOptions, runBenchmark } from "./experiment/benchmark.ts";
export { type Config, parseConfig, readConfig } from "./experiment/config.ts";
export { type FailedRun, type FinishedRun, type Run, readRuns } from "./experiment/run-file.ts";
export { baselineTable } from "./report/comparisons.ts";
export { figuresOf } from "./report/figures.ts";
export { type Group, groupRuns, type Measure, meanOf } from "./report/groups.ts";
export { htmlReport, textReport } from "./report/pages.ts";
export { costTable, notesOf, scoreTable } from "./report/tables.ts";
