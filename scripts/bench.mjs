// pnpm bench DATA [NAMES…]: builds, installs the peers, and runs every speed benchmark or those named.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { installAndBuild, root, run } from "./workspace.mjs";

const [folder, ...chosen] = process.argv.slice(2);
// The shell reads it from the environment, so that no character in it is special.
const data = '"$DABIRA_DATA"';
process.env.DABIRA_DATA = resolve(process.env.INIT_CWD ?? ".", folder ?? "");
const ts = (file, ...args) => ["node scripts/run-ts.mjs", `benchmarks/${file}.ts`, ...args].join(" ");

/** The Python of an environment of its own with these packages, which is made at first use. */
function python(name, packages) {
  const path = `.venv/${name}/bin/python`;
  if (!existsSync(join(root, path))) run(`python3 -m venv .venv/${name}`);
  run(`${path} -m pip install ${packages}`, { quiet: true });
  return path;
}
const requirements = (name) => `-r benchmarks/${name}/requirements.txt`;
const withPeers = (command) =>
  `PYTHON=${python("peers", `-e "training[dev,pretrained]" ${requirements("peers")} ${requirements("metrics")}`)} ${command}`;

const BENCHMARKS = {
  peers: () => withPeers(ts("speed/peers", data)),
  chooser: () => ts("speed/chooser", data),
  functions: () => ts("speed/functions", data),
  commands: () => ts("speed/commands", data),
  browser: () => ts("speed/browser", data),
  agreement: () => ts("speed/agreement", data),
  scaling: () => ts("speed/scaling", data),
  huge: () => ts("speed/scaling", data, "--huge"),
  lite: () => ts("lite/footprint"),
  documents: () => ts("documents", data),
  // Hazm needs an older NumPy than training does.
  formalize: () => ts("formalize/speed", data, python("hazm", requirements("formalize"))),
  metrics: () => withPeers(ts("metrics/speed", data)),
  corpus: () => ts("corpus/scale", data),
  pretrained: () => withPeers(ts("pretrained/speed")),
};

if (
  !folder ||
  !existsSync(join(process.env.DABIRA_DATA, "pairs")) ||
  chosen.some((name) => !Object.hasOwn(BENCHMARKS, name))
) {
  console.error(`Name the data folder, which holds pairs/, and any of: ${Object.keys(BENCHMARKS).join(" ")}`);
  process.exit(1);
}
installAndBuild();
for (const name of chosen.length > 0 ? chosen : Object.keys(BENCHMARKS)) {
  console.log(`\n## ${name}`);
  run(BENCHMARKS[name]());
}
