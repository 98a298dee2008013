import { FOREIGN, LITERAL, toSegment } from "@dabira/core/internal";
import { rewrite } from "@dabira/neural/internal";
import { createTransliterator } from "dabira";
import fc from "fast-check";
import { expect, test } from "vitest";

/** An engine whose model answers from a table, or with a function. */
function engineOf(replies, options = {}, maxCharacters = 200) {
  const seen = [];
  const answer = (text) => (typeof replies === "function" ? replies(text) : replies[text]);
  const write = async (texts) => {
    seen.push(...texts);
    return texts.map((text) => ({ status: "complete", text: answer(text) }));
  };
  const writer = { name: "toy", maxCharacters, write };
  return { name: "toy", seen, convert: (segments, request) => rewrite(writer, segments, request, options) };
}
const convert = (text, reply, options = {}) =>
  createTransliterator({ engine: engineOf(() => reply) }).transliterate(text, options);

test.each([
  ["keeps them", "کتاب را در [1] بینید، ۲۵ صفحه دارد!"],
  ["drops them", "کتاب را در بینید صفحه دارد"],
  ["changes them", '"کتاب را، در [7] بینید. ۹۹ صفحه دارد"'],
  ["chats in English", "Sure! Here it is:\nکتاب را در بینید، صفحه دارد"],
])("links, digits and punctuation come back if the model %s", async (_, reply) => {
  const output = await convert("Китобро дар https://example.com/a бинед, 25 сафҳа дорад!", reply);
  expect(output.replace("بینید، ۲۵", "…").replace("در https://example.com/a …", "…")).toBe(
    "کتاب را … صفحه دارد!",
  );
});

test("marks go back between Tajik words that are longer than their source, and a hyphen stays", async () => {
  expect(await convert("کتاب من، «دفتر» و سر و لباس", "китоби ман дафтар ва сару-либос")).toBe(
    "китоби ман, «Дафтар» ва сару-либос",
  );
});

test("a lexicon and offsets work on a model's reply", async () => {
  const lexicon = { Теҳрон: "طهران" };
  expect(await convert("Мо Теҳронро дидем.", "ما تهران را دیدیم.", { lexicon })).toBe("ما طهران را دیدیم.");
  const engine = engineOf(() => "این اسب سفید");
  const { text, alignment } = await createTransliterator({ engine }).align("ин аспи сафед");
  expect(text.slice(alignment[3], alignment[7])).toBe("اسب");
});

test.each([
  ["leaves out a word", "برادرم ۲ کتاب و ۳ خرید"],
  ["adds words", "البته، بفرمایید: برادرم ۲ کتاب و ۳ دفترچه خرید"],
  ["says something else", "امروز هوای شهر خیلی گرم بود"],
  ["leaves a word in Cyrillic", "برادرم ۲ کتاب ва ۳ دفترچه خرید"],
  ["is English", "My brother bought 2 books"],
  ["swaps the numbers", "برادرم ۳ کتاب و ۲ دفترچه خرید"],
  ["runs on", "برادرم ".repeat(9000)],
])("a reply that %s is an error", async (_, reply) => {
  await expect(convert("Бародарам 2 китоб ва 3 дафтарча харид", reply)).rejects.toMatchObject({
    code: "ENGINE_FAILED",
    message: expect.stringContaining("unfaithful"),
  });
});

test("onFailure can keep the line, or the reply", async () => {
  const replies = { "нон [1]": "نان [1]", "оби хунук [1]": "درخت" };
  const run = (onFailure) =>
    createTransliterator({ engine: engineOf(replies, { onFailure }) }).transliterate("нон ok\nоби хунук ok");
  expect(await run(({ source }) => source)).toBe("نان ok\nоби хунук ok");
  expect(await run(({ reply }) => reply)).toBe("نان ok\nدرخت ok");
});

test("formalizing may reorder words, but not lose them", async () => {
  const segment = "دیروز با بچه‌ها رفتم خونه، بعدش ۲ تا نون خریدم";
  const run = async (reply) =>
    (await engineOf(() => reply, { task: "formalize" }).convert([segment], { to: "fa" }))[0].text;
  const formal = "دیروز با بچه‌ها به خانه رفتم، بعدش ۲ تا نان خریدم";
  expect(await run(`${formal}.`)).toBe(formal);
  await expect(run(formal.replace("دیروز با ", ""))).rejects.toThrow("unfaithful");
  await expect(run("دیروز با بچه‌ها رفتم")).rejects.toThrow("unfaithful");
});

test("a long line is cut at its sentences, and a repeat is asked for once", async () => {
  const engine = engineOf({ "Нон ва об.": "نان و آب." }, {}, 15);
  expect(await createTransliterator({ engine }).transliterate("Нон ва об. ".repeat(3))).toBe(
    "نان و آب. ".repeat(3),
  );
  expect(engine.seen).toEqual(["Нон ва об."]);
});

test("whatever the reply, all but the letters come back in order, with a whole alignment", async () => {
  const units = [..."абоҷБ  ابنه\u200c،,.-[1]۲\t", LITERAL, FOREIGN, "😀", "ok"];
  const text = fc.string({ unit: fc.constantFrom(...units), maxLength: 40 });
  const marksOf = (line) => line.replace(/[\p{L}\s\u200c-]/gu, "");
  await fc.assert(
    fc.asyncProperty(text, text, fc.constantFrom("fa", "tg"), async (line, reply, to) => {
      const segment = toSegment(line, to === "fa" ? "tg" : "fa").text;
      const engine = engineOf(() => reply, { onFailure: () => reply }, 12);
      const [{ text, alignment }] = await engine.convert([segment], { to });
      expect(marksOf(text)).toBe(marksOf(segment));
      expect([...alignment]).toEqual([...alignment.toSorted()]);
      expect([alignment[0], alignment[segment.length]]).toEqual([0, text.length]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
