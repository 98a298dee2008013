// npm test: installs and builds what is missing, then lints, type-checks and tests.
import { installAndBuild, run } from "./workspace.mjs";

installAndBuild();
run("biome check --error-on-warnings .");
run("tsc");
run("vitest run --project node --maxWorkers 100%");
