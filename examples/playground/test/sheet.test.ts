import fc from "fast-check";
import { expect, test } from "vitest";
import { closeDocument, EMPTY_DESK, openDocument, replaceEntry } from "../src/state/desk.ts";
import { record, redo, startHistory, throughout, undo } from "../src/state/history.ts";
import { paragraphsOf, piecesOf } from "../src/state/pieces.ts";
import { correct, edit } from "../src/state/sheet.ts";
import { deskFrom, KEYS, toStored } from "../src/state/stored.ts";

/** A sheet whose word in square brackets has a correction. */
function sheetOf(marked) {
  const sheet = { text: marked.replace(/[[\]]/g, ""), corrections: [] };
  return correct(sheet, { start: marked.indexOf("["), end: marked.indexOf("]") - 1 }, "мурд");
}

test.each([
  ["an edit before it", "پدرش [مرد].", "دیروز پدرش [مرد]."],
  ["an edit after it", "پدرش [مرد].", "پدرش [مرد]، و رفت."],
  ["the same word typed before it", "[مرد] آمد", "مرد [مرد] آمد", 4],
  ["the same word typed after it", "[مرد] آمد", "[مرد] مرد آمد", 8],
  ["a new version pasted over it", "مرد آمد. پدرش [مرد]. تمام", "آن مرد آمد.\nپدرش [مرد]. پایان"],
])("a correction stays with its word through %s", (_, before, after, caret) => {
  expect(edit(sheetOf(before), sheetOf(after).text, caret)).toEqual(sheetOf(after));
});

test.each(["پدرش مراد.", "پدرش .", "آن مرد آمد"])(
  "a correction does not pass to the other text %s",
  (text) => {
    expect(edit(sheetOf("پدرش [مرد]."), text).corrections).toEqual([]);
  },
);

test("after any edits, a correction is on the word that it was made for, or is gone", () => {
  const step = fc.tuple(fc.nat(20), fc.nat(4), fc.constantFrom("", " ", "مرد", ". ", "\n", "آن "));
  const property = fc.property(fc.array(step), (steps) => {
    let sheet = sheetOf("مرد آمد. پدرش [مرد]. او رفت.");
    for (const [start, length, added] of steps) {
      const head = sheet.text.slice(0, start) + added;
      sheet = edit(sheet, head + sheet.text.slice(start + length), head.length);
      for (const { start, end } of sheet.corrections) expect(sheet.text.slice(start, end)).toBe("مرد");
    }
  });
  fc.assert(property, { seed: 1 });
});

test("pieces are paragraphs, and an edit of a very long one changes one sentence", () => {
  expect(piecesOf("нон\n\nоб. Чой").map(({ text }) => text)).toEqual(["нон\n", "\n", "об. Чой"]);
  const long = Array.from({ length: 200 }, (_, at) => `А. Ҷомӣ ${at} китоб навишт. `).join("");
  const known = new Set(piecesOf(long).map(({ text }) => text));
  const edited = piecesOf(long.replace("100 китоб", "100 нома"));
  expect(edited.filter(({ text }) => !known.has(text)).map(({ text }) => text)).toEqual([
    "А. Ҷомӣ 100 нома навишт. ",
  ]);
  expect(paragraphsOf(edited)).toHaveLength(1);
});

test.each(["нон ".repeat(2000), "н".repeat(5000), `${" ".repeat(3000)}н\n\n`])(
  "pieces lose nothing: %#",
  (text) => {
    const pieces = piecesOf(text);
    expect(pieces.map((piece) => piece.text).join("")).toBe(text);
    expect(pieces.every((piece) => text.startsWith(piece.text, piece.start))).toBe(true);
  },
);

test("the lines of a stanza are one piece if they may be verse", () => {
  const stanza = "توانا بود هر که دانا بود\nز دانش دل پیر برنا بود\n";
  const text = `گفت:\n${stanza}پایان`;
  expect(piecesOf(text, true).map(({ text }) => text)).toEqual(["گفت:\n", stanza, "پایان"]);
  expect(piecesOf(text)).toHaveLength(4);
});

test("a run of typing is one step of undo, and a new step ends redo", () => {
  let history = startHistory("");
  for (const [text, time] of [
    ["н", 0],
    ["но", 100],
    ["нон", 5000],
  ]) {
    history = record(history, text, { kind: "insertText", time });
  }
  expect([undo(history).present, undo(undo(history)).present]).toEqual(["но", ""]);
  expect(undo(undo(undo(history))).present).toBe("");
  expect(redo(undo(history)).present).toBe("нон");
  expect(redo(record(undo(history), "об")).present).toBe("об");
  expect(undo(throughout(history, (text) => `${text}!`)).present).toBe("но!");
});

test("a document that is opened again keeps its corrections, and closing one shows the sheet before", () => {
  const sheet = { ...sheetOf("[مرد]"), file: { id: "1", name: "a.txt" } };
  const desk = openDocument(EMPTY_DESK, sheet);
  const file = { id: "2", name: "a.txt" };
  expect(openDocument(desk, { text: "مرد", corrections: [], file }).sheets.slice(1)).toEqual([
    { ...sheet, file },
  ]);
  expect(openDocument(desk, { text: "زن", corrections: [], file }).sheets).toHaveLength(3);
  expect(closeDocument(desk, 1)).toEqual(EMPTY_DESK);
});

test("an edited entry keeps its place in the lexicon", () => {
  const { lexicon } = replaceEntry({ lexicon: { а: "1", б: "2", в: "3" } }, "а", ["в", "4"]);
  expect(JSON.stringify(lexicon)).toBe('{"в":"4","б":"2"}');
});

test("the lexicon that release 0.1 stored opens whole", () => {
  const lexicon = { Теҳрон: "طهران", صبح: "субҳи" };
  expect([KEYS.lexicon, KEYS.locale]).toEqual(["dabira.v1.lexicon", "dabira.v1.locale"]);
  expect(deskFrom(undefined, lexicon)).toEqual({ ...EMPTY_DESK, lexicon });
});

test("version 1 of the desk opens, and a damaged one leaves the lexicon", () => {
  const stored = {
    sheets: [{ text: "مرد", from: "fa", corrections: [{ start: 0, end: 3, text: "мурд" }] }],
    shown: 0,
    settings: { formalize: true, loans: "literal" },
  };
  expect(toStored(deskFrom(stored, null))).toEqual(stored);
  expect(deskFrom({ ...stored, shown: 1 }, { об: "آب" })).toEqual({ ...EMPTY_DESK, lexicon: { об: "آب" } });
});
