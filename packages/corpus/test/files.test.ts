import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { collect, readPairs, writePairs } from "@dabira/corpus";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { folder } from "../../../test/helpers/folder.ts";

const read = (text, options = {}, name = "pairs.txt") =>
  collect(readPairs(join(folder({ [name]: text }), name), options));
const ROWS = [
  { tg: "гул, барг", fa: "گل، برگ" },
  { tg: "об", fa: "آب" },
];

describe("reading", () => {
  test.each([
    ["TSV", "tg\tfa\nгул, барг\tگل، برگ\nоб\tآب\n"],
    ["no header", "گل، برگ\tгул, барг\nآب\tоб"],
    ["BOM and CRLF", "\ufeffTJ\tPers \r\nгул, барг\tگل، برگ\r\nоб\tآب\r\n"],
    ["CSV", 'fa,tg\nگل، برگ,"гул, барг"\nآب,об\n'],
    ["spaces after commas", 'tg, fa\n"гул, барг", گل، برگ\nоб, آب\n'],
    ["a title and no header", "Word list\t\nгул, барг\tگل، برگ\nоб\tآب\n"],
    ["semicolons", "sep=;\nТоҷикӣ;Форсӣ\nгул, барг;گل، برگ\nоб;آب\n"],
    [
      "a title and empty rows",
      "Луғат, ҷилди 1\t\t\n\t\t\ntg\tfa\t\nгул, барг\tگل، برگ\t\n\nоб\tآب\t\n\t\t\n",
    ],
    ["an unknown header", "source|target\nгул, барг|گل، برگ\nоб|آب\n"],
    ["Excel's quotes in TSV", 'tg\tfa\n"гул, барг"\tگل، برگ\nоб\tآب\n'],
    ["all cells quoted", '"tg"\t"fa"\n"гул, барг"\t"گل، برگ"\n"об"\t"آب"\n'],
    ["two files joined", "tg\tfa\nгул, барг\tگل، برگ\ntg\tfa\nоб\tآب\n"],
    ["JSON Lines", '{"translation":{"fa":"گل، برگ","tg":"гул, барг"}}\n\n{"tg":"об","fa":"آب"}\n'],
  ])("%s", async (_, text) => expect(await read(text)).toEqual(ROWS));

  test("quotes in unquoted TSV are text", async () => {
    expect(await read('tg\tfa\n"об\t"آب"\nнон"\tنان\n')).toEqual([
      { tg: '"об', fa: '"آب"' },
      { tg: 'нон"', fa: "نان" },
    ]);
  });

  test("a pair that reads like a header is a pair", async () => {
    expect(await read("об\tآب\nтоҷикӣ\tتاجیکی\nфорсӣ\tفارسی\n")).toHaveLength(3);
    expect(await read("тоҷикӣ\tتاجیکی\nоб\tآب\n")).toHaveLength(2);
  });

  test("each line that is no row is reported", async () => {
    const skipped = [];
    const onSkip = ({ line, reason }) => skipped.push([line, reason]);
    await read("Title\na\tb\nоб\tآب\n\nнон\n", { skipRagged: true, onSkip });
    expect(skipped).toEqual([
      [1, "title"],
      [2, "header"],
      [4, "blank"],
      [5, "ragged"],
    ]);
  });

  test("the caller names columns", async () => {
    expect(await read("id,Formal,Spoken\n1,نان,نون\n", { columns: ["spoken", "formal"] })).toEqual([
      { spoken: "نون", formal: "نان", id: "1" },
    ]);
    expect(await read("об,вода,آب\n", { tg: 1 })).toEqual([{ tg: "об", fa: "آب", column2: "вода" }]);
  });

  test.each([
    ["tg\tfa\nоб\tآب\nнон\n", /pairs.txt, line 3: this row has 1 cell/],
    ['tg,fa\n"об\nоб",آب\nнон,نان,x\n', /line 4: this row has 3 cells/],
    ['tg,fa\nоб,آب\n"нон,نان\n', /line 3: a quote opens/],
    ['tg,fa\n"об" аст,آب\n', /line 2: text follows a closing quote/],
    ["об\tвода\tآب\n", /line 1: cannot tell the columns apart: columns 1 and 2/],
    ["نون\tنان\n", /no column looks Tajik/],
    ["tg\tfa\nآب\tоб\n", /the Tajik column holds Farsi/],
    ["об\nнон\n", /one column/],
    ['{"tg":"об","fa":"آب"}\n[1]\n', /line 2: this is not a JSON object/],
    ['{"tg":"об","fa":"آب"}\n{"tg":"нон"}\n', /line 2: the key "fa" is missing/],
  ])("refuses %j", (text, message) => expect(read(text)).rejects.toThrow(message));

  test("quoted line breaks and line numbers hold across blocks", async () => {
    const text = `tg,fa\n${'"об\n\nнон",آب\n'.repeat(20_000)}`;
    expect(await read(text)).toEqual(Array(20_000).fill({ tg: "об\n\nнон", fa: "آب" }));
    await expect(read(`${text}нон\n`)).rejects.toThrow("line 60002:");
  });

  test("a folder is one table", async () => {
    const path = folder({ "b.csv": "tg,fa,poem\nоб,آب,1\n", "a.tsv": "нон\tنان\n", "notes.md": "x" });
    expect(await collect(readPairs(path))).toEqual([
      { tg: "нон", fa: "نان", poem: "", file: "a" },
      { tg: "об", fa: "آب", poem: "1", file: "b" },
    ]);
  });

  test("parallel files come in either order, and must be of one length", async () => {
    const path = folder({ tg: "об\n".repeat(50_000), fa: `${"آب\r\n".repeat(50_000)}\r\n`, short: "آب\n" });
    const both = (...names) => collect(readPairs({ parallel: names.map((name) => join(path, name)) }));
    expect(await both("fa", "tg")).toEqual(Array(50_000).fill({ tg: "об", fa: "آب" }));
    await expect(both("tg", "short")).rejects.toThrow(/tg, line 2: .*short has ended/);
    await expect(both("fa", "short")).rejects.toThrow("both look Farsi");
  });
});

