import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Habit, Wordbook } from "@dabira/rules/internal";
import { expect, test } from "vitest";
import { folder } from "../../../test/helpers/folder.ts";
import { takeClauseCommas } from "../src/chooser/commas.ts";
import { learnInflections } from "../src/chooser/learn-inflections.ts";
import { spellPhonemes } from "../src/chooser/phonemes.ts";
import { writeChooserExamples } from "../src/index.ts";

const guess = async ({ text }) => ({
  spellings: [{ outputs: Array.from(text.replaceAll("\u200c", ""), () => "ч"), share: 1, habits: 0 }],
  capital: 0,
});

test("a wordbook learns each word's spellings apart from the ezafe, weighed by trust", async () => {
  const work = folder();
  const rows = "a\tгули сурхро дид\tگل سرخ را دید\n".repeat(30) + "b\tгил хушк шуд\tگل خشک شد\n".repeat(10);
  writeFileSync(join(work, "pairs.tsv"), `category\ttg\tfa\n${rows}`);
  const groups = await writeChooserExamples(work, {
    to: "tg",
    pairs: [join(work, "pairs.tsv")],
    guess,
    trust: { b: 6 },
  });
  expect(groups.map(({ name, rows, dropped }) => [name, rows, dropped])).toEqual([
    ["a", 30, 0],
    ["b", 10, 0],
  ]);

  const wordbook = new Wordbook(gunzipSync(readFileSync(join(work, "wordbook.bin"))).toString());
  expect(wordbook.find("گل").spellings.map(({ outputs }) => outputs.join(""))).toEqual(["гил", "гул"]);
  expect(wordbook.find("را").spellings[0].habits).toBe(Habit.alwaysJoins);
  // Each of the 40 sentences has a length and a group.
  expect(readFileSync(join(work, "index.u32"))).toHaveLength(40 * 8);
  expect(readFileSync(join(work, "words.txt"), "utf8").split("\n")).toContain("گل");
});

test("a suffix becomes a rule only where it is as sure as the guesses", () => {
  const find = (stem) => (stem.length === 3 ? { spellings: [{ outputs: ["ба", "р", "г"] }] } : undefined);
  const words = (suffix, endings) =>
    Array.from({ length: 20 }, (_, at) => {
      const outputs = ["ба", "р", ...endings[at % endings.length]];
      return { letters: `برگ${suffix}`, outputs, guessed: outputs.join("") };
    });
  const rare = [
    ...words("ها", [["г", "ҳ", "о"]]),
    ...words("ش", [
      ["га", "ш"],
      ["ги", "ш"],
    ]),
  ];
  expect(learnInflections(rare, find)).toEqual({ "+ها": [[0, ["", "ҳ", "о"], 1]] });
});

test("the commas of a ки clause are found, and others are left", () => {
  const pair = { tg: "он, ки омад, рафт, ва", fa: "آن که آمد، رفت، و" };
  expect(takeClauseCommas(pair, () => false)).toEqual({
    text: "آن، که آمد رفت، و",
    places: new Set([2, 7]),
  });
});

test("phonemes are spelt so that only the ezafe ends in и", () => {
  expect(spellPhonemes("xaneye1 q/dimi ke m/rde1 @iraniye1 ya")).toBe("хонаи қадимӣ ки марди иронии ё");
});
