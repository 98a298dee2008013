import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { dabira } from "../../../test/helpers/command.ts";
import { folder } from "../../../test/helpers/folder.ts";
import { unzip } from "../../../test/helpers/zip.ts";
import { docx, paragraph, run } from "../../../test/helpers/zipped-documents.ts";

const TABLE = ["--engine", "table"];
const read = (cwd, name) => readFileSync(join(cwd, name), "utf8");
const filesIn = (cwd, name) =>
  readdirSync(join(cwd, name), { recursive: true })
    .filter((path) => path.includes("."))
    .sort();

function tree(files) {
  const cwd = folder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
  return cwd;
}

test("the format is the extension's, unless one is named", () => {
  const cwd = folder({ "a.JSON": '{"нон":"нон"}' });
  expect(dabira(["a.JSON", ...TABLE], { cwd }).stdout).toBe('{"нон":"نان"}');
  expect(dabira(["a.JSON", "--format", "text", ...TABLE], { cwd }).stdout).toBe('{"نان":"نان"}');
  expect(dabira(["--format", "csv", "--columns", "b", ...TABLE], { input: "a;b\nнон;нон" }).stdout).toBe(
    "a;b\nнон;نان",
  );
  expect(dabira(["normalize", "--format", "md", "--text", "ќ `ќ`"]).stdout).toBe("қ `ќ`\n");
});

test("a folder is converted past its bad files, which are named", async () => {
  const cwd = tree({
    "in/a.md": "# нон",
    "in/bad.json": "{",
    "in/bad.docx": "нон",
    "in/photo.png": "",
    "in/deep/b.docx": await docx(paragraph(run("нон"))),
    "in/deep/~$b.docx": "",
    "in/deep/c.jsonl.gz": gzipSync('"نان"\n'),
    "in/new/old.txt": "",
  });
  const { status, stderr } = dabira(["in", "--out", "in/new", ...TABLE], { cwd });
  expect(stderr).toMatch(
    /^dabira: Skipped 1 file of no known format: in.photo\.png\.\ndabira: in.bad\.docx: it is not a zip.*\ndabira: in.bad\.json: .*\ndabira: 2 of 5 files failed.\n$/,
  );
  expect([status, filesIn(cwd, "in/new")]).toEqual([
    1,
    ["a.md", "deep/b.docx", "deep/c.jsonl.gz", "old.txt"],
  ]);
  expect((await unzip(readFileSync(join(cwd, "in/new/deep/b.docx"))))["word/document.xml"]).toContain("نان");
  expect(gunzipSync(readFileSync(join(cwd, "in/new/deep/c.jsonl.gz"))).toString()).toBe('"нон"\n');
  expect(dabira(["in/deep/b.docx", "--explain"], { cwd }).stdout).toContain("1\t1\tнон\tنان");
});

test("a glob keeps the folders under its fixed part", () => {
  const cwd = tree({ "in/a/x.md": "нон", "in/b/x.md": "нон", "in/b/y.txt": "нон" });
  expect(dabira(["in/**/*.md", "--out", "new", ...TABLE], { cwd }).status).toBe(0);
  expect(filesIn(cwd, "new")).toEqual(["a/x.md", "b/x.md"]);
});

test("a correction reaches its own occurrence, and outlasts the next review", () => {
  const cwd = folder({ "a.txt": "\ufeffИн ҳаёт аст.\r\nИн ҳаёт аст.\r\n" });
  const review = ["a.txt", "--review", "r.csv", "--threshold", "1"];
  expect(dabira(review, { cwd }).stdout).toBe("این حیات است.\r\nاین حیات است.\r\n");
  const filled = read(cwd, "r.csv").replace("line 2,ҳаёт,حیات,", "$&حیاط");
  writeFileSync(join(cwd, "r.csv"), filled);
  expect(dabira(review, { cwd }).stderr).toContain("r.csv holds corrections");
  expect(dabira([...review, "--corrections", "r.csv"], { cwd }).stdout).toBe(
    "این حیات است.\r\nاین حیاط است.\r\n",
  );
  expect(read(cwd, "r.csv")).toBe(filled);
});

test.each([
  [["bad.json", "--out", "new.json"], "bad.json: line 1 is not valid JSON"],
  [["in"], "--out"],
  [["*.srt"], "No file matches *.srt"],
  [["a.txt", "--columns", "1"], "--columns is for csv and tsv"],
  [["a.docx", "--out", "new.txt"], "stays a .docx file"],
  [["a.txt", "--review", "a.txt", "--overwrite"], "also an input"],
  [["a.txt", "--review", "bad.json"], "not a review table"],
  [["a.txt", "--review", "r.csv", ...TABLE], "no confidences"],
  [["a.txt", "--corrections", "old.csv"], "has changed since the review"],
  [["in", "--out", "in/..", "--overwrite"], "another input"],
])("%j fails with one line and no output", (args, message) => {
  const cwd = tree({
    "a.txt": "об",
    "a.docx": "",
    "bad.json": "{",
    "old.csv": "id,correction\nv1-a-1-0-2,آب",
    "in/b.txt": "",
    "in/in/b.txt": "",
  });
  const before = filesIn(cwd, ".");
  const { status, stdout, stderr } = dabira(args, { cwd });
  expect([status, stdout, filesIn(cwd, ".")]).toEqual([1, "", before]);
  expect(stderr).toMatch(/^dabira: .*\n$/);
  expect(stderr).toContain(message);
});
