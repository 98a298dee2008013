import { createTransliterator } from "dabira";
import { describe, expect, test } from "vitest";

// Loans are literal here, so that no glossary stands between the decoder and the result.
describe.each(["neural", "lite"])("%s", (engine) => {
  const system = createTransliterator({ engine, loans: "literal" });
  const convert = (words, to) => system.transliterate(words.split(", "), { to });

  test("the end of a name or a loan is not the word ва, ро or у", async () => {
    const words =
      "Москва, Раҳимова, Гулзорова, Метро, ретро, Каиро, Наварро, бюро, Зуҳро, Перу, меню, зардолу";
    expect((await convert(words, "fa")).filter((word) => word.includes(" "))).toEqual([]);
  });

  test.each([
    ["the object marker after р", "корро, модарро, абрро, метроро", "کار را, مادر را, ابر را, مترو را"],
    ["the conjunction", "дилу ҷон, дуру дароз", "دل و جان, دور و دراز"],
    [
      "a possessive after a silent ه",
      "хонаамон, хонаатон, номаашонро, ҳамсояамон, хонааш",
      "خانه‌مان, خانه‌تان, نامه‌شان را, همسایه‌مان, خانه‌اش",
    ],
  ])("%s stands apart in Farsi", async (_, words, expected) => {
    expect(await convert(words, "fa")).toEqual(expected.split(", "));
  });

  test("a word on its own has no ezafe, and keeps its last consonant", async () => {
    expect(await convert("موضوع, شروع, دفاع", "tg")).toEqual(["мавзуъ", "шуруъ", "дифоъ"]);
    for (const word of await convert("مه, ره, شه", "tg")) expect(word).toMatch(/ҳ$/);
  });

  test("a plural pronoun has its half-space, with or without a capital", async () => {
    expect(await convert("Онҳо, онҳо, Инҳо", "fa")).toEqual(["آن‌ها", "آن‌ها", "این‌ها"]);
  });

  test("a possessive keeps its vowel in Tajik", async () => {
    expect(await convert("خانه‌مان, نامه‌تان, کشتی‌ام", "tg")).toEqual(["хонаамон", "номаатон", "киштиам"]);
  });

  test("the conjunction is ва apart, or -ву after и", async () => {
    for (const text of await convert("اسلوونی و کرواسی, کی و کجا, لتونی و استونی", "tg"))
      expect(text).toMatch(/^\S+(?: ва|[^ӣ]ву|у|ю) \S+$/);
  });
});
