import { alignEditions, alignWords, buildLexicon, skeletonOf } from "@dabira/corpus";
import { expect, test } from "vitest";
import { SENTENCES } from "../../../test/helpers/sentences.ts";
import { createRandom } from "../src/sampling/lottery.ts";

const [TG, FA] = ["tg", "fa"].map((side) => SENTENCES.map((pair) => pair[side]));
const linesOf = ({ pairs }) => pairs.map(({ tgLine, faLine }) => [tgLine, faLine]);

test("both scripts give one skeleton", () => {
  expect(TG.map((text) => skeletonOf(text, "tg"))).toEqual(FA.map((text) => skeletonOf(text, "fa")));
  expect(skeletonOf("Муњаммад", "tg")).toBe("mhmd");
});

test("pairs lines that were dropped, moved and reworded, and accounts for the rest", () => {
  const tajik = ["Пешгуфтор", ...TG.slice(0, 6), "", "17", ...TG.slice(6)];
  const farsi = [...FA.slice(8), FA[0], "برادرش در شهر کار می‌کند.", ...FA.slice(3, 8)];
  const result = alignEditions(tajik, farsi);
  expect(result.pairs.map(({ tg }) => tg)).toEqual(TG.toSpliced(2, 1));
  expect(result.pairs.map(({ faLine }) => faLine)).toEqual([5, 6, 7, 8, 9, 10, 11, 1, 2, 3, 4]);
  expect(result.pairs[1].distance).toBe(1);
  expect(result.unpaired).toEqual({
    tg: [
      { text: "Пешгуфтор", line: 1 },
      { text: TG[2], line: 4 },
      { text: "17", line: 9 },
    ],
    fa: [],
  });
  expect(alignEditions(tajik, farsi, { maxDistance: 0 }).pairs).toHaveLength(10);
});

test("neighbours tell the repeats of a line apart, and without them it is unsure", () => {
  const order = (lines, places) => places.map((at) => lines[at]);
  const result = alignEditions(order(TG, [1, 0, 2, 3, 0, 4]), order(FA, [3, 0, 4, 1, 0, 2]));
  expect(linesOf(result)).toEqual([
    [1, 4],
    [2, 5],
    [3, 6],
    [4, 1],
    [5, 2],
    [6, 3],
  ]);
  expect(alignEditions([TG[1]], [FA[1], FA[1]]).pairs[0].confidence).toBe(0.5);
});

test("pairs sentences across line breaks, and two with one", () => {
  const tajik =
    "Имрӯз ҳаво хеле\nгарм аст. Бародарам дар ша\u00ad\nҳр кор мекунад. Кӯдакон дар боғ бозӣ карданд.\nМодарам нони тоза пухт.";
  const farsi = `${FA[0]} ${FA[1].replace(".", "،")} ${FA[2]} ${FA[3]}`;
  const { pairs } = alignEditions(tajik, farsi, { unit: "sentence" });
  expect(pairs.map(({ tg, tgLine }) => [tg, tgLine])).toEqual([
    [TG[0], 1],
    [`${TG[1]} ${TG[2]}`, 2],
    [TG[3], 4],
  ]);
});

test("pairs couplets with their halves", () => {
  const couplets = FA.flatMap((line, at) => (at % 2 ? [] : [`${line}\t${FA[at + 1]}`]));
  expect(linesOf(alignEditions(TG, couplets))).toEqual(couplets.map((_, at) => [2 * at + 1, at + 1]));
});

test("is precise on formulaic editions with known answers", () => {
  const random = createRandom(7);
  const words = SENTENCES.flatMap(({ tg, fa }) => alignWords(tg, fa));
  const lines = Array.from({ length: 2000 }, () =>
    Array.from({ length: 5 }, () => words[random(words.length)]),
  );
  const edition = (side) => {
    const kept = [...lines.keys()].filter(() => random(10) > 0);
    for (let moves = 0; moves < 30; moves++)
      kept.splice(random(1500), 0, ...kept.splice(random(1500), 1 + random(9)));
    const reword = (word) => (random(50) > 0 ? word : words[random(words.length)])[side];
    return { kept, text: kept.map((at) => lines[at].map(reword).join(" ")) };
  };
  const [tg, fa] = [edition("tg"), edition("fa")];
  const pairs = linesOf(alignEditions(tg.text, fa.text));
  const right = pairs.filter(([a, b]) => tg.kept[a - 1] === fa.kept[b - 1]).length;
  expect(right / pairs.length).toBeGreaterThan(0.99);
  expect(right).toBeGreaterThan(1300);
});

test("finds nothing in unrelated texts, and refuses an endless line", () => {
  expect(alignEditions(TG.slice(0, 6), FA.slice(6)).pairs).toEqual([]);
  expect(() => alignEditions("об\n".concat("об ".repeat(4000)), "آب")).toThrow("Tajik edition, line 2");
});

test("pairs words, those that one script joins too", () => {
  expect(alignWords("«Китобро» - ман мехонам!", "«کتاب را» - تو می‌خوانم!")).toEqual([
    { tg: "Китобро", fa: "کتاب را", agrees: true },
    { tg: "ман", fa: "تو", agrees: false },
    { tg: "мехонам", fa: "می‌خوانم", agrees: true },
  ]);
  expect(alignWords("", "")).toEqual([]);
});

test("a lexicon counts the pairs that agree", async () => {
  const rows = [
    { tg: "Гул ва мошин", fa: "گُل و خودرو" },
    { tg: "гул.", fa: "گل" },
  ];
  expect(await buildLexicon([rows])).toEqual([
    { tg: "гул", fa: "گل", count: 2 },
    { tg: "ва", fa: "و", count: 1 },
  ]);
  expect(await buildLexicon([rows], { minCount: 2 })).toHaveLength(1);
});
