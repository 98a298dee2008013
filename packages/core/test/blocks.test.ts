import { BlockCutter, BlockReader, blocksOf, detectLanguage } from "@dabira/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";

const LINK = `https://example.org/${"б".repeat(3000)}`;
const LONG_LINES = {
  sentences: "Ин ҷумла аст. ".repeat(6000),
  words: "калима ".repeat(12_000),
  letters: "کِ".repeat(40_000),
  emoji: `.${"😀".repeat(40_000)}`,
  links: `${LINK},«`.repeat(30),
  tags: '<a title="Як. Ду">б'.repeat(5000),
};

const piecesOf = (text, size) => text.match(new RegExp(`[^]{1,${size}}`, "g"));

test.each(Object.keys(LONG_LINES))(
  "a long line of %s is cut in the same places however it arrives",
  (name) => {
    const line = LONG_LINES[name];
    const blocks = [...blocksOf(line)];
    expect(blocks.join("")).toBe(line);
    expect(Math.max(...blocks.map((block) => block.length))).toBeLessThan(2 ** 15);
    for (const size of [7, 1000, 40_000]) {
      const cutter = new BlockCutter();
      const arrived = piecesOf(`a\n${line}`, size).flatMap((piece) => [...cutter.add(piece)]);
      expect([...arrived, ...cutter.end()]).toEqual(["a\n", ...blocks]);
    }
  },
);

test.each([
  ["sentences", /^Ин/],
  ["words", /^калима/],
  ["letters", /^ک/],
  ["emoji", /^😀/],
  ["links", /^(,?«)?https/],
  ["tags", /^б?<a/],
])("a line of %s is not cut inside one", (name, opening) => {
  for (const block of [...blocksOf(LONG_LINES[name])].slice(1)) expect(block).toMatch(opening);
});

test("a CRLF is not cut", () => {
  const cutter = new BlockCutter();
  expect([...cutter.add("a\r"), ...cutter.add("\nb\r"), ...cutter.end()]).toEqual(["a\r\n", "b\r"]);
});

test("a stream gets the language of the whole text", () => {
  const run = fc
    .tuple(fc.constantFrom("об\n", "آب\n", "12\n", "https://example.org/обобоб\n"), fc.nat(6000))
    .map(([line, count]) => line.repeat(count));
  fc.assert(
    fc.property(fc.array(run, { maxLength: 4 }), (runs) => {
      const text = `${runs.join("")}.`;
      const reader = new BlockReader();
      const blocks = [...piecesOf(text, 999).flatMap((piece) => reader.add(piece)), ...reader.end()];
      expect(blocks.map((block) => block.text).join("")).toBe(text);
      expect([...new Set(blocks.map((block) => block.language))]).toEqual([detectLanguage(text)]);
    }),
    { seed: 1, numRuns: 40 },
  );
});
