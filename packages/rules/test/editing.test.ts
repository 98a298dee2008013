import { composeSync, LETTERS, parseTable } from "@dabira/core/internal";
import { tableEngine } from "@dabira/rules";
import { planner, standardTajikWord } from "@dabira/rules/internal";
import { describe, expect, test } from "vitest";
import { Clues } from "../src/editing/clues.ts";
import { editAnswer } from "../src/editing/editor.ts";
import variants from "../src/editing/tables/tg-variants.tsv";

/** What the toy engine writes for each letter of these words. It spells the rest from the table of letters. */
const READINGS = new Map(
  `او:Ӯ| اروپا:У|р|у|п|о اروپای:У|р|у|п|о|и اروپاییان:у|р|у|п|о|и|ё||н سیستم:с|и|с|та|ми فیلمش:ф|и|л|ма|ш مه:ме|ҳ
  دموکراسی‌ها:ди|м|у|к|р|о|с|и||ҳ|о فیلمی:ф|и|л|м|е کانادایی:к|о|н|о|д|о||ӣ پست:па|с|т پَست:па||с|т رم:ра|м شهر:ша|ҳ|ри
  گفت:гу|ф|т که:к|и آمد:о|ма|д رفت:ра|ф|т کتابی:ки|т|о|б|е خریدم:ха|р|и|да|м خوب:х|у|б است:а|с|т وقتی:ва|қ|т|е اما:а|мм|о
  گلستان:гу|ли|с|т|о|н بوستان:б|ӯ|с|т|о|ни سعدی:Са|ъ|д|ӣ واژه:в|о|ж|аи آب:о|б و:ва نان:н|о|н موضوع:ма|в|з|ӯ|ъи
  کریموف:ка|р|и|м|у|ф علی‌یف:а|л|ӣ|||ф کالیبراسیون:к|о|л|и|б|р|о|с||ю|н معروف:ма|ъ|р|у|ф سفر:са|фа|ри وزیر:ва|з|и|р به:б|а
  منبع:ма|н|ба| پیدایش:па|й|д|о|и|ш کردم:ка|р|да|м کتاب:ки|т|о|би سازمان:с|о|з|м|о|ни وزارت:Ва|з|о|ра|ти نیرو:Н|е|р|у ابن:И|б|ни
  тамғанок:ت||م|غ|ه|ن|ا|ک онҳоро:آ|ن|ه|ا|_ر|ا اگر:а|га|р تا:т|о ساله:с|о|л|а روز:р|ӯ|зи رود:Р|ӯ|ди جمهوری:ҷу|м|ҳ|у|р|ии دوشنبه:Д|у|ша|н|б|е нишондиҳанда:ن||ش|ا|ن_|د||ه||ن|د|ه
   کسی:ка|с|е می‌خواهد:м|е||х||о|ҳа|д برود:би|ра|ва|д ایرانیان:э||р|о|н|иё||н таъсир:ت||ا|ث|ی|ر`
    .split(/\s+/)
    .map((entry) => entry.split(":"))
    .map(([word, outputs]) => [word, outputs.replace("_", " ").split("|")]),
);
const PIECES = new RegExp(`[${LETTERS.fa}${LETTERS.tg}\u064e\u200c]+|.`, "g");

function read(segment, { to }) {
  const outputs = segment
    .match(PIECES)
    .flatMap(
      (piece) => READINGS.get(piece) ?? [...piece].map((char) => tableEngine.convert([char], { to })[0].text),
    );
  let length = 0;
  return {
    text: outputs.join(""),
    alignment: Uint32Array.from([0, ...outputs.map((one) => (length += one.length))]),
  };
}
const toy = {
  name: "toy",
  convert: (segments, request) => segments.map((segment) => read(segment, request)),
};
const { transliterate } = composeSync({ engine: toy, planner });
const converts = (cases) =>
  test.each(cases)("%s", (_, input, output) => expect(transliterate(input)).toBe(output));

