// npm start: installs and builds what is missing, writes the page to dist/, and serves it.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { installAndBuild } from "../../scripts/workspace.mjs";

installAndBuild();
const { build, preview } = await import("vite");
const root = fileURLToPath(new URL(".", import.meta.url));
await build({ root, logLevel: "error" });
const { values } = parseArgs({ options: { port: { type: "string" } } });
(await preview({ root, preview: { port: values.port && Number(values.port) } })).printUrls();
