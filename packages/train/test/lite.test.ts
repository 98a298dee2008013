import { join } from "node:path";
import { otherLanguage } from "@dabira/core/internal";
import { createLiteEngine } from "@dabira/lite/internal";
import { distilLite, writeExamples } from "@dabira/train";
import { expect, test } from "vitest";
import { folder } from "../../../test/helpers/folder.ts";
import { SENTENCES } from "../../../test/helpers/sentences.ts";

const schedule = { bits: 16, passes: 8, rate: 0.4 };
const options = { sifter: schedule, speller: { ...schedule, margin: 1, dropout: 0.1 }, chooser: schedule };

const sparse = { bits: 12, kept: 2000, passes: 8, rate: 0.4 };

async function examplesFor(to, pairs = SENTENCES) {
  const rows = pairs.map(({ tg, fa }) => `${tg}\t${fa}\n`).join("");
  const cwd = folder({ "pairs.tsv": `tg\tfa\n${rows.repeat(4)}` });
  await writeExamples(cwd, { to, pairs: [join(cwd, "pairs.tsv")] });
  return cwd;
}

test.each(["fa", "tg"])(
  "a model learns its sentences, and comes out the same each time (to %s)",
  async (to) => {
    const examples = await examplesFor(to);
    // An output is learned if three words have it, and the words of each folder count anew.
    const folders = [examples, examples, examples];
    const model = await distilLite(folders, options);
    const sources = SENTENCES.map((pair) => pair[otherLanguage(to)]);
    const outputs = createLiteEngine(to, model).convert(sources, { to });
    expect(outputs.map(({ text }) => text.toLowerCase())).toEqual(
      SENTENCES.map((pair) => pair[to].toLowerCase()),
    );
    expect(await distilLite(folders, options)).toBe(model);
  },
);

/** Distils a model to Tajik, and gives a function that runs it. */
async function distilled(pairs, changes) {
  const examples = await examplesFor("tg", pairs);
  const model = await distilLite([examples, examples, examples], { ...options, ...changes });
  const engine = createLiteEngine("tg", model);
  return (texts) => engine.convert(texts, { to: "tg" }).map(({ text }) => text.toLowerCase());
}

const expectLearned = (convert, pairs) =>
  expect(convert(pairs.map(({ fa }) => fa))).toEqual(pairs.map(({ tg }) => tg.toLowerCase()));

test("sparse tables and a sorter learn the sentences too", async () => {
  const convert = await distilled(SENTENCES, { speller: sparse, sorter: sparse, chooser: sparse });
  expectLearned(convert, SENTENCES);
});

test("the wordbook holds what the speller did not learn, and a written vowel overrules it", async () => {
  const homograph = [
    { tg: "гул шукуфт", fa: "گل شکفت" },
    { tg: "гил хушк шуд", fa: "گل خشک شد" },
  ];
  const pairs = [...SENTENCES, ...homograph];
  const idle = { ...schedule, passes: 0 };
  const untaught = { sifter: idle, speller: idle };
  const sources = pairs.map(({ fa }) => fa);
  const convert = await distilled(pairs, { ...untaught, wordbook: 1000 });
  expectLearned(convert, pairs);
  expect(convert(sources)).not.toEqual((await distilled(pairs, untaught))(sources));
  expect(convert(["گِل شکفت", "گُل خشک شد"])).toEqual(["гил шукуфт", "гул хушк шуд"]);
});

test("the sentence decides whether a half-space before a light verb parts two words", async () => {
  const pairs = [
    { tg: "тамом шуда буд", fa: "تمام\u200cشده بود" },
    { tg: "тамомшуда хуб аст", fa: "تمام\u200cشده خوب است" },
  ];
  expectLearned(await distilled([...SENTENCES, ...pairs, ...pairs, ...pairs], {}), pairs);
});

test("a model to Farsi cannot have a sorter", async () => {
  const folders = [await examplesFor("fa")];
  await expect(distilLite(folders, { ...options, sorter: schedule })).rejects.toThrow(
    "Only a model to Tajik",
  );
});

test("examples of two directions are refused", async () => {
  const folders = [await examplesFor("fa"), await examplesFor("tg")];
  await expect(distilLite(folders, options)).rejects.toThrow("the same direction");
});

test("a model of another format is refused", () => {
  expect(() => createLiteEngine("fa", "format\t3\n").convert(["об"], { to: "fa" })).toThrow(
    "format 1 or 2, not 3",
  );
});
