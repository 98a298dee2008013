import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { folder } from "../../../test/helpers/folder.ts";

const args = [
  fileURLToPath(new URL("../convert.mjs", import.meta.url)),
  "verse.tsv",
  "out",
  "--engine",
  "lite",
];

test("a run that was killed goes on where it was", async () => {
  const rows = Array.from({ length: 50_000 }, (_, at) => `/poem/${at}\tبرای ${at}\n`);
  const cwd = folder({ "verse.tsv": `poem\tfa\n${rows.join("")}` });
  const first = spawn(process.execPath, args, { cwd });
  await once(first.stderr, "data");
  first.kill("SIGKILL");
  await once(first, "close");
  expect(readdirSync(join(cwd, "out"))).not.toContain("poetry.tg.tsv");

  expect(spawnSync(process.execPath, args, { cwd, encoding: "utf8" }).stdout).toMatch(
    /kept [13]9999 [\s\S]*minutes/,
  );
  const expected = rows.map((row, at) => `${row.trim()}\tбарои ${at}\n`).join("");
  expect(readFileSync(join(cwd, "out/poetry.tg.tsv"), "utf8").toLowerCase()).toBe(
    `poem\tfa\ttg\n${expected}`,
  );
});
