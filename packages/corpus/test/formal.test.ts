import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { backTranslate, chatTranslator, collect, writeFormalExamples } from "@dabira/corpus";
import { createReader } from "@dabira/rules/formal";
import { expect, test } from "vitest";
import { folder } from "../../cli/test/run.ts";
import { alignPair } from "../src/formal/align-pair.ts";
import { breakLine } from "../src/formal/break-line.ts";
import { readTreebank } from "../src/formal/treebank.ts";
import { formalUnits } from "../src/formal/units.ts";
import { createRandom } from "../src/sampling/lottery.ts";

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

/** A translator that marks each text with its target, and records what it was asked. */
function marker(answer = (text, to) => `${to}:${text}`) {
  const asked = [];
  const translate = async (texts, { to }) => {
    asked.push(...texts);
    return texts.map((text) => answer(text, to));
  };
  return { asked, translate };
}

test("back-translation goes through the pivot, once for each distinct sentence", async () => {
  const { asked, translate } = marker();
  const rows = await collect(backTranslate([["a", " ", "a "]], { translate, pivot: "de" }));
  expect(rows).toEqual(Array(2).fill({ colloquial: "a", pivot: "de:a", formal: "fa:de:a" }));
  expect(asked).toEqual(["a", "de:a"]);
});

test("a translator that fails or gives nothing loses no finished row, and a rerun asks only for the rest", async () => {
  const journal = join(folder(), "journal.jsonl");
  const [done, skipped] = [[], []];
  const flaky = marker((text, to) => {
    if (text === "en:c") throw new Error("down");
    return text === "b" ? " " : `${to}:${text}`;
  });
  const options = { journal, batchSize: 1, onSkip: (text) => skipped.push(text) };
  await expect(async () => {
    for await (const rows of backTranslate([["a", "b", "c", "d"]], {
      ...options,
      translate: flaky.translate,
    }))
      done.push(...rows);
  }).rejects.toThrow("down");
  expect([done.map((row) => row.colloquial), skipped]).toEqual([["a"], ["b"]]);

  // As a power cut would leave it.
  writeFileSync(journal, `${readFileSync(journal, "utf8")}{"from":"f`);
  const { asked, translate } = marker();
  const rows = await collect(backTranslate([["a", "b", "c", "d"]], { ...options, translate }));
  expect(rows.map((row) => row.formal)).toEqual(["fa:en:a", "fa:en:b", "fa:en:c", "fa:en:d"]);
  expect(asked).toEqual(["b", "en:b", "en:c", "d", "en:d"]);
});

test.each([
  [{ translate: async () => undefined }, "gave undefined for 2 texts"],
  [{ translate: async () => ["one"] }, "gave 1 answers for 2 texts"],
  [{ translate: marker().translate, pivot: "fa" }, "other than Farsi"],
  [{}, '"translate" must be a function'],
])("a bad translator or pivot is named", async (options, message) => {
  await expect(collect(backTranslate([["a", "b"]], options))).rejects.toThrow(message);
});

test("a chat reply counts only if it is whole and in the right script", async () => {
  const replies = [
    { status: "complete", text: "خانه" },
    { status: "cut-off", text: "خا" },
    { status: "complete", text: "Sorry, I cannot." },
  ];
  const translate = chatTranslator({ ask: async () => replies });
  expect(await translate(["a", "b", "c"], { from: "en", to: "fa" })).toEqual(["خانه", undefined, undefined]);
});