describe("loans and names", () => {
  converts([
    ["suffixes, to Farsi", "файлҳоро системаи аврупоиён канадагӣ", "فایل‌ها را سیستم اروپاییان کانادایی"],
    ["the ezafe", "اروپای، سیستم", "Аврупои, системаи"],
    ["suffixes, to Tajik", "دموکراسی‌ها، فیلمش، فیلمی، اروپاییان", "демократияҳо, филмаш, филме, аврупоиён"],
    ["an adjective from a name", "کانادایی، ایرانیان", "канадагӣ, эрониён"],
    ["a phrase before its words", "Федератсияи Россияро", "فدراسیون روسیه را"],
    ["a compound", "филмбоз", "فیلم‌باز"],
    ["a month by its cue", "۵ مه، مه", "5 май, меҳ"],
    ["a city by its cue", "شهر رم، رم", "шаҳри Рим, рам"],
    ["a written vowel", "پَست", "паст"],
    ["a short name needs its capital", "Куба куба", "کوبا کب"],
    ["a regular ending, to Farsi", "диверсификатсияи", "دیورسیفیکاسیون"],
    ["a regular ending, to Tajik", "کالیبراسیون", "калибратсия"],
    ["surnames, to Farsi", "Норов Норова Норович Норовна Норзода", "ناروف نارووا ناروویچ ناروونا نارزاده"],
    ["a name that starts with Ё", "Ёдгоров", "یادگاروف"],
    ["surnames, to Tajik", "کریموف، علی‌یف، معروف", "Каримов, Алиев, маъруф"],
  ]);

  test("literal leaves them to the engine", () => {
    expect(transliterate("اروپا", { loans: "literal" })).toBe("Урупо");
    expect(
      composeSync({ engine: toy, planner }, { loans: "literal" }).transliterate("اروپا", {
        loans: "standard",
      }),
    ).toBe("Аврупо");
    expect(() => transliterate("اروپا", { loans: "none" })).toThrow(/"loans" must be/);
  });

  test("a lexicon wins, also over one word of a phrase", () => {
    expect(transliterate("اروپای", { lexicon: { اروپا: "Европа" } })).toBe("Европаи");
    expect(transliterate("تاکسی", { lexicon: { تاکسی: "таксӣ" } })).toBe("таксӣ");
    expect(transliterate("Федератсияи Россия", { lexicon: { Россия: "روس" } })).toBe("فدراسیون روس");
  });

  test("the engine's reading is the first alternative", () => {
    const words = [{ start: 0, end: 5, confidence: 0.6, alternatives: [{ text: "Урӯпо", confidence: 0.3 }] }];
    const [word] = editAnswer("اروپا", { ...read("اروپا", { to: "tg" }), words }, "tg", "standard").words;
    expect(word.confidence).toBeGreaterThan(0.9);
    expect(word.alternatives.map(({ text }) => text)).toEqual(["Урупо", "Урӯпо"]);
  });
});

describe("abbreviations", () => {
  converts([
    ["known, with a suffix", "СММ-ро, ИМА-и", "سازمان ملل متحد را، ایالات متحده آمریکای"],
    ["units", "5кг ҷав, 3 млн. доллар, 2 м²", "۵ کیلوگرم جو، ۳ میلیون دلار، ۲ متر مربع"],
    ["a stop that ends the sentence", "ш. Москва, 2020 с.", "شهر مسکو، ۲۰۲۰ سال."],
    ["the parts of a law", "қ. 2 м. 14, №5", "قسمت ۲ ماده ۱۴، شماره ۵"],
    ["unknown", "бонки БКМ-ро", "بانک ب.ک.م را"],
    ["unknown, that could be said", "бонки ДОРМ", "بانک د.آ.ر.م"],
    ["a word in capitals", "бонки НОН", "بانک نان"],
    ["a heading", "БОНКИ ДОРМ", "بانک دارم"],
    ["degrees", "5°С", "۵°C"],
    ["a blessing", "سعدی (ع)", "Саъдӣ (а)"],
    ["to Tajik", "ب.ک.م", "БКМ"],
  ]);
});

describe("commas", () => {
  converts([
    ["before ки", "او گفت که آمد.", "Ӯ гуфт, ки омад."],
    ["around a clause", "کتابی که خریدم خوب است.", "Китобе, ки харидам, хуб аст."],
    ["never doubled", "کتابی، که خریدم، خوب است.", "Китобе, ки харидам, хуб аст."],
    ["not inside a conjunction", "وقتی که آمد او رفت.", "Вақте ки омад, Ӯ рафт."],
    [
      "after the verb that a modal needs",
      "کسی که می‌خواهد برود خوب است.",
      "Касе, ки мехоҳад биравад, хуб аст.",
    ],
    ["between opposed clauses", "او آمد اما رفت.", "Ӯ омад, аммо рафт."],
    ["after a leading clause", "اگر آمد او رفت.", "Агар омад, Ӯ рафт."],
    ["before a purpose", "رفت تا برود.", "Рафт, то биравад."],
    ["dropped in Farsi", "файл, ки", "فایل ک"],
  ]);
});

