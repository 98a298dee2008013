import { createTransliterator } from "dabira";
import { expect, test } from "vitest";
import { readDocument, writeDocument } from "../src/conversion/documents.ts";
import { bareEntry, readLexicon } from "../src/state/entries.ts";
import { switchEzafe } from "../src/state/ezafe.ts";
import { piecesOf } from "../src/state/pieces.ts";
import { toProblem } from "../src/state/problem.ts";
import { correctedOf, countDoubts, nextWord, proofOf, resultOf, wordAt } from "../src/state/proof.ts";
import { isDoubt, toReading } from "../src/state/reading.ts";

const { analyze } = createTransliterator({ engine: "lite" });

/** `spellings` corrects the last occurrence of each of its words. */
async function proofread(text, spellings = {}, options = {}) {
  const pieces = piecesOf(text);
  const readings = new Map();
  for (const { text } of pieces) readings.set(text, toReading(text, await analyze(text, options)));
  const corrections = Object.entries(spellings).map(([word, spelling]) => {
    const start = text.lastIndexOf(word);
    return { start, end: start + word.length, text: spelling };
  });
  return proofOf(pieces, corrections, (text) => readings.get(text));
}

test("a correction changes one occurrence of a repeated paragraph, and is written exactly", async () => {
  expect(resultOf(await proofread("нони гарм\nнони гарм", { нони: "نانِ" }))).toBe("نان گرم\nنانِ گرم");
});

test("a word that passes through can be corrected, and so can several words as one", async () => {
  const proof = await proofread("Apple ва нону об", { Apple: "اپل", "нону об": "غذا" });
  expect(resultOf(proof)).toBe("اپل و غذا");
});

test("a correction is not put on a part of a longer word", async () => {
  expect(resultOf(await proofread("нонҳо", { нон: "نون" }))).toBe(resultOf(await proofread("нонҳо")));
});

test("the search for doubts skips corrected words and waiting pieces, and goes round", () => {
  const word = (start, confidence) => ({ source: { text: "аб", start, end: start + 2 }, confidence });
  const reading = { words: [word(0, 0.5), word(3, 0.9), word(6, 0.5)] };
  const corrections = [{ start: 6, end: 8, text: "ب" }];
  const proof = proofOf(piecesOf("аб аб аб\nв\nаб аб аб"), corrections, (text) =>
    text[0] === "а" ? reading : undefined,
  );
  const next = (from, way) => nextWord(proof, from, way, isDoubt).start;
  expect(countDoubts(proof)).toBe(3);
  expect([next(undefined, 1), next(0, 1), next(17, 1), next(11, -1), next(0, -1)]).toEqual([0, 11, 0, 0, 17]);
});

test.each([
  ["tg", "صبح", "субҳ", "субҳи"],
  ["tg", "خانه", "хона", "хонаи"],
  ["tg", "ماهی", "моҳӣ", "моҳии"],
  ["tg", "موضوع", "мавзуъ", "мавзуи"],
  ["tg", "شمع", "шамъ", "шамъи"],
  ["fa", "хонаи", "خانه", "خانهٔ"],
  ["fa", "роҳи", "راه", "راهِ"],
  ["fa", "садои", "صدا", "صدای"],
  ["fa", "ҷойи", "جای", "جایِ"],
  ["fa", "гови", "گاو", "گاوِ"],
])("the ezafe is switched on and off in %s: %s", (to, source, bare, linked) => {
  const switched = (spelling) => switchEzafe({ tg: source, fa: source, [to]: spelling }, to);
  expect([switched(bare), switched(linked)]).toEqual([linked, bare]);
});

test.each([
  ["صبح زود آمد.", "صبح", "Субҳи", "tg", { صبح: "субҳ" }],
  ["او آمد. «صدای» او", "صدای", "Садои", "tg", { صدا: "садо" }],
  ["به شهر مسکو رفت.", "مسکو", "Маскави", "tg", { مسکو: "Маскав" }],
  ["به او مسکو را نشان داد.", "مسکو را", "Маскавро", "tg", { مسکو: "Маскав" }],
  ["نه این بلکه آن", "بلکه", "балки", "tg", { بلکه: "балки" }],
  ["Ҳаёти мо", "Ҳаёти", "حیاطِ", "fa", { ҳаёт: "حیاط" }],
])("the lexicon gets the bare word from %s", async (text, word, spelling, to, entry) => {
  const place = wordAt(await proofread(text, { [word]: spelling }), text.indexOf(word));
  expect(bareEntry(place, to, false)).toEqual(entry);
});

test("a name keeps its capital at a sentence's start, and a colloquial word is stored as the formal one", async () => {
  expect(bareEntry(wordAt(await proofread("مسکو", { مسکو: "Маскав" }), 0), "tg", true)).toEqual({
    مسکو: "Маскав",
  });
  const proof = await proofread("بریم خونه.", { خونه: "манзил" }, { formalize: true });
  expect(bareEntry(wordAt(proof, 5), "tg", false)).toEqual({ خانه: "манзил" });
});

test.each([
  ["a.json", Buffer.from('\ufeff{"об":"آب","آب":"об"}')],
  ["a.csv", Buffer.from('My words\r\n\r\nFarsi;Tajik\r\n"آب"; об\r\nآب;об\r\n')],
  ["a.txt", Buffer.from("\ufeffоб\tآب\r\n", "utf16le")],
])("a lexicon is imported from %s", (name, bytes) => {
  expect(readLexicon(bytes, name)).toEqual({ об: "آب", آب: "об" });
});

test.each([
  ["a.json", "{", undefined],
  ["a.json", '{"name":"dabira"}', undefined],
  ["a.csv", "об,آب\nнон,???", 2],
])("a bad lexicon is refused: %s %s", (name, text, line) => {
  expect(() => readLexicon(Buffer.from(text), name)).toThrow(
    expect.objectContaining({ kind: "notLexicon", name, line }),
  );
});

test("a long document is written as it was proofread, with its markup inside a corrected word", async () => {
  const filler = `<p>${"об ва нон, ".repeat(10)}</p>`.repeat(100);
  const source = { file: new File([`${filler}<p><b>Теҳрон</b>ро <code>нон</code></p>`], "a.html") };
  const { text } = await readDocument(source);
  const proof = await proofread(text, { Теҳронро: "طهران را" });
  const html = Buffer.from(await writeDocument(source, text, correctedOf(proof))).toString();
  expect([html.match(/آب و نان/g).length, html]).toEqual([
    1000,
    expect.stringContaining("<b>طهران</b> را <code>нон</code>"),
  ]);
});

test.each([
  ["a.png", "", "unknownFormat"],
  ["a.txt", "hello", "noText"],
  ["a.txt", new Uint8Array([0xd3, 0xe1]), "encoding"],
  ["a.docx", "нон", "broken"],
])("the fault of %s is one that the page can explain", async (name, content, kind) => {
  expect(await readDocument({ file: new File([content], name) }).catch(toProblem)).toMatchObject({ kind });
});
