import { describe, htmlReport, textReport } from "@dabira/corpus";
import { shareGap } from "@dabira/corpus/internal";
import { expect, test } from "vitest";

const ROWS = [
  { tg: "а", fa: "آب", category: "word" },
  { tg: "об", fa: "آب", category: "word" },
  { tg: "аз😀!", fa: "از", category: "word" },
  { tg: "аз об аст", fa: "از آب است", category: "<script>alert(1)</script>" },
];

test("counts shares, lengths and characters", async () => {
  const { rows, categories, sides } = await describe([ROWS.slice(0, 1), ROWS.slice(1)]);
  expect(rows).toBe(4);
  expect(categories[0]).toEqual({ name: "word", count: 3, share: 0.75 });
  // The lengths are 1, 2, 4 and 9.
  expect(sides[0].length).toMatchObject({
    mean: 4,
    deviation: Math.sqrt(38 / 3),
    min: 1,
    q1: 1.75,
    median: 3,
    q3: 5.25,
    max: 9,
  });
  expect(sides[0]).toMatchObject({ words: { mean: 1.5 }, letters: 3, distinct: 4 });
  expect(sides[0]).toMatchObject({ tokens: 6, distinctTokens: 5 });
  expect(sides[0].characters[0]).toEqual({ name: "а", count: 4, share: 0.25 });
  expect(sides[1].distinct).toBe(3);
});

test("sets a sample beside its population, with all text escaped", async () => {
  const [all, part] = [await describe([ROWS]), await describe([ROWS.slice(0, 2)])];
  const corpora = [
    { name: '"><img src=x>', stats: all },
    { name: "sample", stats: part },
  ];
  expect(shareGap(all, part)).toBe(25);
  expect(textReport(corpora)).toMatch(/word +3 \(75.00%\) +2 \(100.00%\)/);
  const html = htmlReport(corpora);
  expect(html).not.toMatch(/<script|<img/);
  expect(html).toContain("&#60;script&#62;alert(1)");
  expect(html.match(/<figure>/g)).toHaveLength(5);
});

test("an empty corpus has a report", async () => {
  const corpora = [{ name: "none", stats: await describe([]) }];
  expect(htmlReport(corpora) + textReport(corpora)).not.toMatch(/NaN|Infinity|undefined/);
});

test("a category is one, whatever its case", async () => {
  const rows = ["news", "NEWS", " News"].map((category) => ({ tg: "об", fa: "آب", category }));
  expect((await describe([rows])).categories).toEqual([{ name: "news", count: 3, share: 1 }]);
});
