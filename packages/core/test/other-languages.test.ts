import { findKept, normalize, otherLanguageOdds } from "@dabira/core/internal";
import { expect, test } from "vitest";

const keptIn = (text, from) => findKept(text, from).map(({ start, end }) => text.slice(start, end));

test.each([
  ["Russian", "tg", "Поезд опоздал на два часа, и мы остались ночевать в гостинице."],
  ["Russian with no letter of its own", "tg", "Где же мой зонтик?"],
  ["Russian in capitals", "tg", "ПРИКАЗ О НАЗНАЧЕНИИ НА ДОЛЖНОСТЬ"],
  ["a short reply among its sentences", "tg", "Да. Я вернусь к ужину (наверно), не ждите меня!"],
  ["Russian with a link", "tg", "Подробности читайте на https://example.org/1 или в нашей газете."],
  ["Uzbek", "tg", "Қўшнимиз боғида олма ва ўрик етиштиради."],
  ["Kazakh", "tg", "Көршіміз бақшасында алма өсіреді."],
  ["Ukrainian", "tg", "Її брат живе у Львові."],
  ["Arabic", "fa", "يزرع جارنا التفاح في حديقته الصغيرة."],
  ["Arabic on a Farsi keyboard", "fa", "هذا هو الرجل الذی رأیته فی السوق"],
  ["a vowelled sentence", "fa", "ذَهَبَ الطَّالِبُ إِلَى الْمَكْتَبَةِ صَبَاحًا."],
  ["Urdu", "fa", "ہمارے پڑوسی سیب اگاتے ہیں۔"],
  ["Pashto", "fa", "زموږ ګاونډی په باغ کې مڼې کري."],
])("%s is left alone", (_, from, text) => {
  expect(keptIn(text, from)).toEqual([text]);
  expect(normalize(text)).toBe(text);
});

test.each([
  ["tg", "Ӯ пурсид: «Где здесь аптека?», ва рафт.", "Где здесь аптека?"],
  ["tg", "Гуфт: «Я ничего не понял»", "Я ничего не понял"],
  [
    "tg",
    "Ман рафтам. Он сказал: “Не уходи, подожди!” Вале ман наистодам.",
    "Он сказал: “Не уходи, подожди!”",
  ],
  ["tg", "– Я вас не знаю, – гуфт посбон ба мо.", "Я вас не знаю,"],
  ["tg", "Хуш омадед ба шаҳри мо / Добро пожаловать в наш город", "Добро пожаловать в наш город"],
  ["fa", "او گفت: «لا أريد أن أذهب إلى هناك» و رفت.", "لا أريد أن أذهب إلى هناك"],
])("only the quotation is left: %s %s", (from, text, quoted) => {
  expect(keptIn(text, from)).toEqual([quoted]);
});

test.each([
  ["a Russian keyboard", "tg", "Хамсояи мо дар богаш себ мепарварад."],
  ["the old font", "tg", "Њамсояи мо дар боѓаш себ ва зардолу мепарварад."],
  ["Russian names", "tg", "Лев Николаевич Толстой"],
  ["Russian loans", "tg", "Директори институт компютер ва принтер харид."],
  ["a Kazakh name", "tg", "Мухтар Әуезов нависандаи қазоқ буд."],
  ["one Russian word", "tg", "Спасибо"],
  ["list letters", "tg", "а) нон; б) об; в) чой"],
  ["suffixes on quotes and placeholders", "tg", "«Китоб»-и нав ва {name}и ман"],
  ["short words that could be either", "tg", "Нон об «чой» Нон"],
  ["verse", "tg", "На обу на нону на ҷои нишаст"],
  ["Arabic yeh and kaf", "fa", "همسايه ما در باغ كوچكش سيب مي كارد."],
  ["Arabic loans", "fa", "وزارت امور خارجه جمهوری اسلامی"],
  ["Arabic nouns alone", "fa", "درج جدول عنوان جدید"],
  ["Arabic nouns and a Farsi verb", "fa", "اتصال فوق العاده ضعيف است"],
  ["Russian nouns and a Tajik verb", "tg", "Станция конечная остановка аст"],
  ["colloquial Farsi", "fa", "اصن معلومه کجایی تو"],
  ["a formula", "fa", "بسم الله الرحمن الرحيم"],
  ["a formula in brackets", "fa", "پیامبر (صلی الله علیه و آله و سلم) فرمود"],
  ["a vowelled half-line", "fa", "لَقَدْ طَالَ لَيْلِي وَ قَلَّ اصْطِبَارِي"],
])("%s: converted", (_, from, text) => {
  expect(keptIn(text, from)).toEqual([]);
});

test("each line is judged alone, and syntax is told from language", () => {
  const text = "Ин {ном} аст\r\nЗдесь никого нет\nнон";
  expect(findKept(text, "tg")).toEqual([
    { start: 3, end: 8, why: "syntax" },
    { start: 14, end: 30, why: "other-language" },
  ]);
});

test("even one word has odds", () => {
  expect(otherLanguageOdds("пожалуйста", "tg")).toBeGreaterThan(0);
  expect(otherLanguageOdds("мехоҳам", "tg")).toBeLessThan(0);
});