describe("suffixes on what is not a word", () => {
  converts([
    ["to Tajik", "«گلستان» را، ۵ را، {name}ها را", "«Гулистон»-ро, 5-ро, {name}-ҳоро"],
    ["no ezafe before an aside and را", "کتاب{n} را، کتاب (نان) را", "китоб{n}-ро, китоб (нон)-ро"],
    ["a measure", "۲۵ ساله، ۵ساله", "25-сола, 5-сола"],
    ["a list that trails off", "آب و... را", "об ва...-ро"],
    ["an ordinal with a spaced hyphen", "135 - умро", "۱۳۵ام را"],
    ["the ezafe before a name", "«گلستان» سعدی", "«Гулистон»-и Саъдӣ"],
    ["an ezafe inside the quotation", "«بوستان» خوب", "«Бӯстон»-и хуб"],
    ["an ezafe that opens an aside", "«Файл» [-и Ҷопон]", "«فایل» [ژاپن]"],
    ["to Farsi", "«Файл»-и Ҷопон, 5-ро, 5-умро, %s-ҳо", "«فایل» ژاپن، ۵ را، ۵ام را، %sها"],
  ]);
});

describe("capitals", () => {
  converts([
    ["a clause", "وزیر رفت", "Вазир рафт"],
    ["a headline", "سفر وزیر به اروپا", "Сафари вазир ба Аврупо"],
    ["a noun phrase", "سفر وزیر", "сафари вазир"],
    ["a lone verb", "رفت", "рафт"],
    ["speech", "گفت: «نان»", "Гуфт: «Нон»"],
    ["words that are spoken of", "واژه «آب» و «نان»", "вожаи «об» ва «нон»"],
    ["an institution that a name follows", "سازمان اروپا، سازمان خوب", "Созмони Аврупо, созмони хуб"],
    ["the rest of an institution's name", "وزارت نیرو", "Вазорати неру"],
    ["ибни inside a name", "سعدی ابن سعدی.", "Саъдӣ ибни Саъдӣ."],
    ["not after an abbreviation in brackets", "آب (۵ م.) خوب است.", "Об (5 м.) хуб аст."],
    ["not after a remark", "آب (!) خوب است. آب (نان...) خوب است", "Об (!) хуб аст. Об (нон...) хуб аст"],
    ["not for who spoke", "«نان؟» گفت. «نان؟» گفت: «آب».", "«Нон?» гуфт. «Нон?» Гуфт: «Об»."],
    ["a kind of place, and a republic", "به رود اروپا، جمهوری اروپا", "ба рӯди Аврупо, Ҷумҳурии Аврупо"],
    ["Monday", "روز دوشنبه", "рӯзи душанбе"],
    ["half-lines", "وزیر رفت\tوزیر آمد", "Вазир рафт\tВазир омад"],
  ]);
});

describe("one spelling", () => {
  converts([
    ["the rules of 2021", "موضوع", "мавзуи"],
    ["in Farsi", "таъсир онҳоро", "تأثیر آن‌ها را"],
    ["an everyday word", "хизматро ҷузъҳои", "خدمت را جزءهای"],
    ["one that a cue tells from another", "не, нуҳ", "نه، نه"],
    ["a compound's joint", "нишондиҳанда тамғанок", "نشان‌دهنده تمغه‌ناک"],
    [
      "a decimal comma, and one that may be none",
      "3,5 кг, 2,25%, 1,250 кг, 1,2,3 кг",
      "۳٫۵ کیلوگرم، ۲٫۲۵٪، ۱,۲۵۰ کیلوگرم، ۱,۲,۳ کیلوگرم",
    ],
    ["a last ع", "منبع", "манбаъ"],
    ["a pronoun before its verb, and the noun", "پیدایش کردم، پیدایش.", "Пайдояш кардам, пайдоиш."],
    ["a set compound", "رفت و آمد", "рафтуомад"],
  ]);

  test("the clues find every word that has a standard spelling of its own", () => {
    const words = [
      ...parseTable(variants).map(([variant]) => variant),
      "моҳӣён",
      "манбаъи",
      "сӯи",
      "ҷои",
      "гесӯйи",
      "бӯӣ",
    ];
    const written = (text) => editAnswer("", { text, alignment: new Uint32Array(1) }, "tg", "standard").text;
    expect(words.map(written)).toEqual(words.map(standardTajikWord));
  });
});

test("a clue is found that begins in a word with a clue of its own", () => {
  expect(new Clues("tg", ["_гуф", "у_гӯ"]).wordsIn("гуфту гӯ")).toEqual([
    { start: 0, end: 5 },
    { start: 6, end: 8 },
  ]);
});
