import { describe, expect, test } from "vitest";
import { addEzafe, splitEzafe } from "../src/readings/ezafe.ts";
import { favourStem, inflect } from "../src/readings/inflections.ts";
import { meetingDemands, readingsOf } from "../src/readings/readings.ts";
import { formatWordbook, Wordbook } from "../src/readings/wordbook.ts";
import { toSymbols } from "../src/tagging/symbols.ts";

const spelling = (outputs, share = 1, habits = 0) => ({ outputs: outputs.split("|"), share, habits });
const entry = (...spellings) => ({ spellings, capital: 0, vector: 0, wordClass: 0 });
const texts = (readings) => readings.map(({ outputs }) => outputs.join(""));

describe("the ezafe", () => {
  test.each([
    ["کتاب", "ки|т|о|би", "китоб"],
    ["خانه", "х|о|н|аи", "хона"],
    ["ماهی", "м|о|ҳ|ии", "моҳӣ"],
    ["خدای", "ху|д|о|и", "худой"],
    ["پی", "па|йи", "пай"],
    ["موضوع", "ма|в|з|у|и", "мавзуъ"],
  ])("comes off %s and goes back on", (letters, written, alone) => {
    const { outputs, hasEzafe } = splitEzafe(letters, written.split("|"));
    expect([outputs.join(""), hasEzafe]).toEqual([alone, true]);
    expect(addEzafe(letters, outputs).join("")).toBe(written.replaceAll("|", ""));
  });

  test.each([
    ["که", "к|и"],
    ["بلکه", "ба|л|к|и"],
    ["مردی", "ма|р|д|е"],
  ])("is no part of %s, which takes none", (letters, written) => {
    expect(splitEzafe(letters, written.split("|")).hasEzafe).toBe(false);
    expect(addEzafe(letters, written.split("|"))).toBeUndefined();
  });

  test("is not the и that ӣ becomes before a suffix", () => {
    expect(splitEzafe("ماهی", ["м", "о", "ҳ", "и"], true)).toEqual({
      outputs: ["м", "о", "ҳ", "ӣ"],
      hasEzafe: false,
    });
  });
});

test("a wordbook gives back each of its words, and no other", () => {
  const entries = new Map([
    [
      "گل",
      {
        ...entry(spelling("гу|л"), spelling("ги|л", Math.exp(-2), 4)),
        capital: 0.25,
        vector: 40,
        wordClass: 3,
      },
    ],
    ["گلاب", entry(spelling("гу|л|о|б"))],
    ["آب", entry(spelling("о|б"))],
    ["یار", entry(spelling("ё||р"))],
  ]);
  const wordbook = new Wordbook(formatWordbook(entries, {}));
  for (const [letters, its] of entries) expect(wordbook.find(letters)).toEqual(its);
  for (const letters of ["", "ء", "گ", "گلا", "گلابی", "ییی"]) expect(wordbook.find(letters)).toBeUndefined();
});

test("a known stem is spelt with a suffix by the rule for its ending", () => {
  const stems = new Map([["ماهی", entry(spelling("м|о|ҳ|ӣ"))]]);
  const inflections = { "یӣ+ها": [[1, ["и", "ҳ", "о"], 1]] };
  const spell = (letters) => inflect(letters, (stem) => stems.get(stem), inflections);
  expect(texts(spell("ماهیها").spellings)).toEqual(["моҳиҳо"]);
  expect(spell("ماهیان")).toBeUndefined();
});

test("a second, short suffix stands on a stem that has one already", () => {
  const stems = new Map([["برگ", entry(spelling("ба|р|г"))]]);
  const inflections = { "+ها": [[0, ["", "ҳ", "о"], 1]], "اо=ی": [[0, ["", "й"], 1]] };
  const { spellings } = inflect("برگهای", (stem) => stems.get(stem), inflections);
  expect(texts(spellings)).toEqual(["баргҳой"]);
});

test("of two guesses, the one that reads a common stem with a suffix wins", () => {
  const stems = new Map([["نمک", entry(spelling("на|ма|к"))]]);
  const guessed = entry(spelling("на|м|ка|ш", 0.7), spelling("на|ма|ка|ш", 0.3));
  const favour = (hints) => texts(favourStem("نمکش", guessed, (stem) => stems.get(stem), hints).spellings);
  expect(favour({ "+ش": [[0, ["а", "ш"], 0.5]] })).toEqual(["намакаш", "намкаш"]);
  expect(favour({})).toEqual(["намкаш", "намакаш"]);
});

describe("a word's readings", () => {
  const read = (typed, ...spellings) => {
    const word = toSymbols(typed, "fa");
    return texts(meetingDemands(word, readingsOf(word, spellings, "tg")));
  };
  const [rose, clay] = [spelling("гу|л", 0.9), spelling("ги|л", 0.1)];

  test("are its spellings with and without the ezafe", () => {
    expect(read("گل", rose, clay)).toEqual(["гул", "гули", "гил", "гили"]);
  });

  test("double a last consonant only before the ezafe", () => {
    expect(read("خط", spelling("ха|тт", 0.6), spelling("ха|т", 0.4))).toEqual(["хатти", "хат", "хати"]);
  });

  test("obey a written vowel and a written ezafe", () => {
    expect(read("گِل", rose, clay)).toEqual(["гил", "гили"]);
    expect(read("گلِ", rose, clay)).toEqual(["гули", "гили"]);
  });

  test("follow the half-space that was typed", () => {
    const spellings = [spelling("н|о|м|\u200cҳ|о|й", 0.6), spelling("н|о|м|а|\u200c|е", 0.4)];
    expect(read("نام\u200cهای", ...spellings)[0]).toBe("номҳои");
    expect(read("نامه\u200cای", ...spellings)[0]).toBe("номае");
  });
});
