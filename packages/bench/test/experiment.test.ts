import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { htmlReport, parseConfig, readConfig, readRuns, runBenchmark } from "@dabira/bench/experiment";
import { chrf } from "@dabira/metrics";
import { expect, test } from "vitest";
import { folder } from "../../../test/helpers/folder.ts";
import { toSettings } from "../src/experiment/config.ts";
import { splitsOf } from "../src/experiment/splits.ts";
import { baselineTable } from "../src/report/comparisons.ts";
import { figuresOf } from "../src/report/figures.ts";
import { groupRuns } from "../src/report/groups.ts";
import { detailTables } from "../src/report/pages.ts";
import { scoreTable } from "../src/report/tables.ts";
import { RECIPES } from "../src/training/recipes.ts";

const word = (number, letters) => [...String(number)].map((digit) => letters[digit]).join("");
const rows = (count) =>
  Array.from({ length: count }, (_, at) => ({
    tg: word(at, "бдмнршзлкт"),
    fa: word(at, "بدمنرشزلکت"),
    category: at % 4 === 0 ? "rare" : "common",
  }));
const splits = (config, corpus) =>
  splitsOf({ corpus }, toSettings({ systems: ["table"], ...config }), () => {});
const rare = (part) => part.filter(({ category }) => category === "rare").length;

test("Arabov's preset splits one stratified sample three ways", async () => {
  const made = await splits({ preset: "arabov", folded: false }, rows(48_000));
  expect(made.map(({ seed }) => seed)).toEqual([42, 43, 44]);
  for (const { train, dev, test } of made) {
    expect([train.length, dev.length, test.length, rare(test)]).toEqual([32_000, 4000, 4000, 1000]);
  }
  expect(new Set(made.flatMap(({ train, dev, test }) => [...train, ...dev, ...test])).size).toBe(40_000);
  expect(made[0].test).not.toEqual(made[1].test);
});

test("ParsTranslit's preset tests each row once, and never trains on a fold's dev or test rows", async () => {
  const made = await splits({ preset: "parstranslit" }, rows(200));
  expect(new Set(made.flatMap(({ test }) => test)).size).toBe(200);
  for (const { train, dev, test } of made) {
    expect([train.length, dev.length, test.length, new Set([...train, ...dev, ...test]).size]).toEqual([
      160, 20, 20, 200,
    ]);
  }
});

test("a preset's sample is a limit, and a config's is exact", async () => {
  expect((await splits({ preset: "arabov" }, rows(100)))[0].test).toHaveLength(10);
  await expect(splits({ sample: 101 }, rows(100))).rejects.toThrow("Cannot sample 101 rows");
});

test("every recipe and the published configs are valid", async () => {
  expect(toSettings({ systems: [...RECIPES.keys()], minutes: 1 }).systems).toHaveLength(8);
  for (const name of ["arabov", "held-out"]) {
    const config = await readConfig(join(import.meta.dirname, `../../../benchmarks/results/${name}.json`));
    expect(toSettings(parseConfig(config, { systems: ["tg2fa"] })).systems[0].method.kind).toBe("command");
    expect(toSettings(config).systems.length).toBeGreaterThan(4);
  }
});

test("a baseline must be one of the config's systems, picked or not", () => {
  const config = { systems: ["table", "lite"], baseline: "lite" };
  expect(parseConfig(config, { systems: ["table"] })).toEqual({
    systems: [{ use: "table" }],
    baseline: "lite",
  });
  expect(() => parseConfig({ ...config, baseline: "light" })).toThrow('baseline "light"');
});

const trained = (settings) => ({
  systems: [{ use: "parstranslit", settings }],
  minutes: 1,
  split: [8, 1, 1],
});

test.each([
  [{ systems: ["tabel"] }, /Unknown system "tabel".*table/],
  [{ systems: ["constructor"] }, /Unknown system/],
  [{ systems: ["llm"] }, /llm:MODEL/],
  [{ systems: [] }, /at least one system/],
  [{ systems: ["table", { name: "Table", use: "lite" }] }, /Two systems/],
  [{ systems: [{ name: "x", use: "table", command: "cat" }] }, /either "use" or "command"/],
  [{ systems: ["table"], sede: 1 }, /"sede" is not known/],
  [{ systems: ["table"], seeds: [1, 1] }, /"seeds" has a repeated item/],
  [{ systems: ["table"], to: ["en"] }, /"to" must be tg or fa/],
  [{ systems: ["table"], split: [8, 1, 1], folds: 5 }, /not both/],
  [{ systems: ["table"], by: "genre" }, /no column "genre"/],
  [{ systems: ["table"], columns: ["colloquial", "formal"] }, /needs Tajik and Farsi/],
  [{ systems: ["seq2seq:nowhere"] }, /needs the folder nowhere/],
  [{ systems: ["lstm"], preset: "arabov" }, /needs a budget/],
  [{ systems: ["lstm"], minutes: 1 }, /needs rows held out/],
  [trained({ heads: 3 }), /multiple of "heads"/],
  [trained({ layer: 3 }), /"parstranslit".*"layer"/],
  [{ ...trained({}), python: "no-such-python" }, /pip install --editable training/],
])("a wrong config fails before anything is run: %j", async (config, message) => {
  const out = folder();
  await expect(runBenchmark({ corpus: rows(20), config, out })).rejects.toThrow(message);
  expect(readdirSync(out)).toEqual([]);
});

/** A command that writes this for each line, given as `line` with its number `at`. */
const writing = (name, expression) => ({
  name,
  command: `"${process.execPath}" -e "fs.readFileSync(0, 'utf8').trim().split(/\\n/).forEach((line, at) => console.log(${expression}))"`,
});
const RIGHT = "line.replace(/./g, (letter) => 'بدمنرشزلکت'['бдмнршзлкт'.indexOf(letter)])";

