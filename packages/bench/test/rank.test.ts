import {
  appendFileSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { formatRankReport, rankReport, serveRanking } from "@dabira/bench/judging";
import { expect, onTestFinished, test } from "vitest";
import { folder } from "../../../test/helpers/folder.ts";

const comparisonOf = (sources) => ({
  sources,
  outputs: {
    best: sources.map(() => "1"),
    twin: sources.map(() => "2"),
    other: sources.map(() => "2"),
    last: sources.map(() => "3"),
  },
});

async function start(sources, options = {}) {
  const answers = options.answers ?? join(folder(), "answers.jsonl");
  const { url, close } = await serveRanking(comparisonOf(sources), { answers, ...options });
  onTestFinished(close);
  const post = (path, body, headers = {}) =>
    new Promise((resolve, reject) => {
      const options = { method: "POST", headers: { "content-type": "application/json", ...headers } };
      request(new URL(path, url), options, async (reply) =>
        resolve({ status: reply.statusCode, ...(await json(reply)) }),
      )
        .on("error", reject)
        .end(JSON.stringify(body));
    });
  const rank = (rater, { line, outputs }, sign = 1, more = {}) => {
    const ids = outputs.toSorted((a, b) => sign * (a.text - b.text)).map(({ id }) => id);
    return post("answer", { rater, line, ids, ...more });
  };
  return { url, close, answers, post, rank, next: (rater) => post("next", { rater }) };
}

test("each item gets two raters, and the report counts by length band", async () => {
  const { answers, next, rank } = await start([49, 50, 150, 151].map((length) => "ن".repeat(length)));
  expect(formatRankReport(rankReport(answers))).not.toContain("top-1");
  for (const [rater, sign, done] of [
    ["Sara", 1, 4],
    [" sara ", 1, 4],
    ["Ali", -1, 4],
    ["Mina", 1, 0],
  ]) {
    let turn = await next(rater);
    while (turn.item) turn = await rank(rater, turn.item, turn.item.source.length > 150 ? sign : 1);
    expect(turn).toMatchObject({ done, left: 0 });
  }
  const { bands, ...counts } = rankReport(answers);
  expect(counts).toMatchObject({ raters: 2, itemsByRaters: [0, 0, 4] });
  expect(bands.map(({ rankings }) => rankings)).toEqual([8, 2, 4, 2]);
  expect(bands[0].systems[0]).toEqual({ system: "best", top1: 87.5, top2: 87.5, top3: 87.5 });
  expect(bands[3].systems.slice(1)).toEqual([
    { system: "last", top1: 50, top2: 50, top3: 50 },
    { system: "other", top1: 0, top2: 100, top3: 100 },
    { system: "twin", top1: 0, top2: 100, top3: 100 },
  ]);
});

test("outputs are unnamed, shown once if equal, and shuffled", async () => {
  const { next } = await start(["a"], { raters: 40 });
  const turns = await Promise.all(Array.from({ length: 40 }, (_, rater) => next(`r${rater}`)));
  expect(JSON.stringify(turns)).not.toMatch(/best|twin|other|last/);
  const orders = turns.map(({ item }) => item.outputs.map(({ text }) => text).join(""));
  expect(orders.every((order) => order.length === 3)).toBe(true);
  expect(new Set(orders).size).toBeGreaterThan(2);
});

test("raters at work together do not crowd an item, and an answer counts once", async () => {
  const { answers, next, rank, post } = await start(["a"]);
  const [first, second] = [await next("a"), await next("b")];
  expect(await next("c")).toEqual({ status: 200, done: 0, left: 1 });
  expect((await next("a")).item).toEqual(first.item);
  const { id } = first.item.outputs[0];
  for (const body of [null, { rater: "a", line: 1, ids: [id, id, id] }, { rater: "a", line: 9, ids: [] }]) {
    expect((await post("answer", body)).status).toBe(400);
  }
  for (const _ of [1, 2]) expect((await rank("a", first.item)).status).toBe(200);
  await rank("b", second.item);
  expect(readFileSync(answers, "utf8").match(/"ranking"/g)).toHaveLength(2);
});

const bestTop1 = (answers) => rankReport(answers).bands[0].systems[0].top1;

test("a correction stands, though the try that it corrects is read after it", async () => {
  const { answers, next, rank } = await start(["a"]);
  const { item } = await next("a");
  await rank("a", item, 1, { page: 1, attempt: 1 });
  await rank("a", item, -1, { page: 1, attempt: 3 });
  await rank("a", item, 1, { page: 1, attempt: 2 });
  expect([rankReport(answers).bands[0].rankings, bestTop1(answers)]).toEqual([1, 0]);
  await rank("a", item, 1, { page: 2, attempt: 1 });
  expect(bestTop1(answers)).toBe(100);
});

test.each([
  ["علی‌رضا", "علیرضا", 1],
  ["علي رضا", "علی‌رضا", 1],
  ["محمّد", "محمد", 1],
  ["Sara H", "Sarah", 2],
])("%s and %s are %i rater(s)", async (one, other, raters) => {
  const { answers, next, rank } = await start(["a"]);
  await rank(one, (await next(one)).item);
  const { item } = await next(other);
  expect(Boolean(item)).toBe(raters === 2);
  if (item) await rank(other, item);
  expect(rankReport(answers).raters).toBe(raters);
});

test("a file that is moved or put back loses no answer, and another study's is not written to", async () => {
  const { answers, next, rank } = await start(["a", "b", "c", "d"]);
  const moved = `${answers}.old`;
  const counted = (path) => rankReport(path).bands[0].rankings;
  let turn = await rank("a", (await next("a")).item);
  renameSync(answers, moved);
  turn = await rank("a", turn.item);
  expect([counted(moved), counted(answers)]).toEqual([1, 2]);
  renameSync(moved, answers);
  turn = await rank("a", turn.item);
  expect(counted(answers)).toBe(3);
  renameSync((await start(["z"])).answers, answers);
  expect(await rank("a", turn.item)).toMatchObject({
    status: 500,
    error: expect.stringContaining("another study"),
  });
  expect(counted(answers)).toBe(0);
});

test("a file has one server at a time", async () => {
  const { answers, close } = await start(["a"]);
  await expect(start(["a"], { answers })).rejects.toThrow("Another server");
  await close();
  expect(existsSync(`${answers}.lock`)).toBe(false);
  writeFileSync(`${answers}.lock`, "1 another-machine\n");
  await expect(start(["a"], { answers })).rejects.toThrow(/delete .*answers\.jsonl\.lock/);
});

test("a file of version 1 goes on, with its raters", async () => {
  const answers = join(folder(), "answers.jsonl");
  copyFileSync(new URL("rankings-v1.jsonl", import.meta.url), answers);
  const { next, rank } = await start(["a", "b"], { answers });
  const turn = await next("علیرضا");
  expect(turn).toMatchObject({ done: 1, left: 1 });
  await rank("علیرضا", turn.item, -1);
  expect(rankReport(answers)).toMatchObject({ raters: 1, itemsByRaters: [0, 2] });
  expect(bestTop1(answers)).toBe(50);
});

test("an answer that cannot be written is not acknowledged", async () => {
  const { answers, next, rank } = await start(["a"]);
  const { item } = await next("a");
  rmSync(answers);
  mkdirSync(answers);
  expect(await rank("a", item)).toMatchObject({
    status: 500,
    error: expect.stringContaining("Cannot write"),
  });
  expect((await next("a")).done).toBe(0);
});

test("answers go on only with the same texts, and a damaged line is named", async () => {
  const { answers, close } = await start(["a"]);
  await close();
  await expect(start(["b"], { answers })).rejects.toThrow("other texts or systems");
  expect(existsSync(`${answers}.lock`)).toBe(false);
  appendFileSync(answers, '{"line":1}\n');
  expect(() => rankReport(answers)).toThrow("Line 2");
});

test("it listens on loopback, and refuses other origins", async () => {
  const { url, post } = await start(["a"]);
  const { hostname, port, origin } = new URL(url);
  expect(hostname).toBe("127.0.0.1");
  const statusWith = async (headers, rater = "a") => (await post("next", { rater }, headers)).status;
  expect(await statusWith({ origin })).toBe(200);
  for (const headers of [
    { origin: "http://site.example" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
    { "sec-fetch-site": "cross-site" },
    { host: `site.example:${port}`, origin: `http://site.example:${port}` },
  ]) {
    expect(await statusWith(headers)).toBe(403);
  }
  expect(await statusWith({ "content-type": "text/plain" })).toBe(415);
  expect(await statusWith({}, "a".repeat(70_000))).toBe(413);
  await expect(start(["a"], { port: Number(port) })).rejects.toThrow("in use");
});

test("with a host, only the printed address works", async () => {
  const { post } = await start(["a"], { host: "127.0.0.1" });
  expect((await post("/next", { rater: "a" })).status).toBe(404);
  expect((await post("next", { rater: "a" })).status).toBe(200);
});
