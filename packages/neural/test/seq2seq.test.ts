// training/tests/test_seq2seq.py compares the ONNX graphs with PyTorch.
import { addMarkers } from "@dabira/corpus";
import { phrasesOf, Seq2seqVocabulary, withMarkers } from "@dabira/neural/internal";
import { createSeq2seqEngine } from "@dabira/neural/seq2seq";
import { wasmRuntime } from "@dabira/neural/wasm";
import { expect, test } from "vitest";
import { search } from "../src/seq2seq/search.ts";
import { withoutMarkers } from "../src/seq2seq/text.ts";

const texts = (phrases) => phrases.map(({ text }) => text);

test("a phrase ends at anything but a single space", () => {
  expect(texts(phrasesOf("Эй Дӯст, к-аз 12 \ufffc роҳ  ё", "tg"))).toEqual(["эй дӯст", "к-аз", "роҳ", "ё"]);
  expect(texts(phrasesOf("کتاب‌ها را، گُل ۱۲", "fa"))).toEqual(["کتاب‌ها را", "گُل"]);
});

test("a long phrase is cut at spaces, and a long word anywhere", () => {
  expect(texts(phrasesOf("об ва нон бародарон", "tg", 5))).toEqual(["об ва", "нон", "барод", "арон"]);
});

test("the markers are the corpus tools'", () => {
  expect([...withMarkers("ба ном")].join(" ")).toBe(addMarkers("ба ном"));
  expect(withoutMarkers("@@ба_@ном")).toBe("ба ном");
});

test("a vocabulary gives back the characters that it knows", () => {
  const vocabulary = new Seq2seqVocabulary("аб");
  expect(vocabulary.decode(vocabulary.encode("бва"))).toBe("ба");
});

/** A model from the chances of [start, end, unknown, a, b] after each source and prefix. */
function toy(chances) {
  const at = (rows) => ({
    scores: Float32Array.from(
      rows.flatMap(([source, prefix]) => chances(source, prefix)),
      Math.log,
    ),
    next: async (parents, tokens) =>
      at(parents.map((row, i) => [rows[row][0], rows[row][1] + "???ab"[tokens[i]]])),
  });
  return { start: async (sources) => at(sources.map(([source]) => [source, ""])) };
}

test("a beam finds what greedy search misses, and sources end apart", async () => {
  const model = toy((source, prefix) => {
    if (source === 4) return [0, 1, 0, 0, 0];
    return { "": [0, 0, 0, 0.6, 0.4], a: [0, 0.4, 0, 0.3, 0.3] }[prefix] ?? [0, 1, 0, 0, 0];
  });
  expect(await search(model, [[4], [3]], 1)).toEqual([[1], [3, 1]]);
  expect(await search(model, [[4], [3]], 2)).toEqual([[1], [4, 1]]);
});

test("a model that loops is stopped, and never writes a special token", async () => {
  const model = toy(() => [0.4, 0.01, 0.4, 0.19, 0]);
  expect(await search(model, [[3]], 1)).toEqual([Array(12).fill(3)]);
});

test("a model whose scores are not numbers is an error", async () => {
  await expect(
    search(
      toy(() => Array(5).fill(Number.NaN)),
      [[3]],
      2,
    ),
  ).rejects.toThrow(/not numbers/);
});

test("bad options and other kinds of model are named", async () => {
  const runtime = wasmRuntime;
  expect(() => createSeq2seqEngine({ runtime, models: "x", beam: 0 })).toThrow(/"beam" must be/);
  expect(() => createSeq2seqEngine({ runtime })).toThrow(/"models" must name/);
  const engine = createSeq2seqEngine({ runtime, models: new URL("../models", import.meta.url) });
  await expect(engine.convert(["об"], { to: "fa" })).rejects.toThrow(/trained for this engine/);
});