test("scores and paired tests are those of the outputs, also when read back", async () => {
  const [corpus, out] = [rows(40), folder()];
  const systems = [writing("half", `${RIGHT} + (at % 2 ? 'ا' : '')`), writing("all", `${RIGHT} + 'ا'`)];
  await runBenchmark({ corpus, config: { systems, to: ["fa"] }, out });
  const groups = groupRuns(await readRuns(out)).get("fa");
  const references = corpus.map(({ fa }) => fa);
  const outputs = references.map((text) => `${text}ا`);
  expect(groups[1].runs[0].scores["chrf++"].score).toBe(chrf(outputs, references, { wordOrder: 2 }).score);
  expect(scoreTable(groups).rows.map((row) => [row[0], row[7], row[9]])).toEqual([
    ["half", "0.50", "50.0"],
    ["all", "1.00", "0.0"],
  ]);
  const [row] = baselineTable(groups, "half").rows;
  expect(row.slice(0, 4)).toEqual(["all", "40", "2.00", "+0.50"]);
  expect(row.at(-1)).toBe("<0.0001");
  expect(readFileSync(join(out, "all.to-fa.seed-42.json"), "utf8")).not.toMatch(/[\u0400-\u06ff]/);
});

test("names, notes, categories and errors stay text in the report", async () => {
  const bad = '</text><script>"&';
  const corpus = rows(4).map((row) => ({ ...row, category: bad }));
  const systems = [
    { ...writing(bad, RIGHT), note: bad },
    { name: "broken", command: `"${process.execPath}" -e "console.error('<script>'); process.exit(1)"` },
  ];
  const runs = await runBenchmark({ corpus, config: { systems, to: ["fa"] }, out: folder() });
  const page = htmlReport(runs, { baseline: bad });
  expect(page).not.toMatch(/<script|NaN|undefined|src=|href=/);
  expect(page).toContain("exited with 1: &#60;script&#62;");
  expect(page.match(/<figure>/g)).toHaveLength(3);
});

test("a category is one in any letter case", async () => {
  const config = { systems: [writing("right", RIGHT)], to: ["fa"], split: [2, 1, 1] };
  const clean = rows(40);
  const typed = clean.map((row, at) =>
    at % 3 === 2 ? { ...row, category: row.category.toUpperCase() } : row,
  );
  const [[expected], [actual]] = await Promise.all(
    [clean, typed].map((corpus) => runBenchmark({ corpus, config, out: folder() })),
  );
  expect(actual.categories.map(({ name }) => name).sort()).toEqual(["common", "rare"]);
  expect([actual.protocol, actual.categories]).toEqual([expected.protocol, expected.categories]);
});

test("the report says whose training was timed on a GPU", async () => {
  const config = { systems: [writing("right", RIGHT)], to: ["fa"] };
  const [run] = await runBenchmark({ corpus: rows(4), config, out: folder() });
  const training = { cpuSeconds: 1, steps: 1, parameters: 1, curve: [] };
  expect(htmlReport([{ ...run, training: { ...training, gpu: "Card 9" } }], {})).toContain("GPU (Card 9)");
  expect(htmlReport([{ ...run, training: { ...training, gpu: null } }], {})).not.toContain("GPU");
});

test("a system that saw the test rows is listed apart, also if that is said after its run", async () => {
  const [corpus, out] = [rows(8), folder()];
  const bench = (sawTestRows) => {
    const systems = [
      { ...writing("crammer", RIGHT), sawTestRows },
      writing("copier", "line"),
      writing("fair", RIGHT),
    ];
    return runBenchmark({ corpus, config: { systems, to: ["fa"] }, out });
  };
  const compared = (runs) => JSON.stringify([figuresOf(runs), detailTables(runs, "fair")]);
  expect(compared(await bench(undefined))).toContain("crammer");
  await bench(true);
  const runs = await readRuns(out);
  expect(
    groupRuns(runs)
      .get("fa")
      .map(({ system }) => system),
  ).toEqual(["fair", "copier"]);
  expect(compared(runs)).not.toContain("crammer");
  const page = readFileSync(join(out, "report.html"), "utf8");
  expect(page).toMatch(/Not ranked, to Farsi<\/h2>\n.*\n.*crammer/);
  expect(page).toContain("Character errors against copier");
});

test("a command is run again only when its script, or one beside it, has changed", async () => {
  const cwd = folder({
    "my convert.cjs": `const convert = require("./letters.cjs");
      require("fs").readFileSync(0, "utf8").trim().split("\\n").forEach((line) => console.log(convert(line)));`,
    "letters.cjs": "module.exports = (line) => line;",
  });
  const out = join(cwd, "out");
  const systems = [{ name: "mine", command: `"${process.execPath}" "${join(cwd, "my convert.cjs")}"` }];
  async function bench() {
    const messages = [];
    const onMessage = (message) => messages.push(message);
    const [run] = await runBenchmark({ corpus: rows(4), config: { systems, to: ["fa"] }, out, onMessage });
    return [run.scores["exact-match"].score, messages.some((message) => message.startsWith("Skipped 1"))];
  }
  expect(await bench()).toEqual([0, false]);
  expect(await bench()).toEqual([0, true]);
  writeFileSync(join(cwd, "letters.cjs"), `module.exports = (line) => ${RIGHT};`);
  expect(await bench()).toEqual([100, false]);

  // Release 0.1.0 wrote no digest of the files.
  const path = join(out, "mine.to-fa.seed-42.json");
  writeFileSync(path, readFileSync(path, "utf8").replace(/ *"files": .*\n/, ""));
  expect(await bench()).toEqual([100, true]);
  utimesSync(path, 1, 1);
  expect(await bench()).toEqual([100, false]);
});
