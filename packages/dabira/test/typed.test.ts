import { analyze, createTransliterator, normalize, restoreLetters, searchKey, transliterate } from "dabira";
import * as lite from "dabira/lite";
import * as toFarsi from "dabira/lite/to-fa";
import { describe, expect, test } from "vitest";

// The answers are model-labelled.
describe("restoreLetters", () => {
  test.each([
    ["Ман хам ба шахр меравам.", "Ман ҳам ба шаҳр меравам."],
    ["Рахмат, нагз.", "Раҳмат, нағз."],
    ["Забони точики забони давлати аст.", "Забони тоҷикӣ забони давлатӣ аст."],
    ["ЧУМХУРИИ ТОЧИКИСТОН", "ҶУМҲУРИИ ТОҶИКИСТОН"],
    ["Ман ҳам мехохам ба Хучанд равам.", "Ман ҳам мехоҳам ба Хуҷанд равам."],
    ["Ба'д аз чанд руз", "Баъд аз чанд рӯз"],
    ["Тољикистон", "Тоҷикистон"],
    ["Я хочу купить эти книги. Вакт надорам.", "Я хочу купить эти книги. Вақт надорам."],
    [
      "Рахмат,  {шахр} https://мисол.рф/шахр\r\nВакт нест",
      "Раҳмат,  {шахр} https://мисол.рф/шахр\r\nВақт нест",
    ],
  ])("%j", async (typed, restored) => {
    expect(await restoreLetters(typed)).toBe(restored);
  });

  test("leaves right Tajik, Russian and Farsi as they are", async () => {
    const texts = ["Ӯ бо хар ба ҷангал рафт.", "Ман китоб хондам.", "хар", "китоби", "Хорошо", "كتاب ها", ""];
    expect(await restoreLetters(texts)).toEqual(texts);
  });

  test("reads each line on its own", async () => {
    const lines = ["Вакт надорам.", "хар", "Ӯ бо хар ба ҷангал рафт.", "Хар руз меоям."];
    expect((await restoreLetters(lines.join("\n"))).split("\n")).toEqual(await restoreLetters(lines));
  });

  test("refuses what is not text", async () => {
    await expect(restoreLetters(5)).rejects.toMatchObject({ code: "INVALID_INPUT" });
  });
});

describe("transliterate", () => {
  test.each([
    ["чумхурии точикистон", "جمهوری تاجیکستان"],
    ["Ман хам мехохам.", "من هم می‌خواهم."],
    ["Вакт надорам.", "وقت ندارم."],
    ["Ин хукуки хар як инсон аст.", "این حقوق هر یک انسان است."],
    ["Ӯ бо хар ба ҷангал рафт.", "او با خر به جنگل رفت."],
    ["Ӯ ше’р мехонад.", "او شعر می‌خواند."],
  ])("%s", async (typed, farsi) => {
    const outputs = [await transliterate(typed), lite.transliterate(typed), toFarsi.transliterate(typed)];
    expect(outputs).toEqual([farsi, farsi, farsi]);
  });

  test("a lexicon's key matches the typed letters, and the restored ones", () => {
    const lexicon = { Точикистон: "تاجیکی‌ستان", шаҳр: "مدینه" };
    expect(lite.transliterate("Точикистон шахр дорад.", { lexicon })).toBe("تاجیکی‌ستان مدینه دارد.");
  });

  test("analyze shows the word as it was typed", async () => {
    const [word] = (await analyze("Вакт надорам.")).words;
    expect([word.source.text, word.target.text]).toEqual(["Вакт", "وقت"]);
  });

  test("the table engine stays a baseline", async () => {
    expect(await createTransliterator({ engine: "table" }).transliterate("Вакт надорам.")).toContain("ک");
  });
});

describe("an apostrophe", () => {
  test.each([
    ["ма'но ва эʼлон", "маъно ва эълон"],
    ["ШЕ’Р", "ШЕЪР"],
    ["ҷам' ва мавзу’", "ҷамъ ва мавзуъ"],
    ["'ше'р' гуфт", "'шеър' гуфт"],
  ])("is ъ in %s", (typed, standard) => {
    expect(normalize(typed)).toBe(standard);
  });

  test.each(["‘орзу’ ва 'китоб'ро", "О’Нил ва д’Артанян", "к’аз он", "рафт' гуфт"])("stays in %s", (text) => {
    expect(normalize(text)).toBe(text);
  });
});

describe("searchKey", () => {
  test.each([
    ["китобҳо", "китобхо", "КИТОБҲО", "كتاب‌ها", "کتاب ها", "کتابها", "کِتاب‌ها"],
    ["Тоҷикистон", "точикистон", "Тољикистон", "تاجیکستان"],
    ["Таърихи Бухоро", "та'рихи  бухоро!", "تاريخ بخارا"],
    ["хонаи нав", "خانهٔ نو", "خانه‌ی نو", "خانه نو"],
    ["Аврупо", "европа", "اروپا"],
    ["Москва", "москва", "مسکو"],
    ["апрел", "آوریل", "اپریل"],
    ["соли 1991", "سال ۱۹۹۱", "سال ١٩٩١"],
  ])("is one for %s", (...spellings) => {
    expect(spellings.map((text) => searchKey(text))).toEqual(
      spellings.map(() => lite.searchKey(spellings[0])),
    );
  });

  test("keeps words apart, and their boundaries", () => {
    const keys = ["бор", "бар", "бор бар", "борбар", "бим", "бом", "BBC", "11", "1"].map((text) =>
      searchKey(text),
    );
    expect(new Set(keys).size).toBe(keys.length);
    expect(searchKey(" Салом,\nдунё! ").split(" ")).toEqual([searchKey("سلام"), searchKey("دنیا")]);
  });

  test("refuses what is not text", () => {
    expect(() => searchKey(undefined)).toThrow("must be a string");
  });
});
