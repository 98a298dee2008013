import { join } from "node:path";
import { otherLanguage } from "@dabira/core/internal";
import { createLiteEngine } from "@dabira/lite/internal";
import { distilLite, writeExamples } from "@dabira/train";
import { expect, test } from "vitest";
import { folder } from "../../../test/helpers/folder.ts";
import { SENTENCES } from "../../../test/helpers/sentences.ts";

const schedule = { bits: 16, passes: 8, rate: 0.4 };
const options = { sifter: schedule, speller: { ...schedule, margin: 1, dropout: 0.1 }, chooser: schedule };

async function examplesFor(to) {
  const rows = SENTENCES.map(({ tg, fa }) => `${tg}\t${fa}\n`).join("");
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

test("examples of two directions are refused", async () => {
  const folders = [await examplesFor("fa"), await examplesFor("tg")];
  await expect(distilLite(folders, options)).rejects.toThrow("the same direction");
});

test("a model of another format is refused", () => {
  expect(() => createLiteEngine("fa", "format\t2\n").convert(["об"], { to: "fa" })).toThrow(
    "format 1, not 2",
  );
});
