import { detectLanguage, normalize, normalizeWithOffsets, originOf } from "@dabira/core/internal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyText } from "../../../test/helpers/any-text.ts";

describe("Farsi", () => {
  test.each([
    ["Arabic yeh and kaf", "يك كليد", "یک کلید"],
    ["heh with yeh above", "نامۀ من", "نامهٔ من"],
    ["a ligature", "ﻻﻟﻪ", "لاله"],
    ["a decomposed madda", "ا\u0653ب", "آب"],
    ["a decomposed hamza on Farsi yeh", "مسی\u0654له", "مسئله"],
    ["tatweel", "دوســـت", "دوست"],
    ["tatweel as a dash", "من ـ تو", "من – تو"],
    ["Arabic digits", "٤٥٦ 12", "۴۵۶ 12"],
    ["a verb prefix apart", "نمی خواهم و برمی گردم", "نمی‌خواهم و برمی‌گردم"],
    ["a verb prefix joined", "میگویند میآمد", "می‌گویند می‌آمد"],
    ["a noun that reads as a verb", "پژوهش میدانی", "پژوهش میدانی"],
    ["suffixes", "سنگ هایمان و کهن ترین", "سنگ‌هایمان و کهن‌ترین"],
    ["the indefinite before a clause", "نامه ای که نوشته اند", "نامه‌ای که نوشته‌اند"],
    ["the short copula, not a set", "دیدنی ست، بازی ست دوم", "دیدنی‌ست، بازی ست دوم"],
    ["an outcry, not a plural", "با های و هوی", "با های و هوی"],
    ["the adjective wet", "چشم تر", "چشم تر"],
    ["doubled and stray half-spaces", "\u200cگل\u200c\u200cها\u200c ", "گل\u200cها "],
    ["a half-space before a vowel mark", "آتش\u200c\u0650 روز", "آتش\u0650 روز"],
    ["a direction mark as a half-space", "بی\u200fگمان", "بی‌گمان"],
    ["joiners in emoji", "من 👩‍👩‍👧 تو", "من 👩‍👩‍👧 تو"],
    ["a link", "https://x.org/كتاب كتاب", "https://x.org/كتاب کتاب"],
    ["white space", " گل\t\tسرخ \r\n ها", " گل\t\tسرخ \r\n ها"],
  ])("%s", (_, input, expected) => {
    expect(normalize(input, { language: "fa" })).toBe(expected);
  });

  test("vowel marks and digits are options", () => {
    expect(normalize("گُلِ ۳")).toBe("گُلِ ۳");
    expect(normalize("گُلِ ۳", { diacritics: "remove", digits: "ascii" })).toBe("گل 3");
  });
});

describe("Tajik", () => {
  test.each([
    ["the old font's letters", "ЊЌЃЉЇЎ њќѓљїў", "ҲҚҒҶӢӮ ҳқғҷӣӯ"],
    ["decomposed letters", "ру\u0304и\u0306 е\u0308р", "рӯй ёр"],
    ["stress accents", "ма\u0301н дарё\u0301 шѐр", "ман дарё шер"],
    ["Latin look-alikes", "Xoнa", "Хона"],
    ["Latin words", "cop Google iPhoneро BBCро", "cop Google iPhoneро BBCро"],
    ["a century typed in Cyrillic", "асри ХIХ ва Хатлон", "асри XIX ва Хатлон"],
    ["a soft hyphen", "ки\u00adтоб", "китоб"],
  ])("%s", (_, input, expected) => {
    expect(normalize(input, { language: "tg" })).toBe(expected);
  });
});

test("offsets lead back to the input", () => {
  const input = "ﻻ کتـــاب";
  const mapped = normalizeWithOffsets(input);
  expect(mapped.text).toBe("لا کتاب");
  expect(Array.from({ length: 8 }, (_, at) => originOf(mapped, at))).toEqual([0, 0, 1, 2, 3, 7, 8, 9]);
});

test.each(["fa", "tg"])("for any text, offsets rise to its end and line ends are kept (%s)", (language) => {
  fc.assert(
    fc.property(anyText, (text) => {
      const mapped = normalizeWithOffsets(text, { language });
      const offsets = Array.from({ length: mapped.text.length + 1 }, (_, at) => originOf(mapped, at));
      expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
      expect(offsets.at(-1)).toBe(text.length);
      expect(mapped.text.match(/[\r\n]/g)).toEqual(text.match(/[\r\n]/g));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ["Салом", "tg"],
  ["ﺳﻼﻡ", "fa"],
  ["китоби калон: کتاب", "tg"],
  ["گل https://tg.example.org/Тоҷикистон", "fa"],
  ["hello ۱۲،", undefined],
])("detects %s", (text, language) => {
  expect(detectLanguage(text)).toBe(language);
});

test("bad input is named", () => {
  expect(() => normalize(7)).toThrow("must be a string, not a number");
  expect(() => normalize("а", { language: "tj" })).toThrow('Did you mean "tg"?');
  expect(() => normalize("а", { lang: "tg" })).toThrow('Unknown option "lang"');
});
