import { otherLanguage } from "@dabira/core/internal";
import { analyze, createTransliterator, DabiraError, transliterate } from "dabira";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyText, keptLettersOf, lettersOf } from "../../../test/helpers/any-text.ts";

const countLines = (text) => text.split(/\r\n|\r|\n/).length;

describe.each(["neural", "table"])("any text, through the %s engine", (engine) => {
  const system = createTransliterator({ engine });

  test.each(["fa", "tg"])(
    "keeps its lines and leaves only the source letters that it reports (to %s)",
    async (to) => {
      await fc.assert(
        fc.asyncProperty(anyText, async (text) => {
          const output = await system.transliterate(text, { to });
          expect(countLines(output)).toBe(countLines(text));
          const from = otherLanguage(to);
          expect(lettersOf(output, from)).toEqual(keptLettersOf(text, from));
        }),
        { seed: 1, numRuns: 200, examples: [["\rь\n"], ["\rء\n"], ["цщыь"], ["ةىإ"]] },
      );
    },
  );

  test("does not throw, even on broken Unicode", async () => {
    const units = fc.array(fc.oneof(fc.nat(0xffff), fc.integer({ min: 0x400, max: 0x6ff })), {
      size: "medium",
    });
    await fc.assert(
      fc.asyncProperty(units, async (codes) => {
        const text = String.fromCharCode(...codes);
        expect(countLines(await system.transliterate(text))).toBe(countLines(text));
      }),
      { seed: 1 },
    );
  });
});

test("each item of an array has its own direction", async () => {
  expect(await transliterate(["китоб", "کتاب", "book, 1", ""])).toEqual(["کتاب", "китоб", "book, 1", ""]);
});

// Farsi writes these with or without an alef.
test("possessives after a silent he take one he and a half-space", async () => {
  expect(await transliterate("хонаамон, номаатон")).toMatch(/^خانه\u200cا?مان، نامه\u200cا?تان$/);
});

test("a long line without a stop is converted to its end", async () => {
  const words = (await transliterate("ман ба хона рафтам ва ".repeat(60).trim())).split(" ");
  expect(words.join(" ")).toBe("من به خانه رفتم و ".repeat(60).trim());
});

test.each([
  [undefined, "خانه من"],
  ["hamza", "خانهٔ من"],
  ["yeh", "خانه‌ی من"],
])("the ezafe after he is written in style %s, and read back", async (ezafe, farsi) => {
  expect(await transliterate("хонаи ман", { ezafe })).toBe(farsi);
  expect(await transliterate(farsi)).toBe("хонаи ман");
});

test.each([
  ["کتاب‌ها را نمی‌خوانیم", "Китобҳоро намехонем"],
  ["بزرگ‌ترین دانشگاه‌های جهان", "бузургтарин донишгоҳҳои ҷаҳон"],
  ["آن‌ها رفته‌اند", "Онҳо рафтаанд"],
])("%s reads the same with a half-space, a space or nothing", async (farsi, tajik) => {
  const typings = ["\u200c", " ", ""].map((gap) => farsi.replaceAll("\u200c", gap));
  expect(await transliterate(typings)).toEqual([tajik, tajik, tajik]);
});

test.each([
  ["مَرد", "мард"],
  ["مُرد", "мурд"],
  ["کِرْم", "кирм"],
  ["کَرَم", "карам"],
])("the marks of %s decide its vowels", async (farsi, tajik) => {
  expect((await transliterate(farsi)).toLowerCase()).toBe(tajik);
});

describe("analyze", () => {
  test("gives alternatives, best first", async () => {
    const [word] = (await analyze("ҳаёт")).words;
    expect([word.target.text, word.alternatives[0].text]).toEqual(["حیات", "حیاط"]);
    expect(word.confidence).toBeGreaterThan(word.alternatives[0].confidence);
  });

  test("places words in both texts, past links, normalization and line ends", async () => {
    const input = "کتـــاب را https://example.org\r\nﻻله";
    const { text, to, words } = await analyze(input);
    expect(to).toBe("tg");
    expect(words.map(({ source }) => input.slice(source.start, source.end))).toEqual(["کتـــاب را", "ﻻله"]);
    expect(words.map(({ target }) => text.slice(target.start, target.end).toLowerCase())).toEqual([
      "китобро",
      "лола",
    ]);
  });

  test.each(["fa", "tg"])(
    "agrees with transliterate, and its offsets hold, for any text (to %s)",
    async (to) => {
      await fc.assert(
        fc.asyncProperty(anyText, async (input) => {
          const options = { to, ezafe: "yeh", lexicon: { аб: "طط", با: "ққ" } };
          const { text, words } = await analyze(input, options);
          expect(text).toBe(await transliterate(input, options));
          for (const { source, target, confidence } of words) {
            expect([input.slice(source.start, source.end), text.slice(target.start, target.end)]).toEqual([
              source.text,
              target.text,
            ]);
            expect(confidence >= 0 && confidence <= 1).toBe(true);
          }
        }),
        { seed: 2, numRuns: 60 },
      );
    },
  );
});

test.each([
  [["салом", { to: "tj" }], "INVALID_OPTION", 'Did you mean "tg"?'],
  [["салом", { too: "fa" }], "INVALID_OPTION", 'Unknown option "too"'],
  [["салом", "fa"], "INVALID_OPTION", "must be an object"],
  [["салом", { digits: "roman" }], "INVALID_OPTION", '"persian", "ascii"'],
  [[42], "INVALID_INPUT", "not a number"],
  [[["салом", null]], "INVALID_INPUT", "Item 1 of the array must be a string, not null"],
])("%j is refused", async (args, code, message) => {
  const error = await transliterate(...args).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(DabiraError);
  expect(error).toMatchObject({ code, message: expect.stringContaining(message) });
});

test("a caller's own engine gets the same pipeline", async () => {
  const engine = { name: "echo", convert: (segments) => segments.map((text) => ({ text })) };
  expect(await createTransliterator({ engine }).transliterate("њ {x}, 1")).toBe("ҳ {x}، ۱");
});

test.each([
  ["5-ум ва 30-юмин", "۵ام و ۳۰امین"],
  ["۲۰ام، ۴۰ امین، ۲۰۱۴ م", /^20-ум, 40-умин, 2014 м/],
  ["او در سال ۱۹۹۰ م به دنیا آمد.", /1990 м ба/],
])("ordinals in digits: %s", async (input, expected) => {
  expect(await transliterate(input)).toMatch(expected);
});

test("no Tajik word opens with ъ, and an initial is not lost", async () => {
  expect(await transliterate("ع. عباسی و عشق عجیب")).toMatch(/^[аиу]\. (?!.*(?<!\p{L})ъ)/iu);
});

test("wide and no-break spaces are kept, and read as one space", async () => {
  expect(await transliterate("شهر  بزرگ\u00a0را\tدیدم ")).toBe("шаҳри  бузургро\tдидам ");
});
