import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createPretrainedEngine } from "@dabira/neural/pretrained";
import { expect, test } from "vitest";
import { folder } from "../../../test/helpers/folder.ts";

// Real exports need Python, and are run by benchmarks/pretrained/check.ts.
const MANIFEST = {
  format: 1,
  base: "b",
  to: "fa",
  maxCharacters: 9,
  endToken: "e",
  padToken: "p",
  files: {},
};

test.each([
  [{ files: { weights: "00" } }, "checksum"],
  [{ files: { gone: "00" } }, "it is missing"],
  [{ to: "tg" }, 'not a model to "fa"'],
  [{ format: 2 }, "Upgrade dabira"],
  [{ base: undefined }, 'no "base"'],
  [{ maxCharacters: 0 }, "maxCharacters"],
])("a folder with %j is refused", async (change, message) => {
  const models = folder();
  mkdirSync(join(models, "to-fa"));
  writeFileSync(join(models, "to-fa", "weights"), "damaged");
  writeFileSync(join(models, "to-fa", "manifest.json"), JSON.stringify({ ...MANIFEST, ...change }));
  await expect(createPretrainedEngine({ models }).convert(["нон"], { to: "fa" })).rejects.toThrow(message);
});

test("a name is a folder, and never a model to download", async () => {
  const engine = createPretrainedEngine({ models: "someone/model", task: "formalize" });
  await expect(engine.convert(["نون"], { to: "fa" })).rejects.toMatchObject({
    code: "MODEL_MISSING",
    message: expect.stringContaining("someone/model/formal/manifest.json"),
  });
  expect(() => createPretrainedEngine({ models: "x", task: "translate" })).toThrow('"task" must be one of');
});
