import { readFileSync } from "node:fs";
import { join } from "node:path";
import { otherLanguage, toSegment } from "@dabira/core/internal";
import { writeExamples } from "@dabira/train";
import { expect, test } from "vitest";
import { folder } from "../../../test/helpers/folder.ts";
import { labelPair } from "../src/tagger/label.ts";
import { standardize } from "../src/tagger/standard-spelling.ts";
import { toTarget } from "../src/tagger/target.ts";
import { Usage } from "../src/tagger/usage.ts";

/** The labels of a pair between bars: `?` where there is none, and `^` after a flag. */
function labels(pair, to) {
  const target = toTarget(standardize(pair[to], to), to, new Usage(to));
  const labelled = labelPair(toSegment(pair[otherLanguage(to)], otherLanguage(to)).text, target, to);
  return labelled?.map(({ label = "?", flag }) => label + (flag ? "^" : "")).join("|");
}

test("a short vowel joins the letter before it, and a closed space has an empty label", () => {
  expect(labels({ tg: "китобро", fa: "کتاب را" }, "tg")).toBe("ки|т|о|б||р|о");
  expect(labels({ tg: "китобро", fa: "کتاب را" }, "fa")).toBe(["ک", "", "ت", "ا", "ب", " ر", "ا"].join("|"));
});

test("flags are capitals inside a sentence, and half-spaces", () => {
  expect(labels({ tg: "Ба Ҳисор.", fa: "به حصار." }, "tg")).toBe("б|а| |ҳи^|с|о|р|?");
  expect(labels({ tg: "гулҳо", fa: "گلها" }, "fa")).toBe(["گ", "", "ل", "ه^", "ا"].join("|"));
});

test("a translation is dropped, and a wrong word among right ones gets no labels", () => {
  expect(labels({ tg: "себи сурх", fa: "سیب قرمز" }, "tg")).toBeUndefined();
  expect(labels({ tg: "мо нон ва гӯшт овардем", fa: "ما نان و پنیر آوردیم" }, "tg")).toBe(
    "м|о| |н|о|н| |?|?|?|?|?|?|?|о|ва|р|д|е|м",
  );
});

test.each([
  ["tg", "Ъилм ва ъамал дар як соъат, фаъол ва санъат", "Илм ва амал дар як соат, фаъол ва санъат"],
  ["fa", "نامه‌را دیده‌است و آنرا می‌برد", "نامه را دیده است و آن را می‌برد"],
])("targets take the standard spelling (%s)", (language, text, expected) => {
  expect(standardize(text, language)).toBe(expected);
});

test("examples are counted, and the same seed writes the same bytes", async () => {
  const cwd = folder({
    "pairs.tsv": `tg\tfa\n${"ман гулҳоро дидам\tمن گل‌ها را دیدم\n".repeat(20)}себ\tپرتقال\n`,
  });
  const write = (name, seed) =>
    writeExamples(join(cwd, name), { to: "tg", pairs: [join(cwd, "pairs.tsv")], seed });
  expect((await write("a", 1))[0]).toMatchObject({ rows: 21, dropped: 1 });
  await write("b", 1);
  await write("c", 2);
  const [a, b, c] = ["a", "b", "c"].map((name) => readFileSync(join(cwd, name, "letters.u16")));
  expect([a.equals(b), a.equals(c)]).toEqual([true, false]);
});

test("a corpus with no true pair is an error", async () => {
  const cwd = folder({ "pairs.tsv": "tg\tfa\nсеб\tپرتقال\n" });
  await expect(writeExamples(cwd, { to: "fa", pairs: [join(cwd, "pairs.tsv")] })).rejects.toThrow("No row");
});

test("Farsi labels are made standard where the Tajik shows how", () => {
  expect(labels({ tg: "бедил", fa: "بی دل" }, "fa")).toBe(["ب", "ی", "د^", "", "ل"].join("|"));
  expect(labels({ tg: "гарм аст", fa: "گرمست" }, "fa")).toBe(
    ["گ", "", "ر", "?", "?", "?", "س", "ت"].join("|"),
  );
  expect(labels({ tg: "аслан", fa: "اصلا" }, "fa")).toBe(["ا", "ص", "ل", "", "اً"].join("|"));
});
