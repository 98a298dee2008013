import { bleu, chrf } from "@dabira/metrics";
import { expect, test } from "vitest";
import { dabira } from "../../../test/helpers/command.ts";
import { folder } from "../../../test/helpers/folder.ts";

const REFERENCE = ["Оби дарё имрӯз сард аст.", "Ман китоби нав харидам.", "Роҳи деҳа дур нест."];
const OLD = ["об дарё имруз сард аст", "ман китоб нав хоридам", "роҳ деҳа дур нест"];
const NEW = ["оби дарё имрӯз сард аст", "ман китоби нав харидам", "роҳи деҳа дур нест"];
const file = (lines) => `${lines.join("\n")}\n`;

function score(args, files = {}, options = {}) {
  const cwd = folder({ ref: file(REFERENCE), old: file(OLD), new: file(NEW), ...files });
  return dabira(["score", ...args.split(" ")], { cwd, ...options });
}
const json = (args, ...rest) => JSON.parse(score(`${args} --json`, ...rest).stdout);

test("prints a table with signatures", () => {
  const { stdout, status } = score("old -r ref");
  expect(status).toBe(0);
  expect(stdout).toMatch(
    new RegExp(`^chrF2\\+\\+ +${chrf(OLD, REFERENCE, { wordOrder: 2 }).score.toFixed(2)}$`, "m"),
  );
  expect(stdout).toContain("nrefs:1|case:mixed|eff:no|tok:13a|smooth:exp");
});

test("gives the library's results as JSON, from stdin and several references", () => {
  const report = json("-r ref -r new -m BLEU --tokenize char", {}, { input: file(OLD) });
  const references = REFERENCE.map((line, i) => [line, NEW[i]]);
  expect(report).toMatchObject({ version: 1, segments: 3, systems: [{ name: "stdin" }] });
  expect(report.systems[0].scores).toEqual({ bleu: bleu(OLD, references, { tokenize: "char" }) });
});

test("--fold folds both sides, skips what folds to nothing, and signs the score", () => {
  const report = json("a -r b --fold", { a: file([...NEW, "як"]), b: file([...REFERENCE, "1."]) });
  expect(report).toMatchObject({ segments: 3, skipped: 1 });
  expect(report.systems[0].scores["chrf++"]).toMatchObject({
    score: 100,
    signature: expect.stringContaining("fold:yes"),
  });
});

test("compares each system with the first", () => {
  const [old, better, same] = json("old new old -r ref --fold -m wer").systems.map(
    ({ scores }) => scores.wer,
  );
  expect(old.low).toBeLessThan(old.high);
  expect(better.comparison).toMatchObject({ difference: -old.score, pValues: { wilcoxon: 0.25 } });
  expect(same.comparison.pValues).toEqual({ bootstrap: 1, tTest: 1, wilcoxon: 1 });
  expect(score("old new -r ref").stdout).toMatch(/^new minus old +difference +95% interval/m);
});

test("--intervals takes a seed and a count", () => {
  expect(score("old -r ref -m ter --intervals --seed 7 --resamples 50").stdout).toMatch(
    /TER +[\d.]+ \[.*bs:50\|seed:7/s,
  );
});

test("scores the ezafe and kinds of error, by category", () => {
  const { stdout } = score("old -r ref -m ezafe,errors --categories c", { c: "news\nblog\nnews\n" });
  const [overall, news, blog] = stdout.split("\n\n");
  expect(overall).toMatch(/recall +0\.00.*ezafe \(count\) +3/s);
  expect(news).toMatch(/^news: 2 segments.*ezafe \(count\) +2/s);
  expect(blog).toMatch(/^blog: 1 segment .*other \(count\) +1/s);
});

test.each([
  ["a BOM and CRLF", `\uFEFF${OLD.join("\r\n")}\r\n`],
  ["no last line end", OLD.join("\n")],
  ["blank lines at the end", file([...OLD, "", " "])],
  ["spaces at the ends of lines", file(OLD.map((line) => `${line} \t`))],
])("a file with %s scores as a clean one", (_, old) => {
  expect(json("old -r ref", { old })).toEqual(json("old -r ref"));
});

test("warns of decomposed letters, which only --fold sees through", () => {
  const files = { a: file(REFERENCE).normalize("NFD") };
  expect(score("a -r ref", files).stderr).toMatch(/^dabira: a is not in Unicode's NFC form[^\n]*\n$/);
  expect(score("a -r ref --fold -m wer", files)).toMatchObject({
    stderr: "",
    stdout: expect.stringMatching(/WER +0\.0000/),
  });
});

test("a blank hypothesis is scored, and a row that is blank everywhere is not", () => {
  const report = json("a -r b -m exact-match", { a: "як\n\n\n", b: "як\n\nду\n" });
  expect(report).toMatchObject({
    segments: 2,
    skipped: 1,
    systems: [{ scores: { "exact-match": { score: 50 } } }],
  });
});

test("keeps files in step when they are read in pieces of different sizes", () => {
  const lines = Array.from({ length: 9000 }, (_, i) => `сатри ${i}`);
  const report = json("a -r b -m exact-match", {
    a: file(lines),
    b: file(lines.map((line) => `${line}      `)),
  });
  expect(report).toMatchObject({ segments: 9000, systems: [{ scores: { "exact-match": { score: 100 } } }] });
});

test.each([
  ["a -r ref", { a: "як\nду\n" }, "a has 2, ref has 3"],
  ["a -r ref", { a: file(["Title", ...OLD]) }, "a has 4, ref has 3"],
  ["a -r a", { a: "" }, "corpus is empty"],
  ["a -r a --fold", { a: "only English\n" }, "folds to nothing"],
  ["a -r a", { a: Buffer.from([0xf1, 0xe0, 0x0a]) }, "--encoding"],
  ["a -r a", { a: `\n${"a".repeat(100_001)}` }, "Line 2:"],
  ["old -r ref --categories c", { c: "x\n\ny\n" }, "Line 2: The category is blank"],
  ["old -r missing", {}, "Cannot read missing"],
  ["old", {}, "--reference"],
  ["- -r -", {}, "only one"],
  ["old -r ref -m cer", {}, "two things"],
  ["old -r ref -m rouge", {}, 'Unknown metric "rouge"'],
  ["old new -r ref --resamples 0", {}, "resamples must be"],
])("rejects %s (case %#)", (args, files, message) => {
  const { stdout, stderr, status } = score(args, files);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(message);
});
