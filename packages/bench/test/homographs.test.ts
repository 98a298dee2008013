import { homographScore } from "@dabira/bench";
import { expect, test } from "vitest";

test.each([
  ["гули сурх", "gole12 sorx", 1],
  ["гул сурх", "gole12 sorx", 1],
  ["гили сурх", "gole12 sorx", 0],
  ["ӯ мурд", "@u mord2", 1],
  ["ӯ мард", "@u mord2", 0],
  ["карамро дид", "kerm2 ra did", 0],
  ["кирмро дид", "kerm2 ra did", 1],
  ["кушта шуд", "ko$te2 $od", 1],
])("%s against %s", (text, phonemes, correct) => {
  expect(homographScore([text], [phonemes])).toMatchObject({ marked: 1, scored: 1, correct });
});

test("text without the homograph is an error, not a score", () => {
  expect(() => homographScore(["салом"], ["gol2"])).toThrow("No homograph");
});
