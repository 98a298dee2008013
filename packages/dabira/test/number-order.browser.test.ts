import { transliterate } from "dabira/lite";
import { afterAll, expect, test } from "vitest";
import { launchChromium } from "../../../test/helpers/chromium.ts";

const browser = await launchChromium();
const page = await browser.newPage();
afterAll(() => browser.close());

/** The digits and signs of a text, as Chromium draws them from left to right, with a bar for each run of letters. */
async function drawn(text, dir) {
  const units = await page.evaluate(
    ([text, dir]) => {
      const line = Object.assign(document.createElement("p"), { textContent: text, dir });
      line.style.whiteSpace = "pre";
      document.body.replaceChildren(line);
      const range = document.createRange();
      return Array.from(text, (unit, at) => {
        range.setStart(line.firstChild, at);
        range.setEnd(line.firstChild, at + 1);
        const { left, right } = range.getBoundingClientRect();
        return { unit, middle: (left + right) / 2 };
      });
    },
    [text, dir],
  );
  return units
    .toSorted((a, b) => a.middle - b.middle)
    .map(({ unit }) => unit)
    .join("")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{L}،]+/gu, "|")
    .replaceAll("\u00a0", " ")
    .replace(/[۰-۹]/g, (digit) => digit.charCodeAt(0) - 0x6f0);
}

test.each([
  ["a phone number", "нон 221-12-34 об", "| 221-12-34 |"],
  ["one with a country code", "нон +992 37 221-12-34 об", "| +992 37 221-12-34 |"],
  ["one with no gaps", "нон +992935551234 об", "| +992935551234 |"],
  ["one with spaces", "нон 918 12 34 56 об", "| 918 12 34 56 |"],
  ["one with an area code", "нон (37) 221-12-34 об", "| (37) 221-12-34 |"],
  ["one that opens the line", "221-12-34 нон 5", "5 | 221-12-34"],
  ["two, the first on the right", "нон 221-12-34, 555-66-77 об", "| 555-66-77 |221-12-34 |"],
  ["a date with hyphens", "нон 2024-03-01 об", "| 2024-03-01 |"],
  ["a date with stops", "нон 01.03.2024 об", "| 01.03.2024 |"],
  ["a date with slashes", "нон 1402/5/2 об", "| 1402/5/2 |"],
  ["thousands", "нон 1 200 000 об", "| 1 200 000 |"],
  ["a range, from the right", "нон 1990-1995 об", "| 1995-1990 |"],
  ["a range that opens the line", "1990-1995 нон", "| 1995-1990"],
  ["a range with a dash", "1990–1995 нон", "| 1995–1990"],
  ["a range of times", "нон 10:00-12:30 об", "| 12:30-10:00 |"],
  ["a range of times that opens the line", "10:00-12:30 нон", "| 12:30-10:00"],
  ["a range of dates", "нон 2024-03-01 - 2024-04-15 об", "| 2024-04-15 - 2024-03-01 |"],
])("Chromium draws %s", async (_, tajik, expected) => {
  for (const digits of ["persian", "ascii"]) {
    const farsi = transliterate(tajik, { digits });
    for (const dir of ["rtl", "auto"]) expect(await drawn(farsi, dir)).toBe(expected);
  }
});
