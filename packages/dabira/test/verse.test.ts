import { createTransliterator } from "dabira";
import { createStream, transliterate } from "dabira/lite";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const { scan, analyze } = createTransliterator({ engine: "lite" });

const REED = [
  "بشنو این نی چون شکایت می‌کند",
  "از جدایی‌ها حکایت می‌کند",
  "کز نیستان تا مرا ببریده‌اند",
  "در نفیرم مرد و زن نالیده‌اند",
  "سینه خواهم شرحه شرحه از فراق",
  "تا بگویم شرح درد اشتیاق",
];
const PROSE = ["دیروز با برادرم به بازار رفتم", "قیمت میوه خیلی بالا رفته بود", "چیزی نخریدیم و برگشتیم"];

describe("scan", () => {
  test.each([
    ["Тавоно бувад ҳар кӣ доно бувад,\nЗи дониш дили пир барно бувад.", "u--u--u--u-"],
    [
      "Агар он турки шерозӣ ба даст орад дили моро,\nБа холи ҳиндуяш бахшам Самарқанду Бухороро.",
      "u---u---u---u---",
    ],
    ["Ин қофилаи умр аҷаб мегузарад,\tДарёб даме, ки бо тараб мегузарад.", "--uu--uu--uu-"],
    ["Он на ки тарсову мушрик мехӯранд,\nЗ-он ғизое, ки малоик мехӯранд.", "-u---u---u-"],
    [REED.slice(0, 2).join("\r\n"), "-u---u---u-"],
  ])("names the metre of %s", async (poem, pattern) => {
    const { metre, lines } = await scan(poem);
    expect(metre.pattern).toBe(pattern);
    expect(lines.filter(({ fits }) => !fits)).toEqual([]);
  });

  test("gives each half-line's syllables, and shows the one that does not fit", async () => {
    const { lines } = await scan(
      "Бӯйи ҷӯйи Мӯлиён ояд ҳаме\n\nЁди ёри меҳрубон ояд ҳаме\nМан ба бозор рафтам",
    );
    expect(lines.map(({ line, fits }) => [line, fits])).toEqual([
      [1, true],
      [3, true],
      [4, false],
    ]);
    expect(lines[1].syllables.map(({ text }) => text).join(" ")).toBe("Ё ди ё ри меҳ ру бон о яд ҳа ме");
    expect(lines[1].syllables.slice(0, 2).map(({ weight }) => weight)).toEqual(["long", "short"]);
  });

  test("finds no metre in prose, or in a text with no Persian", async () => {
    expect((await scan(PROSE.join("\n"))).metre).toBeUndefined();
    expect(await scan("Hello")).toEqual({ metre: undefined, lines: [] });
    await expect(scan(5)).rejects.toMatchObject({ code: "INVALID_INPUT" });
  });
});

