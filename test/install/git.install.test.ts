// The package that the git URL gives. It is made from the last commit, not from the working tree.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { version } from "../../packages/dabira/package.json";
import { emptyProject, expectLibraryToWork, installLine, PROGRAMS } from "./project.ts";

const project = emptyProject();
const read = (path) => readFileSync(join(project.cwd, path), "utf8");
beforeAll(() => void project.run(installLine("git+")));

test("takes at most 60 MB", async ({ annotate }) => {
  const megabytes = (Number.parseInt(project.run("du -sk node_modules"), 10) * 1024) / 1e6;
  await annotate(`${megabytes.toFixed(1)} MB`);
  expect(megabytes).toBeLessThanOrEqual(60);
});

test.each(Object.keys(PROGRAMS))("%s works", (file) => expectLibraryToWork(project, "node", file));

test("the library can be bundled for a browser", () => {
  project.write("page.js", 'export * from "dabira"; export * as lite from "dabira/lite";');
  const options = { entryPoints: [join(project.cwd, "page.js")], bundle: true, format: "esm", write: false };
  expect(buildSync({ ...options, logLevel: "silent" }).warnings).toEqual([]);
});

test("has the licences of what it bundles", () => {
  expect(read("node_modules/dabira/dist/onnxruntime/LICENSE")).toContain("Microsoft");
  expect(read("node_modules/dabira/dist/THIRD-PARTY-NOTICES")).toMatch(/==== commander .*\n\n.*MIT/);
});

test("the command has the library's version", () => {
  expect(project.run("dabira --version")).toBe(`${version}\n`);
  expect(JSON.parse(read("node_modules/dabira/package.json")).version).toBe(version);
});

test("the command converts a document", () => {
  project.write("page.html", "<p>Ман <b>китоб</b> хондам.</p>");
  project.run("dabira page.html --out page.fa.html");
  expect(read("page.fa.html")).toContain("من <b>کتاب</b> خواندم.");
});

test("the command shares a long text among processes", () => {
  project.write("long.txt", "Салом, дунё!\n".repeat(1500));
  expect(project.run("dabira long.txt --jobs 2 --out long.fa.txt 2>&1")).not.toContain("Error");
  expect(read("long.fa.txt")).toBe("سلام، دنیا!\n".repeat(1500));
});

test("the command runs a benchmark and draws its report", () => {
  project.write("pairs.tsv", "tg\tfa\nСалом, дунё!\tسلام، دنیا!\n");
  project.run("dabira bench pairs.tsv --systems table,lite --out results");
  expect(read("results/report.html")).toContain("<svg");
});
