import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { version } from "../package.json";

const root = new URL("..", import.meta.url);
const read = (path) => readFileSync(new URL(path, root), "utf8");
const namesIn = (folder) => readdirSync(new URL(folder, root));

test.each(namesIn("packages"))("%s has the one version, and is built when packed", (name) => {
  expect(JSON.parse(read(`packages/${name}/package.json`))).toMatchObject({
    version,
    scripts: { prepack: "node ../../scripts/build.mjs" },
  });
});

test("no page tells users to install a package of ours by name, since none is on npm", () => {
  const pages = [
    "README.md",
    ...namesIn("docs").flatMap((name) => (name.endsWith(".md") ? [`docs/${name}`] : [])),
    ...namesIn("packages").map((name) => `packages/${name}/README.md`),
  ];
  const byName = /\b(?:npm (?:install|i)|(?:pnpm|yarn|bun) add)(?: -\S+)* @?dabira\b/;
  expect(pages.filter((page) => byName.test(read(page)))).toEqual([]);
});
