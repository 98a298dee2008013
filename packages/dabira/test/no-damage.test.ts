import { readFileSync } from "node:fs";
import { createTransliterator, normalize } from "dabira";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const [LRM, RLM, ALM] = ["\u200e", "\u200f", "\u061c"];
const lite = createTransliterator({ engine: "lite" });

// The cases are model-labelled. Each stands for its kind; a list of answers means any of them.
const cases = readFileSync(new URL("damage-cases.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

describe.each(["neural", "lite"])("%s", (engine) => {
  const { transliterate } = createTransliterator({ engine });

  test.each(cases)("$call: $why", async ({ call, input, options, expected }) => {
    expect([expected].flat()).toContain(await { transliterate, normalize }[call](input, options));
  });

  test.each([
    ["initials", "У. Раҷаб ва Э. Раҳмон", "ا. رجب و ا. رحمان"],
    ["list letters", "а) нон; б) об", "الف) نان؛ ب) آب"],
    ["Farsi list letters", "الف) نان ب) آب", "а) нон б) об"],
    ["a blessing", "Мӯсо (а) гуфт.", "موسی (ع) گفت."],
    ["a comma in English", "The word нон, which means bread.", "The word نان, which means bread."],
    ["a comma in short English", "Say салом, my friend", "Say سلام, my friend"],
    ["a comma before a brand", "Google хуб аст, Apple Inc", "Google خوب است، Apple Inc"],
    ["a Tajik list letter", "б. нон", "ب. نان"],
    ["an era", "۱۴۰۰ هـ. ق.", "1400 ҳ. қ."],
    ["an accelerator", "Хо&наи нав", "خا&نه نو"],
    ["an accelerator before a silent letter", "Шаҳр_и калон", "شه_ر کلان"],
    ["a tag before a suffix", "<i>Нон</i>ро хӯрдам.", "<i>نان</i> را خوردم."],
    ["a tag before را", "<b>نان</b> را خوردم.", "<b>Нон</b>ро хӯрдам."],
    [
      "a message's branches",
      "{n, plural, =0 {نان نیست.} other {# نان}}",
      "{n, plural, =0 {Нон нест.} other {# нон}}",
    ],
    ["centuries", "солҳои ХIХ-ХХ", "سال‌های XIX-XX"],
    ["direction marks", `${RLM}من به Google${LRM} رفتم.${RLM}`, "Ман ба Google рафтам."],
    ["a decimal slash", "۳/۷۵ درصد", "3,75 дарсад"],
  ])("%s", async (_, input, expected) => {
    expect(await transliterate(input)).toBe(expected);
  });
});

test.each([
  ["۱/۲ نان", "1/2"],
  ["۱/۲ میلیون", "1,2"],
  ["سال ۱۳۹۸/۹۹", "1398/99"],
  ["صفحه ۳/۱۰", "3/10"],
  ["۲۵/۰۰۰ تومان", "25/000"],
  ["روز ۱۴۰۲/۵/۲", "1402/5/2"],
  ["نان 2/5", "2/5"],
])("the slash in %s", async (input, number) => {
  expect((await lite.transliterate(input)).split(" ")).toContain(number);
});

test.each([
  ["ва +992 37 221-12-34", `و ${LRM}+۹۹۲ ۳۷ ۲۲۱-۱۲-۳۴`],
  ["2024-03-01 ва", `${RLM}${LRM}۲۰۲۴-۰۳-۰۱ و`],
  ["1990-1995 ва 1990-1995", `${ALM}۱۹۹۰-۱۹۹۵ و ۱۹۹۰-۱۹۹۵`],
  ["ва 10 20 30 40, 01.03.2024", "و ۱۰ ۲۰ ۳۰ ۴۰، ۰۱.۰۳.۲۰۲۴"],
  ["2024-03-01", "۲۰۲۴-۰۳-۰۱"],
])("direction marks go only where they are needed, and do not come back: %s", async (input, expected) => {
  expect(await lite.transliterate(input, { to: "fa" })).toBe(expected);
  expect(await lite.transliterate(expected, { to: "tg" })).not.toMatch(/\p{Cf}/u);
  expect(normalize(expected)).toBe(expected);
});

test("normalize keeps the tatweel of a lone ه, and fixes a lone Х only in a century", () => {
  expect(normalize("۱۳۵۰ هـ.ش")).toBe("۱۳۵۰ هـ.ش");
  expect(normalize("асри Х ва Х. Раҳимов")).toBe("асри X ва Х. Раҳимов");
});

test("markup is no part of a word that `analyze` gives, and `align` finds it", async () => {
  const input = "<b>Нон</b> ва о&б";
  const { words } = await lite.analyze(input);
  expect([words[0].source.text, words[0].target.text]).toEqual(["Нон", "نان"]);
  const { text, alignment } = await lite.align(input);
  const outputOf = (part) =>
    text.slice(alignment[input.indexOf(part)], alignment[input.indexOf(part) + part.length]);
  expect(["<b>", "Нон", "</b>", "&"].map(outputOf)).toEqual(["<b>", "نان", "</b>", "&"]);
});

/** Writes nothing for a vowel, and gives no alignment. */
const forgetful = {
  name: "forgetful",
  convert: (segments, { to }) =>
    segments.map((segment) => ({
      text: segment.replace(/[аиуэъьاعء]/gi, "").replace(/\p{L}/gu, to === "fa" ? "ب" : "б"),
    })),
};

const wordsOf = (letters) =>
  fc.array(fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 3 }), {
    minLength: 1,
    maxLength: 3,
  });

test.each(["neural", "lite", "table", forgetful].map((engine) => [engine.name ?? engine, engine]))(
  "every word leaves a letter in the output of %s",
  async (_, engine) => {
    const { transliterate } = createTransliterator({ engine });
    const lines = fc.oneof(
      fc.tuple(fc.constant("fa"), wordsOf("аиуэъьАИУҳм")),
      fc.tuple(fc.constant("tg"), wordsOf("اعءهویم")),
    );
    await fc.assert(
      fc.asyncProperty(lines, fc.constantFrom(". ", ") ", " ! "), async ([to, words], parting) => {
        const parts = (await transliterate(words.join(parting), { to })).split(parting.trim());
        expect(parts.map((part) => /\p{L}/u.test(part))).toEqual(words.map(() => true));
      }),
      { seed: 1, numRuns: 60 },
    );
  },
);
