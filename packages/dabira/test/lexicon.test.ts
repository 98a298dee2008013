import { analyze, createTransliterator, transliterate } from "dabira";
import { expect, test } from "vitest";

const lexicon = {
  Теҳрон: "طهران",
  "Созмони Милал": "سازمان ملل متحد",
  Созмон: "ارگان",
  Айнӣ: "عینى",
  кор: "عمل",
  اروپا: "Аврупо",
  مسکو: "Москва",
  "نیو یورک": "Ню-Йорк",
  کار: "амал",
  تهران: "Тиҳрон",
  گاندی: "Гандӣ",
};

test.each([
  ["a suffix", "Теҳронро дидам.", "طهران را دیدم."],
  ["the ezafe", "ТЕҲРОНИ бузург", "طهران بزرگ"],
  ["two suffixes", "корҳоро", "عمل‌ها را"],
  ["a phrase before its first word", "Созмони  Милал ва созмон", "سازمان ملل متحد و ارگان"],
  ["ӣ before a suffix", "Айниро", "عینى را"],
  ["a longer word", "корд ва шикор", "کارد و شکار"],
  ["a link", "https://example.org/кор кор", "https://example.org/кор عمل"],
  ["the object marker", "مسکو را دیدم.", "Москваро дидам."],
  ["an ezafe that is not written", "کار بزرگ را دیدم", "амали бузургро дидам"],
  ["an ezafe that is", "اروپای امروز", "Аврупои имрӯз"],
  ["a phrase, however it is spaced", "نیویورک، نیو‌یورک", "Ню-Йорк, Ню-Йорк"],
  ["a plural, and a sentence's capital", "کارها تمام شد.", "Амалҳо тамом шуд."],
  ["a word that only looks inflected", "کارد", "корд"],
  ["a final ӣ", "گاندی را", "Гандиро"],
])("%s", async (_, input, expected) => {
  expect(await transliterate(input, { lexicon })).toBe(expected);
});

test("a call's lexicon wins over the transliterator's, with any engine", async () => {
  const system = createTransliterator({
    engine: "table",
    lexicon: new Map(Object.entries({ об: "۱", нон: "۲" })),
  });
  expect(await system.transliterate("об нон", { lexicon: { нон: "3" } })).toBe("۱ 3");
});

test("keys that differ in case or vowel marks are told apart", async () => {
  expect(await transliterate("Нур нур", { lexicon: { нур: "۱", Нур: "۲" } })).toBe("۲ ۱");
  expect(await transliterate("گِل، گُل", { lexicon: { گُل: "1", گِل: "2" } })).toBe("2, 1");
});

test("analyze is sure of the caller's phrases", async () => {
  const { words } = await analyze("Созмони Милал гуфт", { lexicon });
  expect(words[0]).toMatchObject({
    source: { text: "Созмони Милал" },
    target: { text: "سازمان ملل متحد" },
    confidence: 1,
  });
});

test.each([
  [[], "must be an object or a Map"],
  [{ BBC: "بی‌بی‌سی" }, "no Tajik or Farsi letter"],
  [{ об: 1 }, "not a number"],
  [{ об: "آب\nنان" }, "one line"],
])("the lexicon %j is refused", async (bad, message) => {
  await expect(transliterate("об", { lexicon: bad })).rejects.toThrow(message);
});