describe("writing", () => {
  test.each(["out.csv", "out.jsonl.gz"])("%s reads back the same", async (name) => {
    const path = join(folder(), name);
    const text = fc.string({ unit: fc.constantFrom(..."\"',;\t\n =@-1a") });
    const row = fc.record(
      { tg: text.map((cell) => `${cell}б`), fa: text.map((cell) => `${cell}ب`), note: text },
      { noNullPrototype: true },
    );
    const property = fc.asyncProperty(fc.array(row, { minLength: 1 }), async (rows) => {
      await writePairs(path, [rows]);
      expect(await collect(readPairs(path))).toEqual(rows);
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test("TSV is unquoted, and CSV holds no formula", async () => {
    const [tsv, csv] = ["a.tsv", "a.csv"].map((name) => join(folder(), name));
    const rows = [{ tg: '=об "а"', fa: "آب\nنان" }];
    expect(await writePairs(tsv, [rows])).toEqual({ rows: 1, flattened: 1 });
    expect(readFileSync(tsv, "utf8")).toBe('tg\tfa\n=об "а"\tآب نان\n');
    await writePairs(csv, [rows]);
    expect(readFileSync(csv, "utf8")).toBe(`tg,fa\n"'=об ""а""","آب\nنان"\n`);
  });

  test("a failure leaves what was there", async () => {
    const path = folder({ a: "old" });
    function* failing() {
      yield ROWS;
      throw new Error("broken");
    }
    await expect(writePairs({ parallel: [join(path, "a"), join(path, "b")] }, failing())).rejects.toThrow(
      "broken",
    );
    expect(readdirSync(path)).toEqual(["a"]);
    expect(readFileSync(join(path, "a"), "utf8")).toBe("old");
  });

  test("a file that cannot be written stops the others", async () => {
    const path = folder();
    writeFileSync(join(path, "file"), "");
    const target = { parallel: [join(path, "a"), join(path, "file", "b")] };
    await expect(writePairs(target, Array(50_000).fill(ROWS))).rejects.toThrow("Cannot write");
    expect(readdirSync(path)).toEqual(["file"]);
  });
});
