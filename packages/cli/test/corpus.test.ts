import { execFile, spawnSync } from "node:child_process";
import { openSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { bin, dabira } from "../../../test/helpers/command.ts";
import { folder } from "../../../test/helpers/folder.ts";
import { SENTENCES } from "../../../test/helpers/sentences.ts";
import { serve } from "../../../test/helpers/server.ts";

const TABLE = `tg\tfa\n${SENTENCES.map(({ tg, fa }) => `${tg}\t${fa}\n`).join("")}`;
const textOf = (side) => SENTENCES.map((pair) => `${pair[side]}\n`).join("");

function setUp(files) {
  const cwd = folder(files);
  return {
    cwd,
    run: (line, input) => dabira(["corpus", ...line.split(" ")], { cwd, input }),
    read: (name) => readFileSync(join(cwd, name), "utf8"),
  };
}

test("takes two editions to a clean, split and described corpus", () => {
  const { run, read } = setUp({ "tg.txt": `Сарсухан\n${textOf("tg")}`, "fa.txt": textOf("fa") });
  expect(run("align fa.txt tg.txt --out pairs.csv --unpaired left.tsv").stderr).toBe(
    "Found 12 pairs. Left over: 1 Tajik line and 0 Farsi lines.\n",
  );
  expect(read("left.tsv")).toBe("tg\tfa\tline\nСарсухан\t\t1\n");
  expect(run("clean pairs.csv --out clean.jsonl.gz").stderr).toContain("kept 12 rows");
  expect(run("split clean.jsonl.gz --out parts --ratios 4,1,1").stderr).toBe(
    "train: 8 rows\ndev: 2 rows\ntest: 2 rows\n",
  );
  expect(run("leaks parts --fail")).toMatchObject({ status: 0, stdout: "No leaks.\n" });
  const stats = JSON.parse(run("stats parts --sample parts/dev.tsv --json --html report.html").stdout);
  expect([stats.rows, stats.sample.rows, stats.categories[0].name]).toEqual([12, 2, "train"]);
  expect(read("report.html")).toContain("<svg");
});

test("clean accounts for every line", () => {
  const { run, read } = setUp({ "raw.csv": "tj;pers\nоб;آب\n;\nоб;آب\nсеб;درخت\nSony;سونی\n" });
  const { stderr } = run("clean raw.csv -o out.tsv");
  expect(stderr).toContain(
    "Skipped 1 blank line (raw.csv, line 3).\nRead 4 rows: kept 1 row, rejected 3 rows",
  );
  expect(read("out.rejected.tsv")).toBe(
    "tg\tfa\treason\nоб\tآب\tduplicate\nсеб\tدرخت\tmisaligned\nSony\tسونی\tforeign-script\n",
  );
  expect(run("clean raw.csv -o out.tsv --preset parstranslit").stderr).toContain("kept 3 rows");
  expect(run("clean raw.csv -o out.tsv --no-dedupe --min-score 0").stderr).toContain("kept 3 rows");
});

test("a pipe samples as a file does", () => {
  const { run } = setUp({ "a.tsv": TABLE });
  const { stdout } = run("sample a.tsv -n 3");
  expect(stdout.trim().split("\n")).toHaveLength(4);
  expect(run("sample - -n 3", TABLE).stdout).toBe(stdout);
});

test("folds can be parallel files", () => {
  const { cwd, run } = setUp({ a: textOf("tg"), b: textOf("fa") });
  expect(run("split --parallel a b --folds 3 --out-format parallel -o out").stderr).toContain("test: 4 rows");
  expect(readdirSync(join(cwd, "out/fold-3")).sort()).toEqual(["test.fa", "test.tg", "train.fa", "train.tg"]);
});

test("leaks looks in plain text, and can fail a build", () => {
  const { run, read } = setUp({ "test.tsv": TABLE, "book.txt": `Боб\n${SENTENCES[1].tg} Тамом шуд.\n` });
  const { status, stdout } = run("leaks test.tsv --text book.txt --fail -o leaks.jsonl");
  expect([status, stdout]).toEqual([
    1,
    "test.tsv in book.txt: 1 row\n  tg: 0 exact, 0 near, 1 contained, 0 contains\n",
  ]);
  expect(JSON.parse(read("leaks.jsonl"))).toMatchObject({ row: "2", other_row: "2" });
});

test("words, lexicon and markers", () => {
  const { run } = setUp({ "a.tsv": "Гул гул\tگل گل\n", "b.csv": "Spoken,Formal\nنون,نان\n" });
  expect(run("words a.tsv").stdout).toBe("tg\tfa\tagrees\trow\nГул\tگل\ttrue\t1\nгул\tگل\ttrue\t1\n");
  expect(run("lexicon a.tsv").stdout).toBe("tg\tfa\tcount\nгул\tگل\t2\n");
  expect(run("mark b.csv --columns Spoken,Formal").stdout).toBe("spoken\tformal\n@ ن و ن @\t@ ن ا ن @\n");
  expect(run("unmark - --lines", "@ о б @ _ @ а\n").stdout).toBe("об а\n");
});

test.each([
  ["clean a.tsv -o ./a.tsv", "is an input"],
  ["clean a.tsv -o x.tsv --rejected x.tsv", "two outputs"],
  ["clean bad.tsv -o x.tsv", "bad.tsv, line 14"],
  ["split bad.tsv -o .", "bad.tsv, line 14"],
  ["split a.tsv -o . --group poem", 'no column "poem"'],
  ["sample a.tsv -n many", "Give a number"],
  ["stats a.tsv --html a.tsv", "is an input"],
  ["convert missing.tsv -o x.tsv", "Cannot read missing.tsv"],
])("%s fails and writes nothing", (line, message) => {
  const { cwd, run, read } = setUp({ "a.tsv": TABLE, "bad.tsv": `${TABLE}об\n` });
  expect(run(line)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect([readdirSync(cwd).sort(), read("a.tsv")]).toEqual([["a.tsv", "bad.tsv"], TABLE]);
});

test("fetch lists the catalogue, and joins corpora from a mirror", async () => {
  const { cwd, run, read } = setUp();
  const mirror = await serve((_, response) => response.end("об\tآب\nнон\n"));
  expect(run(`fetch --mirror ${mirror}`).stdout).toMatch(/parstranslit-masnavi .*MIT/);
  const args = `corpus fetch parstranslit-dr parstranslit-words --mirror ${mirror} --cache cache -o all.tsv`;
  const { stderr } = await promisify(execFile)(process.execPath, [bin, ...args.split(" ")], { cwd });
  expect(stderr).toContain("Skipped 2 ragged lines");
  expect(read("all.tsv")).toBe(
    "tg\tfa\tcategory\tsource\nоб\tآب\tblog\tparstranslit-dr\nоб\tآب\tdictionary\tparstranslit-words\n",
  );
});

test("a split is not mixed with the parts of an earlier one", () => {
  const { cwd, run } = setUp({ "pairs.tsv": TABLE, "parts/notes.txt": "mine" });
  const parts = () => readdirSync(join(cwd, "parts")).sort();
  run("split pairs.tsv --out parts");
  expect(run("split pairs.tsv --out parts --seed 2").status).toBe(0);
  const refused = run("split pairs.tsv --out parts --ratios 50,50");
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringMatching(/dev.tsv.*--overwrite/)]);
  expect(run("split parts/dev.tsv --out parts --ratios 50,50 --overwrite").stderr).toContain("is an input");
  expect(parts()).toEqual(["dev.tsv", "notes.txt", "test.tsv", "train.tsv"]);
  run("split pairs.tsv --out parts --folds 2 --out-format parallel --gzip --overwrite");
  expect(parts()).toEqual(["fold-1", "fold-2", "notes.txt"]);
  run("split pairs.tsv --out parts --ratios 50,50 --overwrite");
  expect(parts()).toEqual(["notes.txt", "test.tsv", "train.tsv"]);
});

