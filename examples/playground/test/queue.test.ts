import { expect, test, vi } from "vitest";
import { DownloadMeter } from "../src/conversion/download-meter.ts";
import { Queue } from "../src/conversion/queue.ts";
import { piecesOf } from "../src/state/pieces.ts";

const TO_FARSI = { to: "fa", lexicon: {} };

/** A queue whose requests are answered one at a time, by `answer`. */
function setUp() {
  const requests = [];
  const read = (pieces) => new Promise((resolve, reject) => requests.push({ pieces, resolve, reject }));
  const onChange = vi.fn();
  const queue = new Queue(read, onChange);
  async function answer(error) {
    const { pieces, resolve, reject } = requests.shift();
    const calls = onChange.mock.calls.length;
    if (error) reject(error);
    else resolve(pieces.map((text) => ({ text })));
    await vi.waitFor(() => expect(onChange).toHaveBeenCalledTimes(calls + 1), { interval: 1 });
    return pieces;
  }
  return { queue, answer, want: (text, options = TO_FARSI) => queue.want(piecesOf(text), options) };
}

test("an edit converts only the paragraph that it touched, and undo converts nothing", async () => {
  const { queue, want, answer } = setUp();
  want("а\nб\nв");
  await answer();
  want("а\nбб\nв");
  expect([await answer(), queue.progress]).toEqual([["бб\n"], 1]);
  want("а\nб\nв");
  expect(queue.progress).toBe(1);
});

test("a long text goes in batches, and a new text does not wait for the rest", async () => {
  const { queue, want, answer } = setUp();
  want([..."абвг"].map((letter) => `${letter.repeat(1199)}\n`).join(""));
  await answer();
  expect(queue.progress).toBe(0.25);
  want("д");
  await answer();
  expect([await answer(), queue.progress]).toEqual([["д"], 1]);
});

test("new options convert again, and an old reading stands in only if it is in the right script", async () => {
  const { queue, want, answer } = setUp();
  want("а");
  await answer();
  want("а", { to: "fa", lexicon: { а: "ا" } });
  expect([queue.progress, queue.readingOf("а")]).toEqual([0, { text: "а" }]);
  want("а", { to: "tg", lexicon: {} });
  expect(queue.readingOf("а")).toBeUndefined();
});

test("a failure stops the queue until it is asked again", async () => {
  const { queue, want, answer } = setUp();
  want("а");
  await answer({ code: "MODEL_MISSING" });
  expect(queue.problem.kind).toBe("notLoaded");
  want("а");
  await answer();
  expect([queue.problem, queue.progress]).toEqual([undefined, 1]);
});

test("downloads are counted over every file, with no total once one is compressed", async () => {
  const reports = [];
  const meter = new DownloadMeter((download) => reports.push(download));
  const fetch = meter.watch(async (_, headers) => new Response("12345", { headers }));
  for (const more of [{}, {}, { "content-encoding": "gzip" }]) {
    expect(await (await fetch("model", { "content-length": "5", ...more })).text()).toBe("12345");
  }
  meter.reset();
  expect(reports).toEqual([{ loaded: 5, total: 5 }, { loaded: 10, total: 10 }, { loaded: 15 }, undefined]);
});
