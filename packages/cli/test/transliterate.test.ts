import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { bin, dabira } from "../../../test/helpers/command.ts";
import { folder } from "../../../test/helpers/folder.ts";

const TABLE = ["--engine", "table"];
const read = (cwd, name) => readFileSync(join(cwd, name), "utf8");

test("text, standard input and files, on either runtime", () => {
  expect(dabira(["--text", "Салом, дунё!"])).toMatchObject({
    status: 0,
    stdout: "سلام، دنیا!\n",
    stderr: "",
  });
  expect(dabira(["--runtime", "wasm"], { input: "\ufeffکتاب\r\n\r\nآب" }).stdout).toBe("китоб\r\n\r\nоб");
  const cwd = folder({ "a.txt": "нон\n", "b.txt": "نان\n" });
  expect(dabira(["a.txt", "b.txt", "--out", "new", ...TABLE], { cwd }).status).toBe(0);
  expect([read(cwd, "new/a.txt"), read(cwd, "new/b.txt")]).toEqual(["نان\n", "нон\n"]);
});

test("a long input keeps the direction that it began with", () => {
  const input = `${"нон\n".repeat(20_000)}${"نان\n".repeat(20_000)}`;
  expect(dabira(TABLE, { input }).stdout).toBe("نان\n".repeat(40_000));
});

test("another encoding is read when it is named", () => {
  const input = Buffer.from("\ufeffнон", "utf16le");
  expect(dabira([...TABLE, "--encoding", "utf-16le"], { input }).stdout).toBe("نان");
});

test.each([
  ["words.tsv", "Теҳрон\tطهران\n"],
  ["words.csv", "\ufeffFA;TG\r\n\r\nطهران;Теҳрон\r\n"],
  ["words.json", '{ "Теҳрон": "طهران" }'],
])("a lexicon is read from %s", (name, content) => {
  expect(dabira(["--lexicon", name, "--text", "Теҳронро"], { cwd: folder({ [name]: content }) }).stdout).toBe(
    "طهران را\n",
  );
});

test("--explain prints a row for each word", () => {
  const rows = dabira(["--explain"], { input: "об\n\nбо ҳаёт\n" })
    .stdout.trimEnd()
    .split("\n")
    .map((row) => row.split("\t"));
  expect(rows.map((row) => row.slice(0, 3).join(" "))).toEqual([
    "line column source",
    "1 1 об",
    "3 1 бо",
    "3 4 ҳаёт",
  ]);
  expect(rows[3][5]).toContain("حیاط");
});

test("normalize", () => {
  expect(dabira(["normalize", "--digits", "persian", "--text", "3 كتاب ها"]).stdout).toBe("۳ کتاب‌ها\n");
});

test.each([
  [["--to", "tj", "a.txt"], 'Did you mean "tg"?'],
  [["missing.txt"], "Cannot read missing.txt: no such file"],
  [["old.txt"], "--encoding"],
  [["a.txt", "--encoding", "klingon"], 'Unknown --encoding "klingon"'],
  [["a.txt", "--models", "nowhere"], "Cannot read the model file"],
  [["a.txt", "--text", "об"], "not both"],
  [["a.txt", "--out", "link.txt"], "--overwrite"],
  [["a.txt", "--out", "."], "--overwrite"],
  [["a.txt", "a.txt", "--out", "new"], "would both be written"],
  [["a.txt", "--lexicon", "bad.json"], "bad.json is not JSON"],
])("%j fails with one line", (args, message) => {
  const cwd = folder({ "a.txt": "об", "old.txt": Buffer.from([0xed, 0xee, 0xed]), "bad.json": "{" });
  symlinkSync("a.txt", join(cwd, "link.txt"));
  const { status, stdout, stderr } = dabira(args, { cwd });
  expect([status, stdout, read(cwd, "a.txt")]).toEqual([1, "", "об"]);
  expect(stderr).toMatch(/^dabira: .*\n$/);
  expect(stderr).toContain(message);
});

test("an input is replaced when that is asked for", () => {
  const cwd = folder({ "a.txt": "нон" });
  dabira(["a.txt", "--out", "a.txt", "--overwrite", ...TABLE], { cwd });
  expect(read(cwd, "a.txt")).toBe("نان");
});

test("a failure half-way leaves the old output, and nothing else", () => {
  const cwd = folder({
    "in.txt": Buffer.concat([Buffer.from("нон\n".repeat(50_000)), Buffer.of(0xff)]),
    "out.txt": "old",
  });
  expect(dabira(["in.txt", "--out", "out.txt", ...TABLE], { cwd }).status).toBe(1);
  expect([readdirSync(cwd), read(cwd, "out.txt")]).toEqual([["in.txt", "out.txt"], "old"]);
});

test("an interrupt leaves no file", async () => {
  const cwd = folder();
  const child = spawn(process.execPath, [bin, "--out", "out.txt", ...TABLE], { cwd });
  while (readdirSync(cwd).length === 0 && child.exitCode === null) await setTimeout(20);
  child.kill("SIGINT");
  expect([(await once(child, "exit"))[0], readdirSync(cwd)]).toEqual([130, []]);
});

test("a closed pipe ends it quietly", () => {
  const cwd = folder({ "in.txt": "нон\n".repeat(300_000) });
  const script = `set -o pipefail; "${process.execPath}" "${bin}" in.txt --engine table | head -n 1`;
  expect(spawnSync("bash", ["-c", script], { cwd, encoding: "utf8" })).toMatchObject({
    status: 0,
    stdout: "نان\n",
    stderr: "",
  });
});

test("synthesize pairs each line with its transliteration", () => {
  const cwd = folder({ "tales.txt": "нон\n\nшаб\n" });
  dabira(["corpus", "synthesize", "tales.txt", "--to", "fa", "--out", "pairs.tsv", ...TABLE], { cwd });
  expect(read(cwd, "pairs.tsv")).toBe("tg\tfa\tcategory\nнон\tنان\ttales\nшаб\tشب\ttales\n");
});
