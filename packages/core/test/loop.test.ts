import { compose, composeSync } from "@dabira/core/internal";
import { expect, test } from "vitest";

const LETTERS = { б: "ب", д: "د", м: "م", ب: "б", م: "м" };
const spell = (segments) =>
  segments.map((segment) => ({ text: segment.replace(/[бдмبم]/g, (letter) => LETTERS[letter]) }));

/** The same plan around a synchronous engine and an asynchronous one. */
const bothWays = async (text, plan) => {
  const planner = () => () => ({ to: "fa", ...plan });
  const slow = { name: "slow", convert: async (segments) => spell(segments) };
  const output = composeSync({ engine: { name: "toy", convert: spell }, planner }).transliterate(text);
  expect(await compose({ engine: slow, planner }, {}).transliterate(text)).toBe(output);
  return output;
};

test("a text of many blocks comes out whole", async () => {
  expect(await bothWays("бд, м\n".repeat(2000))).toBe("بد، م\n".repeat(2000));
});

test("a line is mended before the engine, and revised after it", async () => {
  const mend = (segment) => segment.replace("п", "б");
  const revise = (_, answer) => ({ text: answer.text.replace("ب", "بب") });
  expect(await bothWays("пд {п}", { loadMend: () => mend, revise })).toBe("ببد {п}");
});

test("on the way to Tajik, a step over a block's lines sees them all, and can ask the engine twice", async () => {
  const seen = [];
  function* readLines({ lines }, engine, request) {
    seen.push(lines.map(({ original }) => original));
    const first = yield engine.convert(["ب"], request);
    return [...(yield engine.convert(["م"], request)), ...first];
  }
  expect(await bothWays("ب\n*\nد", { to: "tg", readLines })).toBe("м\n*\nб");
  expect(seen[0]).toEqual(["ب", "*", "د"]);
});
