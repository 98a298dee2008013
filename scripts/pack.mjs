// npm run pack: writes every package's tarball to packs/.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { installAndBuild, root, run } from "./workspace.mjs";

const packs = join(root, "packs");

installAndBuild();
// The README's install lines match any version, so an older tarball must not stay.
rmSync(packs, { recursive: true, force: true });
// All is built, so no package need run its own prepack.
run(`pnpm --config.ignore-scripts=true --filter "./packages/*" pack --pack-destination "${packs}"`, {
  quiet: true,
});
for (const name of readdirSync(packs)) console.log(join("packs", name));
