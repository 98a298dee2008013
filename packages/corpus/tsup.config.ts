// Observable Plot is a dev dependency, and so is bundled: it has no CommonJS build, and installed whole it is 7 MB.
import { readFile, rm, writeFile } from "node:fs/promises";
import type { Options } from "tsup";
import { licences } from "../../scripts/build/licences.ts";
import { library } from "../../tsup.base.ts";

export default {
  ...library(["src/index.ts", "src/internal.ts", "src/charts.ts", "src/tables.ts"]),
  metafile: true,
  async onSuccess() {
    const metafile = JSON.parse(await readFile("dist/metafile-esm.json", "utf8"));
    await writeFile("dist/THIRD-PARTY-NOTICES", licences(metafile));
    for (const format of ["esm", "cjs"]) await rm(`dist/metafile-${format}.json`, { force: true });
  },
} satisfies Options;
