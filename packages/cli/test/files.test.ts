import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dabira } from "../../../test/helpers/command.ts";
import { folder } from "../../../test/helpers/folder.ts";

const TABLE = ["--engine", "table"];
const contents = (cwd) => readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name), "latin1")]);

test.each([
  [["a.sbv"], ".sbv is not a known format. If every word in it is to be converted, add --format text."],
  [["a.xml"], "other XML is not a known format"],
  [["a.odt"], "a.odt: it is an OpenDocument text"],
  [["scanned"], "scanned: it is a PDF"],
  [["a.txt", "--lexicon", "words.tsv", "--out", "./words.tsv", "--overwrite"], "which is the lexicon"],
  [["a.txt", "--corrections", "lost.csv", "--out", "lost.csv"], "which is the file of corrections"],
  [["a.txt", "--out", "locked.txt"], "Cannot write locked.txt: it is read-only."],
  [["a.txt", "--corrections", "lost.csv"], 'the correction "ح?اط" has "?" in place of letters'],
  [["a.txt", "--lexicon", "lost.tsv"], 'lost.tsv: line 1 has "?" in place of letters'],
  [["a.txt", "--lexicon", "lost.json"], '"عل?" has "?" in place of letters'],
  [["a.txt", "--lexicon", "old.tsv", "--encoding", "windows-1251"], "The lexicon old.tsv is not UTF-8"],
])("%j is refused, and no file changes", (args, message) => {
  const cwd = folder({
    "a.txt": "нон",
    "a.sbv": "0:00:01.000,0:00:02.000\nнон",
    "a.xml": "<shop><нон/></shop>",
    "a.odt": "",
    scanned: "%PDF-1.7\n",
    "words.tsv": "нон\tنان\n",
    "locked.txt": "old",
    "lost.csv": "id,correction\nv1-a-1-0-3,ح?اط",
    "lost.tsv": "нон\t???\n",
    "lost.json": '{"Алӣ": "عل?"}',
    "old.tsv": Buffer.of(0xed, 0xee, 0xed, 0x09, 0x3f),
  });
  chmodSync(join(cwd, "locked.txt"), 0o444);
  const before = contents(cwd);
  const { status, stdout, stderr } = dabira([...args, ...TABLE], { cwd });
  expect([status, stdout, contents(cwd)]).toEqual([1, "", before]);
  expect(stderr).toContain(message);
});

test("a BOM names the encoding, and --encoding serves the other inputs but not the lexicon", () => {
  const cwd = folder({
    notes: Buffer.from("\ufeffнон\n", "utf16le"),
    "b.md": Buffer.from("\ufeffнон\n", "utf16le").swap16(),
    "c.txt": "\ufeffнон\n",
    "d.txt": Buffer.of(0xed, 0xee, 0xed),
    "words.tsv": "нон\tنون\n",
  });
  const args = ["notes", "b.md", "c.txt", "d.txt", "--encoding", "windows-1251", "--lexicon", "words.tsv"];
  expect(dabira([...args, ...TABLE], { cwd }).stdout).toBe("نون\n\ufeffنون\nنون\nنون");
});

test.each([
  [
    [],
    "Нон.\nЗавтра мы поедем в большой город.",
    "6 of 7 words were left unconverted: 6 in another language (first at line 2).",
  ],
  [["--format", "md"], "`нон`", "Nothing was converted. It has 1 word: 1 in code or formulas (line 1)."],
  [[], "Bread", "Nothing was converted, since it has no Tajik or Farsi text."],
  [["--to", "fa"], "نان", "Nothing was converted, since it has no Tajik text."],
])("%j on %j says what it left", (args, input, notice) => {
  expect(dabira([...args, ...TABLE], { input })).toMatchObject({ status: 0, stderr: `dabira: ${notice}\n` });
});

test("links between converted Markdown files follow their headings", () => {
  const cwd = folder({ "a.md": "[Нон](b.md#нон) [x](./b#нон)\n", "b.md": "# Нон\n" });
  expect(dabira([".", "--out", "new", ...TABLE], { cwd }).stderr).toBe("");
  expect(readFileSync(join(cwd, "new/a.md"), "utf8")).toBe("[نان](b.md#نان) [x](./b#نان)\n");
});
