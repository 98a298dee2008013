import { findLeaks } from "@dabira/corpus";
import fc from "fast-check";
import { distance } from "fastest-levenshtein";
import { expect, test } from "vitest";
import { SENTENCES } from "../../../test/helpers/sentences.ts";
import { OverlapIndex } from "../src/leaks/overlap-index.ts";

const leaksOf = (splits) =>
  findLeaks(Object.entries(splits).map(([name, rows]) => ({ name, batches: [rows] })));
const [a, b, c, d, e, f] = SENTENCES;

test("finds each kind, on either side, between any two splits", async () => {
  const train = [a, b, { tg: `Гуфт: ${c.tg} Рафт.`, fa: "آب" }, { tg: "об", fa: d.fa }];
  const dev = [{ tg: a.tg.toUpperCase(), fa: a.fa }, e, { tg: "Бародараш дар шаҳр кор мекунад", fa: "نان" }];
  const held = [c, { tg: "нон", fa: `${d.fa} ${f.fa}` }, { tg: e.tg, fa: "گل" }];
  const leaks = await leaksOf({ train, dev, held });
  expect(
    leaks.map(
      (leak) => `${leak.split} ${leak.row} ${leak.side} ${leak.kind} ${leak.otherSplit} ${leak.otherRow}`,
    ),
  ).toEqual([
    "dev 1 tg near train 1",
    "dev 3 tg near train 2",
    "dev 1 fa exact train 1",
    "held 1 tg contained train 3",
    "held 2 fa contains train 4",
    "held 3 tg exact dev 2",
  ]);
});

test("repeats within a split, and empty cells, are no leak", async () => {
  expect(
    await leaksOf({ train: [a, a, { tg: "", fa: "" }], held: [b, b, { tg: "", fa: "" }], none: [] }),
  ).toEqual([]);
});

test("the index finds just what comparing every text does", () => {
  const text = fc.string({ unit: fc.constantFrom(..."абв"), minLength: 10, maxLength: 70, size: "max" });
  const edit = fc.tuple(fc.nat(70), fc.nat(3), fc.string({ unit: fc.constantFrom(..."абв"), maxLength: 2 }));
  const property = fc.property(
    fc.array(text, { minLength: 1 }),
    fc.array(edit, { maxLength: 3 }),
    fc.nat(12),
    fc.constantFrom(80, 90, 100),
    (texts, edits, pad, percent) => {
      const edited = edits.reduce(
        (value, [at, cut, put]) => value.slice(0, at) + put + value.slice(at + cut),
        texts[0],
      );
      const index = new OverlapIndex(texts, percent / 100);
      for (const query of [edited, edited.slice(pad), "г".repeat(pad) + edited]) {
        const found = new Set();
        index.search(query, (id, overlap) => found.add(`${id} ${overlap}`));
        const expected = texts.flatMap((other, id) =>
          Object.entries({
            near: distance(other, query) * 100 <= other.length * (100 - percent),
            contained: other.length >= 15 && query.includes(other),
            contains: query.length >= 15 && other.includes(query),
          }).flatMap(([overlap, holds]) => (holds && other !== query ? [`${id} ${overlap}`] : [])),
        );
        expect(found).toEqual(new Set(expected));
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
