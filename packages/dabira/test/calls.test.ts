import { normalizeWithOffsets, toAligned } from "@dabira/core/internal";
import { align, analyze, createStream, createTransliterator, dispose, transliterate } from "dabira";
import { nodeRuntime } from "dabira/node";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyText } from "../../../test/helpers/any-text.ts";

const TEXT = "12\r\nاین کتاب‌ها را در https://example.org/آب دیدم. Hello, 3!\nخانهٔ ما 😀 بزرگ است";
const native = createTransliterator({ runtime: nodeRuntime });
const table = createTransliterator({ engine: "table" });

async function through(stream, chunks) {
  let text = "";
  for await (const piece of ReadableStream.from(chunks).pipeThrough(stream)) text += piece;
  return text;
}

describe("a text gets one answer", () => {
  test.each(["neural", "lite"])("streamed through %s with a cut at any byte", async (engine) => {
    const system = engine === "neural" ? native : createTransliterator({ engine });
    const whole = await system.transliterate(TEXT);
    const bytes = Buffer.from(TEXT);
    for (let cut = 0; cut <= bytes.length; cut++) {
      expect(await through(system.createStream(), [bytes.subarray(0, cut), bytes.subarray(cut)])).toBe(whole);
    }
    expect(await through(system.createStream({ to: "tg" }), TEXT.split(""))).toBe(whole);
  });

  test("streamed as one long line", async () => {
    const line = "این یک جمله است. ".repeat(5000);
    expect(await through(table.createStream(), line.match(/.{1,999}/g))).toBe(
      await table.transliterate(line),
    );
  });

  test("from 200 concurrent calls", async () => {
    const texts = Array.from({ length: 200 }, (_, at) => (at % 2 ? `гули ${at}` : `کتاب ${at} من`));
    expect(await Promise.all(texts.map((text) => transliterate(text)))).toEqual(await transliterate(texts));
  });

  test("after dispose", async () => {
    await dispose();
    expect(await through(createStream(), ["Сал", "ом"])).toBe("سلام");
  });
});

test("a stream with a direction answers each line before the next comes", async () => {
  const { readable, writable } = native.createStream({ to: "fa" });
  writable.getWriter().write("Салом\nдун");
  expect((await readable.getReader().read()).value).toBe("سلام\n");
});

test.each([
  [[Uint8Array.of(0xd0)], "INVALID_ENCODING"],
  [[Uint8Array.of(0xff, 0x20)], "INVALID_ENCODING"],
  [[7], "INVALID_INPUT"],
  [[undefined], "INVALID_INPUT"],
])("a stream of %j fails", (chunks, code) =>
  expect(through(table.createStream(), chunks)).rejects.toMatchObject({ code }),
);

describe("an abort", () => {
  const long = "Имрӯз ҳаво гарм аст. ".repeat(300_000);

  test.each(["neural", "lite", "table"])("stops the %s engine, and leaves it usable", async (engine) => {
    const system = engine === "neural" ? native : createTransliterator({ engine });
    const controller = new AbortController();
    const onProgress = () => setTimeout(() => controller.abort());
    const call = system.transliterate(long, { signal: controller.signal, onProgress });
    await expect(call).rejects.toMatchObject({ name: "AbortError" });
    expect(await system.transliterate("китоб")).toBe("کتاب");
  });

  test("does not wait for a model to load, nor fail the calls that do", async () => {
    let finishLoading = () => {};
    const runtime = () => new Promise((resolve) => (finishLoading = () => resolve(nodeRuntime())));
    const slow = createTransliterator({ runtime });
    const other = slow.transliterate("китоб");
    await expect(slow.transliterate("гул", { signal: AbortSignal.timeout(200) })).rejects.toMatchObject({
      name: "TimeoutError",
    });
    await expect.poll(() => Promise.race([other, finishLoading()]), { timeout: 60_000 }).toBe("کتاب");
  });

  test("fails a stream that is waiting for input", async () => {
    const controller = new AbortController();
    const reading = table.createStream({ signal: controller.signal }).readable.getReader().read();
    controller.abort(new Error("enough"));
    await expect(reading).rejects.toThrow("enough");
  });
});

test("progress rises to the total", async () => {
  const texts = ["гул\n".repeat(3000), "book", "آب"];
  const seen = [];
  await table.transliterate(texts, { onProgress: (progress) => seen.push(progress) });
  expect(seen.length).toBeGreaterThan(4);
  expect(seen.map(({ done }) => done)).toEqual(seen.map(({ done }) => done).sort((a, b) => a - b));
  expect(seen.at(-1)).toEqual({ done: 12_006, total: 12_006 });
});

test.each([{ signal: "stop" }, { onProgress: 1 }])("%j is refused", (options) =>
  expect(transliterate("об", options)).rejects.toMatchObject({ code: "INVALID_OPTION" }),
);

describe("alignment", () => {
  const outputOf = (input, { text, alignment }, part) =>
    text.slice(alignment[input.indexOf(part)], alignment[input.indexOf(part) + part.length]);

  test("follows letters, and what passes through", async () => {
    const input = "китобҳо, big red book\nгул https://example.org";
    const aligned = await align(input);
    expect(["китоб", "red", "гул", "example"].map((part) => outputOf(input, aligned, part))).toEqual([
      "کتاب",
      "red",
      "گل",
      "example",
    ]);
  });

  test("follows a link through normalize", () => {
    const input = "کتـــاب https://example.org";
    expect(outputOf(input, toAligned(normalizeWithOffsets(input), input.length), "example")).toBe("example");
  });

  test.each(["fa", "tg"])("covers any text in order (to %s)", (to) =>
    fc.assert(
      fc.asyncProperty(anyText, async (input) => {
        const { text, alignment } = await table.align(input, { to });
        expect([alignment.length, alignment[0], alignment.at(-1)]).toEqual([
          input.length + 1,
          0,
          text.length,
        ]);
        expect(alignment).toEqual(alignment.toSorted());
      }),
      { seed: 1, numRuns: 300 },
    ),
  );

  test("places words past the first block", async () => {
    const input = `${"-\n".repeat(5000)}китоб`;
    const { words } = await analyze(input);
    expect(words).toMatchObject([{ source: { start: 10_000 }, target: { start: 10_000, text: "کتاب" } }]);
  });
});

describe("formalize: true", () => {
  test("goes before transliteration, in a call, a stream and a transliterator's defaults", async () => {
    const text = "نمیدونم کجا رفتی.";
    expect(await transliterate(text, { to: "tg", formalize: true })).toBe("Намедонам куҷо рафтӣ.");
    expect(await through(createStream({ formalize: true }), [...text])).toBe("Намедонам куҷо рафтӣ.");
    const formal = createTransliterator({ engine: "table", formalize: true });
    expect(await formal.transliterate(["میرم خونه", "об"])).toEqual(
      await table.transliterate(["می‌روم خانه", "об"]),
    );
    expect(await formal.transliterate(text, { formalize: false })).toBe(await table.transliterate(text));
  });

  test("analyze places edits and words in the caller's text", async () => {
    const input = `${"-\n".repeat(3000)}میرم خونه`;
    const { text, words, formal } = await analyze(input, { formalize: true });
    expect(words.map(({ source }) => input.slice(source.start, source.end))).toEqual(["میرم", "خونه"]);
    expect(words.map(({ target }) => text.slice(target.start, target.end))).toEqual(["Меравам", "хона"]);
    expect(formal.edits.map(({ target }) => formal.text.slice(target.start, target.end))).toEqual([
      "می‌روم",
      "خانه",
    ]);
  });
});
