import fc from "fast-check";
import { expect, test } from "vitest";
import { Detector, detectLanguage } from "../src/detect.ts";
import { createSyntaxFinder } from "../src/syntax/finder.ts";
import { LITERALS } from "../src/syntax/literals.ts";

const PIECES = [
  ..."/\\@{}%<>&$#=|`[]().,:;~-_ \n\u20e3",
  ..."нон|نان| нон | نان |a|b|12|1.2|.рф|.PNG|.com|www.|http://|tel:|C:|{{|}}|{n, plural,|other|inf|amp|rgb(".split(
    "|",
  ),
];
const texts = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 12, size: "max" })
  .map((some) => some.join(""));

test("searching by kinds finds what one pattern of them all does", () => {
  const all = new RegExp(LITERALS.flatMap(([, ...patterns]) => patterns).join("|"), "gim");
  const find = createSyntaxFinder(LITERALS);
  fc.assert(
    fc.property(texts, (text) => {
      const expected = [...text.matchAll(all)].map(({ 0: { length }, index }) => ({
        start: index,
        end: index + length,
      }));
      expect(find(text)).toEqual(expected);
    }),
    { numRuns: 5000 },
  );
});

test("a short text is given the language that counting its letters gives", () => {
  fc.assert(
    fc.property(texts, (text) => {
      const detector = new Detector();
      detector.add(text);
      expect(detectLanguage(text)).toBe(detector.language);
    }),
    { numRuns: 5000 },
  );
});
