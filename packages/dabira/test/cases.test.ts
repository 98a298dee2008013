import { readFileSync } from "node:fs";
import { normalize, transliterate } from "dabira";
import { expect, test } from "vitest";

// The cases are model-labelled. Each stands for its kind; a list of answers means any of them.
const cases = readFileSync(new URL("cases.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(cases)("$call: $why", async ({ call, input, options, expected }) => {
  expect([expected].flat()).toContain(await { transliterate, normalize }[call](input, options));
});
