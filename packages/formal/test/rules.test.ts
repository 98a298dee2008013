import { readFileSync } from "node:fs";
import { parseTable } from "@dabira/core/internal";
import {
  createEngineEditor,
  createReader,
  formatLexicon,
  parseLexicon,
  runsOf,
  SPOKEN_WORDS,
  tokenize,
} from "@dabira/formal/internal";
import { expect, test } from "vitest";

const entry = { cost: 12, leaning: 1, wordClass: "N" };
const words =
  "کتاب خون خوب میز آدم دوست زندگی صدا مو بچه طرف من باید همیشه میدان خیلی پسر راه برگشتن برداشتن رساندن".split(
    " ",
  );
const lexicon = { words: new Map(words.map((word) => [word, entry])), compounds: new Set(["پیش‌بینی"]) };
lexicon.words.set("باید", { ...entry, cost: 9 });
const reader = createReader(lexicon);
const readingsOf = (word) => reader.read(word).options.map(({ text }) => text);

test.each([
  ["the ending ید", "دارین", "دارید"],
  ["the ending ند", "میرن", "می‌روند"],
  ["the ending د", "داره", "دارد"],
  ["a short stem", "بگم", "بگویم"],
  ["a stem that ends in a vowel", "نمیخوای", "نمی‌خواهی"],
  ["a stem that starts with one", "نیومدن", "نیامدند"],
  ["an alef that the prefix swallows", "بندازه", "بیندازد"],
  ["a preverb", "برمیگرده", "برمی‌گردد"],
  ["a spoken preverb", "ورداشتم", "برداشتم"],
  ["a madda after the prefix", "می‌آره", "می‌آورد"],
  ["a causative", "رسوندم", "رساندم"],
  ["the perfect", "رفته‌ن", "رفته‌اند"],
  ["a command", "بشین", "بنشین"],
  ["an object pronoun", "میبینتش", "می‌بیندش"],
  ["an infinitive with an owner", "خوندنشون", "خواندنشان"],
  ["ون for ان", "میدون", "میدان"],
  ["a pronoun", "اونا", "آنها"],
  ["a plural", "کتابا", "کتاب‌ها"],
  ["a plural in ان", "دوستام", "دوستانم"],
  ["an owner after a vowel", "صداش", "صدایش"],
  ["an owner after و", "موشون", "مویشان"],
  ["an owner after ی", "زندگیم", "زندگی‌ام"],
  ["an owner after a lost ه", "بچش", "بچه‌اش"],
  ["an owner after a sounded ه", "راهمون", "راهمان"],
  ["the copula", "خوبه", "خوب است"],
  ["the copula after ه", "بچه‌س", "بچه است"],
  ["و for را", "میزو", "میز را"],
  ["م for هم", "منم", "من هم"],
  ["the definite ه", "پسره", "پسر"],
  ["a suffix in each slot", "کتابامونو", "کتاب‌هایمان را"],
  ["a preposition", "برا", "برای"],
  ["a preposition with a pronoun", "باهاشون", "با آنها"],
  ["letters in another order", "قلف", "قفل"],
  ["another word, whose suffix is spelt anew", "کله‌ش", "سرش"],
  ["a spoken first half", "اون‌طرف", "آن‌طرف"],
  ["a missing madda", "ادم", "آدم"],
  ["a missing space", "بایدهمیشه", "باید همیشه"],
  ["a letter drawn out", "خیلیییی", "خیلی"],
])("reads %s", (_, spoken, formal) => {
  expect(readingsOf(spoken)).toContain(formal);
});

test("lists each meaning of an ambiguous word, and only the word itself for a plain one", () => {
  expect(readingsOf("رو")).toEqual(expect.arrayContaining(["را", "روی", "برو", "رو"]));
  expect(readingsOf("خونه")).toEqual(expect.arrayContaining(["خانه", "خون است"]));
  expect(readingsOf("کتاب")).toEqual(["کتاب"]);
  expect(readingsOf("اگه")).toEqual(["اگر"]);
});

test("a compound is not parted across its half-space", () => {
  const known = new Map([...lexicon.words, ["آمدن", { ...entry, cost: 9 }], ["به", { ...entry, cost: 5 }]]);
  const { options } = createReader({ ...lexicon, words: known }).read("بی‌ادبه");
  expect(options.map(({ text }) => text)).not.toContain("بیاید به");
});

test("each listed word gives its formal readings", () => {
  for (const { spoken, formal, shares } of SPOKEN_WORDS.values()) {
    expect(readingsOf(spoken), spoken).toEqual(expect.arrayContaining(formal));
    expect(
      shares.every((share) => share > 0 && share <= 1),
      spoken,
    ).toBe(true);
  }
});

test("no word is listed twice, since the later row would hide the earlier", () => {
  const rows = ["words", "function-words"].flatMap((name) =>
    parseTable(readFileSync(new URL(`../src/rules/tables/${name}.tsv`, import.meta.url), "utf8")),
  );
  expect(SPOKEN_WORDS.size).toBe(rows.length);
});

test("a lexicon comes back from its file", () => {
  expect(parseLexicon(formatLexicon(lexicon))).toEqual(lexicon);
});

test("a loose suffix joins its word, and hashtags and vowelled words are not to be edited", () => {
  const tokens = tokenize("زندگی شون #خونه رو_میز اَزَش ۱۲!!");
  expect(tokens.filter(({ isWord }) => isWord)).toEqual([
    { start: 0, end: 9, text: "زندگی‌شون", isWord: true },
  ]);
});

test("a long line is cut at the end of a sentence, and loses no token", () => {
  const tokens = tokenize(`${"کتاب ".repeat(69)}. `.repeat(3) + "میز ".repeat(200));
  const runs = [...runsOf(tokens)];
  expect(runs.map(({ length }) => length)).toEqual([70, 70, 70, 120, 80]);
  expect(runs.flat()).toEqual(tokens);
});

test("an engine never sees a link, and must give back its mask", async () => {
  const editor = (change) =>
    createEngineEditor({ name: "toy", convert: (lines) => lines.map((text) => ({ text: change(text) })) });
  const text = "hi\nاینو ببین https://example.org/اینو";
  const { edits } = await editor((line) => line.replaceAll("اینو", "این را")).edit(text);
  expect(edits).toMatchObject([{ start: 3, end: text.length, text: "این را ببین https://example.org/اینو" }]);
  await expect(editor(() => "ببین").edit(text)).rejects.toMatchObject({ code: "ENGINE_FAILED" });
});