describe("reading by the metre", () => {
  const poem = REED.join("\n");

  test("a poem gets capitals and hyphens, also with two half-lines to a row", () => {
    const lines = transliterate(poem).split("\n");
    expect(lines[2]).toMatch(/^К-аз /);
    expect(lines.filter((line) => !/^\p{Lu}/u.test(line))).toEqual([]);
    for (const gap of ["\t", "    ", " / "]) {
      const rows = (halves) => [0, 2, 4].map((at) => halves[at] + gap + halves[at + 1]).join("\n\n");
      expect(transliterate(rows(REED))).toBe(rows(lines));
    }
  });

  test("the metre overrules the engine, but forces nothing", async () => {
    const known = { او: "ӯ", رفت: "рафт", دل: "дил", من: "ман", ز: "зи", غم: "ғам", خون: "хун", شد: "шуд" };
    const engine = {
      name: "words",
      convert: (segments) =>
        segments.map((segment) => {
          const alignment = new Uint32Array(segment.length + 1);
          let text = "";
          for (const { 0: word, index } of segment.matchAll(/ |[^ ]+/g)) {
            text += known[word] ?? word.replace("و", "ва");
            alignment.fill(text.length, index + 1);
          }
          return { text, alignment };
        }),
    };
    const toy = createTransliterator({ engine, verse: true });
    const fitting = "ز غم خون شد او رفت و من خون شد او";
    const lines = await toy.transliterate(
      [fitting, fitting, "دل من ز غم خون شد او رفت و رفت", "او رفت"].join("\n"),
    );
    expect(lines.split("\n").slice(2)).toEqual(["Дили ман зи ғам хун шуд ӯ рафту рафт", "Ӯ рафт"]);
  });

  test("prose, an array's strings and verse: false get the ordinary reading", () => {
    expect(transliterate(PROSE.join("\n"))).toBe(transliterate(PROSE).join("\n"));
    expect(transliterate(poem, { verse: false })).toBe(transliterate(REED, { verse: false }).join("\n"));
    expect(transliterate(REED)).toEqual(REED.map((line) => transliterate(line)));
    expect(transliterate("ور نه این دل را چه سود از روی یار", { verse: true })).toMatch(/^В-ар на /);
  });

  test("a line alone is verse if it scans and its words are a poet's, and it has no full stop", () => {
    const line = "کز دیو و دد ملولم و انسانم آرزوست";
    expect(transliterate(line)).toBe(transliterate(line, { verse: true }));
    expect(transliterate(line)).toMatch(/^К-аз /);
    for (const prose of [`${line}.`, "من امروز با دوستم می‌روم", ...PROSE])
      expect(transliterate(prose)).toBe(transliterate(prose, { verse: false }));
  });

  test.each([
    ["ز آسمان آمد ندا بر جان ما", /^З-осмон омад /],
    ["آن که جان بخشید و آتش را فروخت\nو آن که دل را در غم هجران بسوخت", /\nВ-он,? ки /],
  ])("a particle that loses its vowel leans on the next word: %s", async (lines, expected) => {
    const { text, alignment } = await analyze(lines, { verse: true });
    expect(text).toMatch(expected);
    expect([...alignment]).toEqual([...alignment].sort((a, b) => a - b));
  });

  test("the spellings of old copies are written out", () => {
    expect(transliterate("چونک گل رفت و گلستان درگذشت", { verse: true })).toMatch(/^Чунки гул /);
  });

  test.each([
    ["a word that prose reads otherwise", "گو بیا و هر چه خواهی گو بگو", /^Гӯ биёву /],
    ["such a word with a suffix", "پختگان را خام می‌خوانی چرا", /^Пухтагонро /],
    ["a sense that its neighbour calls for", "آدمی را از ازل آب و گل است", / обу гил аст$/],
    ["-у after й", "همچو آتش آی و همچون دود رو", / ою ҳамчун /],
    ["a word said twice", REED[4], / шарҳа-шарҳа /],
    ["the copula", "این سخن از هر چه گفتم بهترست", / беҳтар аст$/],
  ])("verse has readings of its own: %s", (_, line, expected) => {
    expect(transliterate(line, { verse: true })).toMatch(expected);
  });

  test("a rhyme chooses between two readings that scan", () => {
    const lines = ["نه خشتی نهاده‌ست بالای خشت", "نه هرگز یکی دانه کرده‌ست کشت"];
    const other = ["به یک زخم شمشیر و یک ضرب مشت", "سپهدار آن اژدها را بکشت"];
    expect(transliterate(lines.join("\n"), { verse: true })).toMatch(/ хишт\n.* кишт$/);
    expect(transliterate(other.join("\n"), { verse: true })).toMatch(/ мушт\n.*кушт$/);
  });

  test("the words and the alignment follow the changes", async () => {
    const { text, words, alignment } = await analyze(poem);
    expect(text).toBe(transliterate(poem));
    expect([...alignment]).toEqual([...alignment].sort((a, b) => a - b));
    expect(words.map(({ target }) => target.text)).toEqual(text.split(/\s/));
  });

  test("a vowelled Arabic half-line is written by its vowels", () => {
    expect(transliterate("أَلا یا أَیُّهَا السّاقی أَدِرْ کَأْساً وَ ناوِلْها")).toBe(
      "Ало ё айюҳа-с-соқӣ адир каъсан ва новилҳо",
    );
    expect(transliterate("فَاغْفِر لَنا بِفَضْلِکَ یا سامِعَ الدُّعا")).toMatch(/^Фағфир лано бифазлика /);
    expect(transliterate("بَلَغَ الْعُلیٰ بِکَمالِهِ کَشَفَ الدُّجیٰ بِجَمالِهِ")).toBe(
      "Балаға-л-уло бикамолиҳи кашафа-д-дуҷо биҷамолиҳи",
    );
  });

  test("a stream gives the same, however it is cut", async () => {
    const part = fc.constantFrom(poem, poem, REED[2], "", "\n", PROSE[0], `${PROSE[1]}.`, "آب ".repeat(700));
    const long = Array(30).fill(poem).join("\n");
    const texts = fc.tuple(fc.array(part, { maxLength: 12 }), fc.constantFrom("\n", "\r\n", "\u2028"));
    const property = fc.asyncProperty(texts, fc.integer({ min: 1, max: 300 }), async ([parts, gap], size) => {
      const text = parts.join(gap);
      const pieces = text.match(new RegExp(`[^]{1,${size}}`, "g")) ?? [];
      let output = "";
      for await (const piece of ReadableStream.from(pieces).pipeThrough(createStream({ to: "tg" })))
        output += piece;
      expect(output).toBe(transliterate(text, { to: "tg" }));
    });
    await fc.assert(property, { seed: 1, numRuns: 25, examples: [[[[long], "\n"], 50]] });
  });

  test.each([
    [`${PROSE[0]}.\n`, {}],
    [`${PROSE[0]}\n`, { verse: false }],
  ])("a stream answers %j at once with %j", async (line, options) => {
    const { readable, writable } = createStream({ to: "tg", ...options });
    writable.getWriter().write(line);
    expect((await readable.getReader().read()).value).toBe(transliterate(line));
  });
});
