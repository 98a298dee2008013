import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { backTranslate, chatTranslator, collect } from "@dabira/corpus";
import { expect, test } from "vitest";
import { folder } from "../../../test/helpers/folder.ts";

/** A translator that marks each text with its target, and records what it was asked. */
function marker(answer = (text, to) => `${to}:${text}`) {
  const asked = [];
  const translate = async (texts, { to }) => {
    asked.push(...texts);
    return texts.map((text) => answer(text, to));
  };
  return { asked, translate };
}

test("back-translation goes through the pivot, once for each distinct sentence", async () => {
  const { asked, translate } = marker();
  const rows = await collect(backTranslate([["a", " ", "a "]], { translate, pivot: "de" }));
  expect(rows).toEqual(Array(2).fill({ colloquial: "a", pivot: "de:a", formal: "fa:de:a" }));
  expect(asked).toEqual(["a", "de:a"]);
});

test("a translator that fails or gives nothing loses no finished row, and a rerun asks only for the rest", async () => {
  const journal = join(folder(), "journal.jsonl");
  const [done, skipped] = [[], []];
  const flaky = marker((text, to) => {
    if (text === "en:c") throw new Error("down");
    return text === "b" ? " " : `${to}:${text}`;
  });
  const options = { journal, batchSize: 1, onSkip: (text) => skipped.push(text) };
  await expect(async () => {
    for await (const rows of backTranslate([["a", "b", "c", "d"]], {
      ...options,
      translate: flaky.translate,
    }))
      done.push(...rows);
  }).rejects.toThrow("down");
  expect([done.map((row) => row.colloquial), skipped]).toEqual([["a"], ["b"]]);

  // As a power cut would leave it.
  writeFileSync(journal, `${readFileSync(journal, "utf8")}{"from":"f`);
  const { asked, translate } = marker();
  const rows = await collect(backTranslate([["a", "b", "c", "d"]], { ...options, translate }));
  expect(rows.map((row) => row.formal)).toEqual(["fa:en:a", "fa:en:b", "fa:en:c", "fa:en:d"]);
  expect(asked).toEqual(["b", "en:b", "en:c", "d", "en:d"]);
});

test.each([
  [{ translate: async () => undefined }, "gave undefined for 2 texts"],
  [{ translate: async () => ["one"] }, "gave 1 answers for 2 texts"],
  [{ translate: marker().translate, pivot: "fa" }, "other than Farsi"],
  [{}, '"translate" must be a function'],
])("a bad translator or pivot is named", async (options, message) => {
  await expect(collect(backTranslate([["a", "b"]], options))).rejects.toThrow(message);
});

test("a chat reply counts only if it is whole and in the right script", async () => {
  const replies = [
    { status: "complete", text: "خانه" },
    { status: "cut-off", text: "خا" },
    { status: "complete", text: "Sorry, I cannot." },
  ];
  const translate = chatTranslator({ ask: async () => replies });
  expect(await translate(["a", "b", "c"], { from: "en", to: "fa" })).toEqual(["خانه", undefined, undefined]);
});
