import { join } from "node:path";
import { createRandom } from "@dabira/corpus/internal";
import { createReader } from "@dabira/formal/internal";
import { writeFormalExamples } from "@dabira/train";
import { expect, test } from "vitest";
import { folder } from "../../../test/helpers/folder.ts";
import { alignPair } from "../src/formal/align-pair.ts";
import { breakLine } from "../src/formal/break-line.ts";
import { findFormalLines, withoutOversights } from "../src/formal/spoken-words.ts";
import { readTreebank } from "../src/formal/treebank.ts";
import { formalUnits } from "../src/formal/units.ts";

const entry = { cost: 12, leaning: 1, wordClass: "N" };
const words = new Map("کتاب میز من دست خوب بدن".split(" ").map((word) => [word, entry]));
const reader = createReader({ words, compounds: new Set() });
const formalOf = (units) => units.map(({ formal }) => formal);

test("the rules run backwards give spoken forms that keep their formal text", () => {
  const random = createRandom(1);
  const next = () => random(1000) / 1000;
  const seen = new Map();
  for (let run = 0; run < 200; run++) {
    for (const { text, formal } of breakLine(
      formalUnits("آنها کتاب‌هایشان را روی میز می‌گذارند"),
      reader,
      next,
    ))
      seen.set(text, formal);
  }
  expect(Object.fromEntries(seen)).toMatchObject({
    اونا: "آنها",
    کتاباشونو: "کتاب‌هایشان را",
    می‌ذارن: "می‌گذارند",
    میز: "میز",
  });
});

test("a pair labels the words that its formal side keeps in order", () => {
  const units = alignPair("کتابو بذار رو میز داداش", "لطفا کتاب را بگذار روی میز، برادر", reader);
  expect(formalOf(units)).toEqual(["کتاب را", "بگذار", "روی", "میز", undefined]);
});

test("a spoken word in formal text or in a reference teaches nothing", () => {
  const lines = ["کتاب من خوب", "اگه کتاب من"].map((line) => formalUnits(line));
  expect(findFormalLines(lines, reader)).toEqual([true, false]);
  expect(formalOf(withoutOversights(lines[1], reader))).toEqual([undefined, "کتاب", "من"]);
});

test("a treebank's lemmas choose among readings", async () => {
  const rows = [
    "id form lemma upos",
    "1-2 دستم _ _",
    "1 دست دست NOUN",
    "2 م من PRON",
    "3 بدن بدن NOUN",
    "1-2 منم _ _",
    "1 من من PRON",
    "2 م هم PART",
    "3 بدن داد#ده VERB",
  ];
  const path = folder({ "good.tsv": rows.join("\n").replaceAll(" ", "\t"), "bad.tsv": "id\tform\n" });
  const read = async (name) => {
    const sentences = [];
    for await (const units of readTreebank(join(path, name), reader)) sentences.push(formalOf(units));
    return sentences;
  };
  expect(await read("good.tsv")).toEqual([
    ["دستم", "بدن"],
    ["من هم", "بدهند"],
  ]);
  await expect(read("bad.tsv")).rejects.toThrow('no column "lemma"');
});

test("examples need formal text", async () => {
  await expect(writeFormalExamples(folder(), { pairs: [] })).rejects.toThrow("Give it with --text");
});
