import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { collect, readPairs } from "@dabira/corpus";
import { expect, test } from "vitest";
import { bin, dabira } from "../../../test/helpers/command.ts";
import { folder } from "../../../test/helpers/folder.ts";
import { mockLlm } from "../../../test/helpers/mock-llm.ts";

const TAJIK = ["Салом, дунё!", "Ман 2 китоб хондам.", "гули сурх", "шаб дароз аст"];
const FARSI = ["سلام، دنیا!", "من ۲ کتاب خواندم.", "گل سرخ", "شب دراز است"];
const PAIRS = `tg\tfa\n${TAJIK.map((tg, at) => `${tg}\t${FARSI[at]}\n`).join("")}`;

const bench = (cwd, ...args) => dabira(["bench", "pairs.tsv", "--out", "out", ...args], { cwd });
const runOf = (cwd, id) => JSON.parse(readFileSync(join(cwd, "out", `${id}.seed-42.json`), "utf8"));

test("an engine is scored on what the command would write", async () => {
  const cwd = folder({ "pairs.tsv": PAIRS });
  const { status, stdout } = bench(cwd, "--systems", "lite,neural", "--to", "tg");
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^neural +1 +\d/m)]);
  for (const engine of ["lite", "neural"]) {
    const path = join(cwd, `out/work/${engine}.to-tg.seed-42/outputs.csv`);
    const rows = await collect(readPairs(path, { columns: ["source", "output"] }));
    const written = dabira(["--engine", engine, "--to", "tg"], { input: FARSI.join("\n") }).stdout;
    expect(rows.map(({ output }) => output)).toEqual(written.trim().split("\n"));
  }
  const run = runOf(cwd, "neural.to-tg");
  expect(run).toMatchObject({ version: 1, system: "neural", to: "tg", seed: 42 });
  expect(run.scores["chrf++"].score).toBeGreaterThan(80);
  expect(run.cost.peakBytes).toBeGreaterThan(1e7);
});

test.skipIf(process.platform === "win32")("systems that fail are rows, and only they are run again", () => {
  const cwd = folder({ "pairs.tsv": PAIRS });
  const commands = {
    crash: "test -e mended && cat || { echo broken >&2; exit 7; }",
    hang: "test -e mended && cat || (sleep 2; touch survived)",
    short: "test -e mended && cat || head -n 1",
    endless: "test -e mended && cat || yes",
    counted: "echo {to} >> calls; cat",
  };
  const args = ["--to", "fa", ...Object.entries(commands).flatMap((pair) => ["--command", pair.join("=")])];
  const first = bench(cwd, ...args, "--timeout", "1");
  expect([first.status, first.stderr]).toEqual([1, expect.stringContaining("4 of 5 runs failed")]);
  const page = readFileSync(join(cwd, "out/report.html"), "utf8");
  for (const cause of [
    "exited with 7: broken",
    "wrote nothing for 1 s",
    "1 line(s) for 4 row(s)",
    "wrote over",
  ]) {
    expect(page).toContain(cause);
  }
  writeFileSync(join(cwd, "mended"), "");
  expect(bench(cwd, ...args, "--command", "slow=sleep 1.2; cat").status).toBe(0);
  expect(readFileSync(join(cwd, "calls"), "utf8")).toBe("fa\n");
  expect(existsSync(join(cwd, "survived"))).toBe(false);
});

test("a folder of other rows or settings is refused, and left as it is", () => {
  const cwd = folder({ "pairs.tsv": PAIRS });
  const run = (system) => bench(cwd, "--to", "fa", "--config", system);
  for (const use of ["copy", "table"])
    writeFileSync(join(cwd, use), JSON.stringify({ systems: [{ name: "one", use }] }));
  run("copy");
  const before = runOf(cwd, "one.to-fa");
  expect(run("table").stderr).toContain('"one" with other settings');
  writeFileSync(join(cwd, "pairs.tsv"), `${PAIRS}об\tآب\n`);
  expect(run("copy").stderr).toContain("other rows");
  expect(runOf(cwd, "one.to-fa")).toEqual(before);
});

test("a config that is not JSON is named", () => {
  const cwd = folder({ "pairs.tsv": PAIRS, "bad.json": "{ systems: [] }" });
  expect(bench(cwd, "--config", "bad.json").stderr).toContain("bad.json is not JSON");
});

test("colloquial and formal pairs are scored one way", () => {
  const cwd = folder({ "pairs.tsv": "colloquial\tformal\nمیرم خونه\tمی‌روم خانه\nنون میخوام\tنان می‌خواهم\n" });
  expect(bench(cwd, "--columns", "colloquial,formal", "--systems", "copy,formalize").status).toBe(0);
  const [copy, formal] = ["copy", "formalize"].map(
    (name) => runOf(cwd, `${name}.to-formal`).scores["chrf++"].score,
  );
  expect(formal).toBeGreaterThan(copy + 20);
});

test("an LLM is scored on what it says, and its key is kept out of the files", async () => {
  const cwd = folder({ "pairs.tsv": PAIRS });
  const { baseUrl } = await mockLlm((text) => (text.includes("гули сурх") ? "گل سرخ" : ""));
  const env = { ...process.env, OPENAI_BASE_URL: baseUrl, OPENAI_API_KEY: "secret-key" };
  const args = [bin, ..."bench pairs.tsv --systems llm:org/tiny --to fa --out out".split(" ")];
  await promisify(execFile)(process.execPath, args, { cwd, env });
  const name = readdirSync(join(cwd, "out")).find((name) => name.endsWith(".json"));
  const text = readFileSync(join(cwd, "out", name), "utf8");
  expect(JSON.parse(text)).toMatchObject({ system: "llm:org/tiny", badReplies: { empty: 3 } });
  expect(JSON.parse(text).scores["exact-match"].score).toBe(25);
  expect(text).not.toContain("secret-key");
});

test("a corpus that lies where the outputs go is refused", () => {
  const path = "out/work/copy.to-fa.seed-42/outputs.csv";
  const cwd = folder({ [path]: PAIRS.replace(/[,\t]/g, (mark) => (mark === "," ? "" : ",")) });
  const { stderr } = dabira(["bench", path, "--systems", "copy", "--out", "out"], { cwd });
  expect(stderr).toContain("outputs.csv is an input");
});