test("a folder's rejected rows and journals are not read back in", () => {
  const { run } = setUp({ "raw.tsv": `${TABLE}себ\tدرخت\n`, "clean/a.tsv.journal.jsonl": '{"version":1}\n' });
  run("clean raw.tsv --out clean/a.tsv.gz");
  expect(run("convert clean").stdout.trim().split("\n")).toHaveLength(1 + SENTENCES.length);
  expect(run("convert clean/a.rejected.tsv.gz").stdout).toContain("себ");
});

test.each([
  ["label pairs.tsv --to fa --words out/words.bin --out out", "is an input"],
  ["back-translate text.txt --model any --cache pairs.tsv --out pairs.tsv", "cache of replies"],
  ["synthesize text.txt --to fa --models out --out out/words.bin", "file of the model"],
])("%s replaces no file that it reads", (line, cause) => {
  const files = {
    "pairs.tsv": TABLE,
    "text.txt": "об\n",
    "out/words.bin": "آب\n",
    "out/manifest.json": "{}",
  };
  const { run, read } = setUp(files);
  expect(run(line).stderr).toContain(cause);
  expect(Object.keys(files).map(read)).toEqual(Object.values(files));
});

test.skipIf(process.platform === "win32")("a file that is read as standard input is not replaced", () => {
  const { cwd, read } = setUp({ "pairs.tsv": TABLE });
  const stdio = [openSync(join(cwd, "pairs.tsv")), "pipe", "pipe"];
  const { stderr } = spawnSync(
    process.execPath,
    [bin, ..."corpus sample - -n 1 --out pairs.tsv".split(" ")],
    { cwd, stdio },
  );
  expect([String(stderr), read("pairs.tsv")]).toEqual([expect.stringContaining("is an input"), TABLE]);
});
