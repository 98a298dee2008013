// The tarballs, installed by the README's own lines. Run `npm run pack` first.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { emptyProject, expectLibraryToWork, installLines, PROGRAMS, root } from "./project.ts";

const printing = (project, program) => {
  project.write("use.mjs", program);
  return project.run("node use.mjs");
};

/** What must work after each line, in the README's order. */
const USES = {
  metrics(project) {
    const program = 'import { chrf } from "@dabira/metrics"; console.log(chrf(["tea"], ["tea"]).score);';
    expect(printing(project, program)).toBe("100\n");
    expect(readdirSync(join(project.cwd, "node_modules/@dabira"))).toEqual(["metrics"]);
  },
  corpus(project) {
    project.write("pairs.tsv", "tg\tfa\nгул\tگل\n");
    const program = `import { collect, readPairs } from "@dabira/corpus";
      console.log((await collect(readPairs("pairs.tsv")))[0].fa);`;
    expect(printing(project, program)).toBe("گل\n");
  },
  documents(project) {
    const program = `import { convertDocument } from "@dabira/documents";
      const convert = () => ({ text: "گل", alignment: Uint32Array.of(0, 1, 1, 2) });
      console.log((await convertDocument("<b>гул</b>", { format: "html", convert })).content);`;
    expect(printing(project, program)).toBe("<b>گل</b>\n");
  },
  everything(project) {
    for (const file of Object.keys(PROGRAMS)) expectLibraryToWork(project, "node", file);
    expect(project.run('dabira --text "Салом"')).toBe("سلام\n");
  },
};

const lines = installLines.filter((line) => line.includes("packs/"));

test("every line is tried, and every package is packed", () => {
  expect(lines).toHaveLength(Object.keys(USES).length);
  expect(readdirSync(join(root, "packs"))).toHaveLength(readdirSync(join(root, "packages")).length);
});

describe.each(Object.keys(USES).map((name, at) => [name, lines[at]]))("%s", (name, line) => {
  const project = emptyProject();
  test("works in an empty folder", () => {
    project.run(line);
    USES[name](project);
  });
});

describe("publint and attw", () => {
  const project = emptyProject();
  test.each(readdirSync(join(root, "packs")))("find nothing wrong with %s", (name) => {
    const tools = join(root, "node_modules/.bin");
    const tarball = join(root, "packs", name);
    project.run(`"${tools}/publint" --strict "${tarball}"; "${tools}/attw" "${tarball}"`);
  });
});
