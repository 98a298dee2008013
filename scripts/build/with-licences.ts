import { readFile, rm, writeFile } from "node:fs/promises";
import type { Options } from "tsup";
import { licences } from "./licences.ts";

/** For a package that bundles a dev dependency: writes the licences of what it holds beside its code. */
export const WITH_LICENCES = {
  metafile: true,
  async onSuccess() {
    const metafile = JSON.parse(await readFile("dist/metafile-esm.json", "utf8"));
    await writeFile("dist/THIRD-PARTY-NOTICES", licences(metafile));
    for (const format of ["esm", "cjs"]) await rm(`dist/metafile-${format}.json`, { force: true });
  },
} satisfies Options;
