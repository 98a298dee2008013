import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

const root = fileURLToPath(new URL("..", import.meta.url));
const packages = readdirSync(join(root, "packages"));

// The table in the guide is the rule, so the two cannot drift apart.
const guide = readFileSync(join(root, "docs/development.md"), "utf8");
const mayImport = Object.fromEntries(
  Array.from(guide.matchAll(/^\| `packages\/(\w+)` .*\|([^|]*)\|$/gm), ([, name, cell]) => [
    name,
    cell.includes("all the others")
      ? packages
      : packages.filter((other) => cell.match(/\w+/g)?.includes(other)),
  ]),
);

const siblingOf = (specifier) => /^(?:@dabira\/(\w+)|(dabira))(?:\/|$)/.exec(specifier)?.slice(1).join("");

/** Every import in a package's source, with the file that makes it. */
function importsOf(name) {
  const folder = join(root, "packages", name, "src");
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) => {
      const path = join(folder, file);
      const { importedFiles } = ts.preProcessFile(readFileSync(path, "utf8"));
      return importedFiles.map(({ fileName }) => ({ path, specifier: fileName }));
    });
}

test("the guide's table has a row for each package", () => {
  expect(Object.keys(mayImport).sort()).toEqual(packages.sort());
});

test.each(packages)("%s imports only the packages that it may, and by name", (name) => {
  const imports = importsOf(name);
  expect(imports.length).toBeGreaterThan(0);
  const faults = imports.filter(({ path, specifier }) => {
    if (!specifier.startsWith("."))
      return siblingOf(specifier) && !mayImport[name].includes(siblingOf(specifier));
    return relative(join(root, "packages"), resolve(path, "..", specifier)).split(sep)[0] !== name;
  });
  expect(faults).toEqual([]);
});

test.each(packages)("%s depends on just the packages that it imports", (name) => {
  const { dependencies = {} } = JSON.parse(
    readFileSync(join(root, "packages", name, "package.json"), "utf8"),
  );
  const siblings = (specifiers) => [...new Set(specifiers.map(siblingOf).filter(Boolean))].sort();
  expect(siblings(Object.keys(dependencies))).toEqual(
    siblings(importsOf(name).map(({ specifier }) => specifier)),
  );
});
