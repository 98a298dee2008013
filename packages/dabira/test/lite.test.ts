import { readFileSync } from "node:fs";
import { ALPHABET, toSegment } from "@dabira/core/internal";
import { liteEngine } from "@dabira/lite";
import { createLiteEngine } from "@dabira/lite/internal";
import { createTransliterator as createAsync } from "dabira";
import { createStream, createTransliterator, DabiraError, transliterate } from "dabira/lite";
import * as toFarsi from "dabira/lite/to-fa";
import * as toTajik from "dabira/lite/to-tg";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyText, keptLettersOf, lettersOf } from "../../../test/helpers/any-text.ts";
import farsiModel from "../../lite/models/to-fa.tsv";

const cases = readFileSync(new URL("cases.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .filter(({ call }) => call === "transliterate");

test.each(cases)("$why", ({ input, options, expected }) => {
  expect([expected].flat()).toContain(transliterate(input, options));
});

test.each([
  ["کتاب‌ها را نمی‌خوانیم", "Китобҳоро намехонем"],
  ["بزرگ‌ترین دانشگاه‌های جهان", "бузургтарин донишгоҳҳои ҷаҳон"],
  ["آن‌ها رفته‌اند", "Онҳо рафтаанд"],
])("%s reads the same with a half-space, a space or nothing, and is written back", (farsi, tajik) => {
  const typings = ["\u200c", " ", ""].map((gap) => farsi.replaceAll("\u200c", gap));
  expect(transliterate(typings)).toEqual([tajik, tajik, tajik]);
  expect(transliterate(tajik.toLowerCase())).toBe(farsi);
});

test.each([
  ["a fatha and a damma", "مَرد، مُرد", "мард, мурд"],
  ["a kasra and a sukun", "کِرْم، کَرَم", "кирм, карам"],
  ["a written ezafe", "کتابِ را", "китобиро"],
  ["a tanwin", "مثلاً", "масалан"],
  ["a final ӣ, alone and under a suffix", "زندگی، زندگی را، زندگی ما", "зиндагӣ, зиндагиро, зиндагии мо"],
  ["a suffix after a quote", "«کتاب» را", "«китоб»-ро"],
  ["wide and no-break spaces", "شهر  بزرگ\u00a0را\tدیدم ", "шаҳри  бузургро\tдидам "],
  ["ordinals in digits", "5-ум ва 30-юмин", "۵ام و ۳۰امین"],
  ["the object marker on a lone word", "китобро, дарро, зеро", "کتاب را، در را، زیرا"],
  ["a quoted word's suffix", "«китоб»-ро", "«کتاب» را"],
])("%s", (_, input, expected) => {
  expect(transliterate(input).toLowerCase()).toBe(expected);
});

test("no Tajik word opens with ъ, and an initial is not lost", () => {
  expect(transliterate("ع. عباسی و عشق عجیب")).toMatch(/^[аиу]\. (?!.*(?<!\p{L})ъ)/iu);
});

test.each([
  [undefined, "خانه من"],
  ["hamza", "خانهٔ من"],
  ["yeh", "خانه‌ی من"],
])("the ezafe after he is written in style %s, and read back", (ezafe, farsi) => {
  expect(transliterate("хонаи ман", { ezafe })).toBe(farsi);
  expect(transliterate(farsi)).toBe("хонаи ман");
});

test("a lexicon wins, under a suffix too, and a call's wins over the transliterator's", () => {
  const house = createTransliterator({ digits: "ascii", lexicon: { Теҳрон: "طهران", مسکو: "Москва" } });
  expect(house.transliterate(["Теҳронро дидам, 1925.", "مسکو را دیدم."])).toEqual([
    "طهران را دیدم، 1925.",
    "Москваро дидам.",
  ]);
  expect(house.transliterate("Теҳрон", { lexicon: { Теҳрон: "ری" } })).toBe("ری");
});

test("a single direction is the default, and the other is refused", () => {
  expect(toFarsi.transliterate(["китоб", "کتاب"])).toEqual(["کتاب", "کتاب"]);
  expect(toTajik.transliterate(["китоб", "کتاب"])).toEqual(["китоб", "китоб"]);
  expect(() => toFarsi.transliterate("کتاب", { to: "tg" })).toThrow('Import "dabira/lite"');
  expect(() => toTajik.createTransliterator({ to: "fa" }).transliterate("")).toThrow('writes "tg" only');
});

test.each([
  [["салом", { to: "tj" }], "INVALID_OPTION", 'Did you mean "tg"?'],
  [["салом", { engine: "neural" }], "INVALID_OPTION", 'Unknown option "engine"'],
  [["салом", null], "INVALID_OPTION", "must be an object"],
  [[42], "INVALID_INPUT", "not a number"],
  [[["салом", null]], "INVALID_INPUT", "Item 1 of the array must be a string, not null"],
])("%j is refused", (args, code, message) => {
  expect(() => transliterate(...args)).toThrow(DabiraError);
  expect(() => transliterate(...args)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  );
});

test("a stream cut at every byte gives what the whole text does", async () => {
  const text = "شهر بزرگ را دیدم.\r\nکتاب‌ها 🙂";
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => Uint8Array.of(byte));
  let output = "";
  for await (const piece of ReadableStream.from(bytes).pipeThrough(createStream())) output += piece;
  expect(output).toBe(transliterate(text));
});

test("a word of any length is converted to its end", () => {
  expect(transliterate("дар".repeat(1000)).match(/[در]/g)).toHaveLength(2000);
  expect(transliterate("گل".repeat(1000)).match(/[гл]+?/gi).length).toBeGreaterThanOrEqual(2000);
});

test("an answer does not depend on the words that came before", () => {
  const words = fc.sample(fc.string({ unit: fc.constantFrom(...ALPHABET.tg), minLength: 2, maxLength: 5 }), {
    seed: 1,
    numRuns: 1000,
  });
  const convert = (list) => createLiteEngine("fa", farsiModel).convert(list, { to: "fa" });
  const answers = convert(words);
  expect(convert(words.toReversed()).reverse()).toEqual(answers);
  // The first line has more words than are remembered, so the engine starts again after it.
  const letters = [...ALPHABET.tg];
  const flood = letters
    .slice(0, 3)
    .flatMap((a) => letters.flatMap((b) => letters.flatMap((c) => letters.map((d) => a + b + c + d))));
  expect(convert([flood.join(" "), ...words]).slice(1)).toEqual(answers);
});

describe.each([
  ["fa", "tg"],
  ["tg", "fa"],
])("any text, to %s", (to, from) => {
  const countLines = (text) => text.split(/\r\n|\r|\n/).length;

  test("keeps its lines and leaves only the source letters that it reports", () => {
    fc.assert(
      fc.property(anyText, (text) => {
        const output = transliterate(text, { to });
        expect(countLines(output)).toBe(countLines(text));
        expect(lettersOf(output, from)).toEqual(keptLettersOf(text, from));
      }),
      { seed: 1, numRuns: 500, examples: [["\rь\n"], ["\rء\n"], ["цщыь"], ["ةىإ"], ["\ud800ب\udc00б"]] },
    );
  });

  test("has an alignment that covers it in order, and is the same when explained", () => {
    fc.assert(
      fc.property(anyText, (text) => {
        const segments = [toSegment(text, from).text];
        const [{ text: output, alignment }] = liteEngine.convert(segments, { to });
        expect(alignment).toHaveLength(segments[0].length + 1);
        expect([alignment[0], alignment.at(-1)]).toEqual([0, output.length]);
        expect(alignment).toEqual(alignment.toSorted());
        expect(liteEngine.convert(segments, { to, explain: true })[0]).toMatchObject({
          text: output,
          alignment,
        });
      }),
      { seed: 2, numRuns: 500 },
    );
  });
});

describe("analyze", () => {
  const { analyze } = createAsync({ engine: liteEngine });

  test("places words in both texts", async () => {
    const { words } = await analyze("کتـــاب را https://example.org، شهر بزرگ");
    expect(words.map(({ source, target }) => [source.text, target.text])).toEqual([
      ["کتـــاب را", "китобро"],
      ["شهر", "шаҳри"],
      ["بزرگ", "бузург"],
    ]);
    expect(words[1].alternatives[0].text).toBe("шаҳр");
  });

  test("is less sure of a homograph, and names its other reading", async () => {
    const [rose, book] = (await analyze("گل، کتاب")).words;
    expect([rose.target.text, rose.alternatives[0].text]).toEqual(["гул", "гил"]);
    expect(rose.confidence).toBeLessThan(book.confidence);
  });
});
