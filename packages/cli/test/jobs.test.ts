import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { bin, dabira } from "../../../test/helpers/command.ts";
import { folder } from "../../../test/helpers/folder.ts";

// Long enough for workers to start. Each line has its number, so that order shows.
const lines = (count) =>
  Array.from({ length: count }, (_, at) => `Сатри ${at} дар бораи Теҳрон аст.\n`).join("");

test("every core gives what one gives, in order and with the lexicon", () => {
  const cwd = folder({ "book.txt": lines(2500), "names.tsv": "Теҳрон\tطهران\n" });
  const [one, three] = ["1", "3"].map((jobs) =>
    dabira(["book.txt", "--jobs", jobs, "--lexicon", "names.tsv"], { cwd }),
  );
  expect(one.stdout.match(/طهران/g)).toHaveLength(2500);
  expect(three).toMatchObject({ status: 0, stderr: "", stdout: one.stdout });
});

test("an interrupt while workers run ends them all, and leaves no file", async () => {
  const cwd = folder({ "book.txt": lines(100_000) });
  const child = spawn(process.execPath, [bin, "book.txt", "-j", "2", "-o", "out.txt"], { cwd });
  let stderr = "";
  child.stderr.on("data", (text) => (stderr += text));
  await expect.poll(() => readdirSync(cwd).length, { timeout: 60_000 }).toBe(2);
  setTimeout(() => child.kill("SIGTERM"), 2000);
  // Workers share its standard error, which closes when the last has ended.
  const [code] = await once(child, "close");
  expect([code, stderr, readdirSync(cwd)]).toEqual([143, "", ["book.txt"]]);
});

test("a line is answered before the input ends", async () => {
  const child = spawn(process.execPath, [bin, "--to", "fa", "-j", "2"]);
  child.stdin.write("Салом\n");
  expect(String(await once(child.stdout, "data"))).toBe("سلام\n");
  child.stdin.end();
  expect(await once(child, "close")).toEqual([0, null]);
});

test.each(["0", "1.5", "many"])("--jobs %s is refused", (jobs) => {
  expect(dabira(["--text", "об", "--jobs", jobs])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("a whole number"),
  });
});
