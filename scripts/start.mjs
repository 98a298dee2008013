// npm start -- ARGS: installs and builds what is missing, then runs dabira ARGS.
import { installAndBuild } from "./workspace.mjs";

installAndBuild();
// npm moves to the package's folder; the user's paths are from where they were.
if (process.env.npm_lifecycle_event === "start" && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await import("../packages/cli/dist/bin.js");
