import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { readLines, writeAside } from "@dabira/core/node";
import { expect, test } from "vitest";
import { folder } from "../../../test/helpers/folder.ts";

test("content that fails at once leaves no file", async () => {
  const cwd = folder();
  const failing = { [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(new Error("no luck")) }) };
  for (let tries = 0; tries < 20; tries++)
    await expect(writeAside(join(cwd, "out"), failing)).rejects.toThrow("no luck");
  await setTimeout(20);
  expect(readdirSync(cwd)).toEqual([]);
});

test("a replaced file keeps its mode, and a link to it stays a link", async () => {
  const cwd = folder({ private: "old" });
  const [file, link] = [join(cwd, "private"), join(cwd, "link")];
  chmodSync(file, 0o600);
  symlinkSync(file, link);
  await writeAside(link, "new");
  expect([readFileSync(file, "utf8"), statSync(file).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual(
    ["new", 0o600, true],
  );
});

test.each(["lines.txt", "lines.txt.gz"])(
  "a letter or a CRLF that two reads of %s share is whole",
  async (name) => {
    const path = join(folder(), name);
    // Seven bytes a line, so that the reads end at each place in it.
    await writeAside(path, "ҳҷa\r\n".repeat(80_000));
    const lines = [];
    for await (const batch of readLines(path)) lines.push(...batch);
    expect([lines.length, new Set(lines)]).toEqual([80_000, new Set(["ҳҷa"])]);
  },
);
