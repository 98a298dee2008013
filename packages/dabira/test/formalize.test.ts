import { readFileSync } from "node:fs";
import { colloquiality, createFormalizer, formalize, transliterate } from "dabira";
import fc from "fast-check";
import { expect, test } from "vitest";

// The cases are model-labelled. Each stands for its kind; a list of answers means any of them.
const cases = readFileSync(new URL("formalize-cases.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const formalizer = createFormalizer();

test.each(cases)("$why", async ({ input, options, expected }) => {
  expect([expected].flat()).toContain(await formalize(input, options));
});

test.each([
  ["تو as pronoun and preposition", "تو چرا تو ماشین موندی؟", "تو چرا در ماشین ماندی؟"],
  ["a past verb and an infinitive", "اونا از دویدن خسته شدن.", "آنها از دویدن خسته شدند."],
  ["names that look colloquial", "رونالدو و ماکرون تو تهرون بودن", "رونالدو و ماکرون در تهران بودند"],
  ["Arabic letters and loose halves", "پيش بيني كردنش سخته", "پیش‌بینی کردنش سخت است"],
  ["an ezafe mark", "نونِ تازه میخوام", "نانِ تازه می‌خواهم"],
  [
    "layout, links and placeholders",
    "  اینو ببین:\thttps://example.org/خونه  {name} \r\n\r\n#خونه_تکونی 😀 OK میشه؟\n",
    "  این را ببین:\thttps://example.org/خونه  {name} \r\n\r\n#خونه_تکونی 😀 OK می‌شود؟\n",
  ],
])("%s", async (_, input, expected) => {
  expect(await formalize(input)).toBe(expected);
});

test.each([
  ["formal Farsi, however it is typed", "وي گفت كه كتاب ها را مي خواند."],
  ["Tajik", "Ман ба хона меравам."],
  ["English", "See you at home."],
  ["Arabic", "ذهب الولد إلى المدرسة وكتبه في يده"],
  ["Urdu", "یہ میری کتاب ہے اور وہ تو نہیں"],
  ["Pashto", "زه کور ته ځم او ته څه کوې"],
  ["Kurdish", "ئەو کتێبە زۆر باشه"],
  ["nothing", ""],
])("%s comes back unchanged", async (_, text) => {
  expect(await formalize(text)).toBe(text);
});

test.each([
  ["a name", "تام و لیام اومدن", "تام و لیام آمدند"],
  ["a loan after a numeral", "یه کارتون دیدم", "یک کارتون دیدم"],
  ["a loan near its cue", "داره کارتون میبینه", "دارد کارتون می‌بیند"],
  ["the same letters as a possessive", "کارتون تموم شد؟", "کارتان تمام شد؟"],
  ["توی after a preposition", "از توی کیف برداشت", "از داخل کیف برداشت"],
  ["تو before a container", "از تو جیبش درآورد", "از داخل جیبش درآورد"],
  ["تو as a pronoun after a preposition", "از تو بدم میاد", "از تو بدم می‌آید"],
  ["a missing space before a verb", "دیروزرفتم خونه", "دیروز رفتم خانه"],
  ["a missing space before a spoken verb", "امروزاومدم", "امروز آمدم"],
  ["a missing space after a joining letter", "یه کتابخریدم", "یک کتاب خریدم"],
  ["اون as a subject", "اون فکر میکنه من دروغ میگم", "او فکر می‌کند من دروغ می‌گویم"],
  ["اون before an adverb", "اون همیشه دروغ میگه", "او همیشه دروغ می‌گوید"],
  ["اون spoken to", "به اون گفتم بیاد", "به او گفتم بیاید"],
  ["اون as a determiner", "اون کتاب رو خوند", "آن کتاب را خواند"],
  ["کی as when", "کی اومدی خونه؟", "کی آمدی خانه؟"],
  ["بهم as together", "خونه بهم ریخته بود", "خانه به هم ریخته بود"],
  ["بده as a command", "کتابتو بده به من", "کتابت را بده به من"],
  ["بده as a subjunctive", "باید پولمو بده", "باید پولم را بدهد"],
  ["a past verb that ends its clause", "مهمونا دیروز اومدن.", "مهمان‌ها دیروز آمدند."],
  ["تو before a place", "دیشب تو خونه بودم", "دیشب در خانه بودم"],
  ["a verb typed apart from می", "نمی تونم بیام", "نمی‌توانم بیایم"],
  ["an owner typed apart", "داره آینده شو میسازه", "دارد آینده‌اش را می‌سازد"],
  ["a command that looks like one", "زود پیاده شو بریم", "زود پیاده شو برویم"],
  ["several words run together", "نکنه اون درد بیادسراغم", "نکند آن درد بیاید سراغم"],
  ["the spelling of novels", "فردا می‌آد اون‌جا", "فردا می‌آید آن‌جا"],
  ["a listed stem under a suffix", "دندونم درد میکنه", "دندانم درد می‌کند"],
  ["a noun and its light verb", "اونا ازدواج کرده بودن", "آنها ازدواج کرده بودند"],
  ["a word that is spoken only in speech", "گفتش که نمیاد", "گفت که نمی‌آید"],
  ["that word in formal text", "پیر گفتش که صبر کن", "پیر گفتش که صبر کن"],
  ["a formal verb that novels use for another person", "من نمی‌آیم خونه", "من نمی‌آیم خانه"],
  ["an owner after ا", "تنهاش گذاشتم", "تنهایش گذاشتم"],
  ["اون named as a person", "اون زن منه", "او زن من است"],
  ["اون as an object", "اونو کشتن", "او را کشتند"],
  ["اون before another's verb", "اون کلیدو بده", "آن کلید را بده"],
  ["ازش for a person", "ازش متنفرم", "از او متنفرم"],
  ["کی before an event", "کلاس کی تموم میشه؟", "کلاس کی تمام می‌شود؟"],
  ["کی as who", "کی بهت گفت بیای؟", "چه کسی به تو گفت بیایی؟"],
  ["کی after an object", "ظرفا رو کی میشوره؟", "ظرف‌ها را چه کسی می‌شوید؟"],
  ["an owned plural", "دستاتو بشور", "دست‌هایت را بشوی"],
  ["a word that looks like an owned plural", "کاراته بلدی؟", "کاراته بلدی؟"],
  ["an owner after و", "گلوم میسوزه", "گلویم می‌سوزد"],
  ["م as my", "گوشیم خاموش شده بود", "گوشی‌ام خاموش شده بود"],
  ["a house", "نزدیک خونمونه", "نزدیک خانه‌مان است"],
  ["blood", "فشار خونمون بالاس", "فشار خونمان بالاست"],
  ["the article before را", "این کتابه رو خوندی؟", "این کتاب را خواندی؟"],
  ["رو before a surface", "کتابات رو میزه", "کتاب‌هایت روی میز است"],
  ["تو after a verb of motion", "برو تو اتاقت", "برو در اتاقت"],
  ["an oath", "تو رو خدا نرو", "تو را به خدا نرو"],
  ["همه چی with a clitic", "همه چیو ول کن", "همه چیز را ول کن"],
  ["همه چی alone", "از همه چی گذشتم", "از همه چیز گذشتم"],
  ["م as too after an owner", "طعمشم خوبه", "طعمش هم خوب است"],
  ["م as I am after an owner", "دم خونه منتظرتم", "دم خانه منتظرتم"],
  ["منم as a subject", "صبر کن منم بیام", "صبر کن من هم بیایم"],
  ["a rare word run into a verb", "پریروزدیدم که میره", "پریروز دیدم که می‌رود"],
  ["بی typed apart", "این بی انصافیه", "این بی‌انصافی است"],
  ["ع for ه", "اگه بیای عالیع", "اگر بیایی عالی است"],
  ["a listed word beside its cue", "میوه جات گرونه", "میوه جات گران است"],
  ["تر typed apart", "این منطقی تر نمیشه", "این منطقی‌تر نمی‌شود"],
  ["a perfect", "بابا هنوز نیومده.", "بابا هنوز نیامده است."],
  ["a perfect in a formal line", "قیمت نان گران شده", "قیمت نان گران شده"],
])("context decides %s", async (_, input, expected) => {
  expect(await formalize(input)).toBe(expected);
});

test("a spoken owner is not transliterated as the noun that its formal spelling looks like", async () => {
  expect(await transliterate("دیروز پیداش نکردم.", { to: "tg", formalize: true })).toContain("пайдояш");
});

test("analyze gives each edit with its rivals", async () => {
  const { edits } = await formalizer.analyze("سلام\nبهش بگو بیاد");
  expect(edits).toMatchObject([
    { kind: "word", source: { start: 5, end: 8, text: "بهش" }, target: { start: 5, end: 10, text: "به او" } },
    { kind: "verb", source: { text: "بیاد" }, target: { start: 15, text: "بیاید" } },
  ]);
  expect(edits[0].alternatives[0].text).toBe("به آن");
  expect(edits[0].confidence + edits[0].alternatives[0].confidence).toBeCloseTo(1);
});

test("the score is the share of a text that is colloquial", async () => {
  const [spoken, written] = ["فردا صبح میرم خونه.", "دولت لایحه را فرستاد."];
  expect(await colloquiality(spoken)).toBeGreaterThan(0.9);
  expect(await colloquiality(written)).toBeLessThan(0.1);
  expect(await colloquiality(`${spoken} ${written}`)).toBeCloseTo(0.5, 1);
  expect(await colloquiality("hello")).toBe(0);
});

const PARTS =
  "میرم|خونه|رو|داره|میگه|کتابا|ها|شون|می|تو|ك|ﻻ|ـ|ِ|\u200c|\u200f| | | |\n|\r\n|.|۱۲|abc|😀|www.a.ir/x|\ufffc".split(
    "|",
  );
const anyText = fc.array(fc.constantFrom(...PARTS), { maxLength: 25 }).map((parts) => parts.join(""));

test("edits, alignment and text agree, and a line's answer is its own", async () => {
  const property = fc.asyncProperty(anyText, async (input) => {
    const { text, edits } = await formalizer.analyze(input);
    const { alignment } = await formalizer.align(input);
    let [from, to] = [0, 0];
    for (const { source, target } of edits) {
      expect(text.slice(to, target.start)).toBe(input.slice(from, source.start));
      expect([input.slice(source.start, source.end), text.slice(target.start, target.end)]).toEqual([
        source.text,
        target.text,
      ]);
      expect([alignment[source.start], alignment[source.end]]).toEqual([target.start, target.end]);
      expect(source.text).not.toMatch(/[\n\r.a-z۱😀\ufffc]/u);
      [from, to] = [source.end, target.end];
    }
    expect(text.slice(to)).toBe(input.slice(from));
    expect([...alignment]).toEqual([...alignment].sort((a, b) => a - b));
    expect(alignment.at(-1)).toBe(text.length);
    expect((await formalizer.formalize(input.split("\n"))).join("\n")).toBe(text);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a line longer than a block is edited to its end", async () => {
  expect(await formalize("میرم خونه. ".repeat(3200))).toBe("می‌روم خانه. ".repeat(3200));
});

test("bad arguments are named", async () => {
  await expect(formalize(["خونه", 1])).rejects.toThrow("Item 1 of the array");
  await expect(formalize("خونه", { restile: true })).rejects.toThrow('Unknown option "restile"');
  await expect(formalize("خونه", { signal: AbortSignal.abort("enough") })).rejects.toBe("enough");
  expect(() => createFormalizer({ engine: "lite" })).toThrow('"engine" must be an Engine');
});

test("the model is loaded only for Farsi, and again after dispose", async () => {
  const missing = createFormalizer({ models: "no-such-folder" });
  expect(await missing.formalize("hello")).toBe("hello");
  await expect(missing.formalize("خونه")).rejects.toMatchObject({ code: "MODEL_MISSING" });
  await formalizer.dispose();
  expect(await formalizer.formalize("اگه")).toBe("اگر");
});
