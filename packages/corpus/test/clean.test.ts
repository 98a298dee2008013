import { addMarkers, clean, pairScore, removeMarkers } from "@dabira/corpus";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SENTENCES } from "../../../test/helpers/sentences.ts";
import { TextIds } from "../src/text-ids.ts";

async function run(rows, options) {
  const { value } = await clean([rows], options).next();
  return { ...value, reasons: value.rejected.map(({ reason }) => reason) };
}

test("arabov normalizes, and drops foreign, empty and repeated rows", async () => {
  const rows = [
    { tg: " ќалам\u00a0 аст\ufffd", fa: "قلم \u202aاست", id: "1" },
    { tg: "қалам аст", fa: "قلم است", id: "2" },
    { tg: "ширкати Sony", fa: "شرکت سونی", id: "3" },
    { tg: "…", fa: "آب", id: "4" },
    { tg: "себ", fa: "درخت", id: "5" },
  ];
  const { kept, rejected, reasons } = await run(rows, { preset: "arabov" });
  expect(kept).toEqual([{ tg: "қалам аст", fa: "قلم است", id: "1" }, rows[4]]);
  expect(reasons).toEqual(["duplicate", "foreign-script", "empty"]);
  expect(rejected.map(({ row }) => row)).toEqual(rows.slice(1, 4));
});

test("parstranslit keeps words only, with vowel marks, half-spaces and hyphens", async () => {
  const row = { tg: "В-аз Sony - 12 «Гулҳо»!", fa: "وَز Sony ۱۲ «گل‌ها»؟" };
  const { kept } = await run([row, row], { preset: "parstranslit" });
  expect(kept).toEqual(Array(2).fill({ tg: "в-аз гулҳо", fa: "وَز گل‌ها" }));
});

test("the score keeps true pairs and drops shifted ones", async () => {
  const shifted = SENTENCES.slice(1).map(({ tg }, at) => ({ tg, fa: SENTENCES[at].fa }));
  const { kept, reasons } = await run([...SENTENCES, ...shifted]);
  expect(kept).toEqual(SENTENCES);
  expect(reasons).toEqual(shifted.map(() => "misaligned"));
  expect(pairScore("", "")).toBe(0);
});

test("the sound clauses of a partly wrong row are kept as written", async () => {
  const row = {
    tg: "Модарам нони тоза пухт, мошин хеле тез ҳаракат мекард, «Кӯдакон» дар боғ бозӣ карданд.",
    fa: "مادرم نان تازه پخت، خودرو با سرعت می‌رفت، «کودکان» در باغ بازی کردند.",
    poem: "1",
  };
  expect(await run([row])).toMatchObject({
    kept: [
      { tg: "Модарам нони тоза пухт,", fa: "مادرم نان تازه پخت،", poem: "1" },
      { tg: "«Кӯдакон» дар боғ бозӣ карданд.", fa: "«کودکان» در باغ بازی کردند.", poem: "1" },
    ],
    clauses: 2,
    reasons: ["partly-misaligned"],
  });
  expect(await run([row], { clauses: false })).toMatchObject({ kept: [], reasons: ["misaligned"] });
});

test("a row too long to align is rejected, even if it grows when normalized", async () => {
  const rows = [
    { tg: "об ".repeat(7000), fa: "آب" },
    { tg: "об", fa: `آب ${"ﷺ".repeat(2000)}` },
  ];
  expect((await run(rows, { normalize: false })).reasons).toEqual(["too-long", "too-long"]);
});

test("other pairs are cleaned in their own script, without a score", async () => {
  const columns = ["spoken", "formal"];
  expect((await run([{ spoken: "يه نون", formal: "يك نان" }], { columns })).kept).toEqual([
    { spoken: "یه نون", formal: "یک نان" },
  ]);
  await expect(run([], { columns, minScore: 0.5 })).rejects.toThrow("compares Tajik with Farsi");
  await expect(run([], { minscore: 0.5 })).rejects.toThrow("Unknown option");
});

test("texts keep their ids as the table grows", () => {
  const ids = new TextIds();
  const texts = Array.from({ length: 200_000 }, (_, at) => `сатр ${at}`);
  for (const _ of [1, 2]) expect(texts.every((text, at) => ids.idOf(text) === at)).toBe(true);
});

test("markers come off as they went on", () => {
  expect(addMarkers("ба ном")).toBe("@ б а @ _ @ н о м @");
  expect(removeMarkers("б а @ @ _ н")).toBe("ба н");
  const text = fc.string({ unit: fc.constantFrom(..."аب @_\\\u200c😀") });
  fc.assert(
    fc.property(text, (value) => removeMarkers(addMarkers(value)) === value),
    { seed: 1 },
  );
});
