import { appendFileSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { createChatClient } from "@dabira/bench/llm";
import { afterEach, expect, test, vi } from "vitest";
import { folder } from "../../cli/test/run.ts";
import { mockLlm } from "./mock-llm.ts";

const KEY = "sk-made-up-0123456789";
const asking = (...texts) =>
  texts.map((content) => ({ messages: [{ role: "user", content }], maxTokens: 9 }));
const clientOf = ({ baseUrl }, options = {}) =>
  createChatClient({ model: "m", baseUrl, apiKey: KEY, ...options });
const textsOf = (replies) => replies.map((reply) => reply.text);

afterEach(() => vi.unstubAllEnvs());

test("replies come in order, and a repeated request is sent once", async () => {
  const mock = await mockLlm((text) => ` ${text.toUpperCase()}\n`);
  const progress = [];
  const replies = await clientOf(mock).ask(asking("a", "b", "a"), {
    onProgress: (done) => progress.push(done),
  });
  expect(textsOf(replies)).toEqual(["A", "B", "A"]);
  expect(mock.requests).toHaveLength(2);
  expect(mock.requests[0]).toMatchObject({
    url: "/v1/chat/completions",
    model: "m",
    temperature: 0,
    max_tokens: 9,
  });
  expect(mock.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  expect(progress).toEqual([1, 2]);
});

test("the endpoint comes from the environment, and needs no key", async () => {
  const mock = await mockLlm(() => "ok");
  vi.stubEnv("OPENAI_API_KEY", "");
  vi.stubEnv("OPENAI_BASE_URL", "");
  expect(() => createChatClient({ model: "m" })).toThrow("Set OPENAI_BASE_URL");
  vi.stubEnv("OPENAI_BASE_URL", `${mock.baseUrl}/`);
  await createChatClient({ model: "m" }).ask(asking("a"));
  expect(mock.requests[0].headers.authorization).toBeUndefined();
});

test.each([
  [{ content: "" }, "empty"],
  [{ content: null }, "empty"],
  [{ content: "<think>7, 8?</think>" }, "empty"],
  [{ content: "half a", finish: "length" }, "cut-off"],
  [{ content: "", finish: "content_filter" }, "refused"],
  [{ status: 400, error: { code: 400, type: "exceed_context_size_error" } }, "refused"],
])("%j is %s", async (answer, status) => {
  expect(await clientOf(await mockLlm(() => answer)).ask(asking("a"))).toMatchObject([{ status }]);
});

test("an empty reply is asked for again by the next call", async () => {
  const mock = await mockLlm(() => (mock.requests.length === 1 ? "" : "ok"));
  const client = clientOf(mock, { maxTokens: 500 });
  for (const text of ["", "ok", "ok"]) expect(textsOf(await client.ask(asking("a")))).toEqual([text]);
  expect(mock.requests.map((request) => request.max_tokens)).toEqual([500, 500]);
});

const stall = (response) => response.writeHead(200, { "content-type": "application/json" }).write('{"cho');
const hangUp = (response) => response.writeHead(200).write('{"cho', () => response.destroy());

test.each([
  ["a 429", { status: 429, error: { message: "Slow down" } }, "429 Slow down"],
  ["silence", () => {}, "timed out after 0.5 s"],
  ["a body that stalls", stall, "timed out after 0.5 s"],
  ["a body that breaks off", hangUp, "gave no reply"],
])("%s is tried again, and named if it lasts", async (_, failure, message) => {
  const timeout = message.includes("timed out") ? 0.5 : 60;
  const mock = await mockLlm(() => (mock.requests.length <= 2 ? failure : "ok"));
  await expect(clientOf(mock, { timeout, retries: 0 }).ask(asking("a"))).rejects.toThrow(message);
  expect(textsOf(await clientOf(mock, { timeout }).ask(asking("a")))).toEqual(["ok"]);
});

test("a wait of an hour is not sat out", async () => {
  const mock = await mockLlm(() => ({ status: 429, headers: { "retry-after": "3600" } }));
  await expect(clientOf(mock).ask(asking("a"))).rejects.toThrow("429");
  expect(mock.requests).toHaveLength(1);
});

test("a page is no reply, and a redirect is not followed", async () => {
  const page = await mockLlm(() => (response) => response.end("<html>"));
  await expect(clientOf(page).ask(asking("a"))).rejects.toThrow("not a chat completion");
  const other = await mockLlm(() => "ok");
  const moved = await mockLlm(() => ({ status: 307, headers: { location: other.baseUrl } }));
  await expect(clientOf(moved).ask(asking("a"))).rejects.toThrow("307");
  expect(other.requests).toEqual([]);
});

test("settings that a model turns down are left out", async () => {
  const mock = await mockLlm((_, request) => {
    const param = ["max_tokens", "temperature"].find((name) => name in request);
    return param ? { status: 400, error: { code: "unsupported_parameter", param } } : "ok";
  });
  expect(textsOf(await clientOf(mock).ask(asking("a", "b")))).toEqual(["ok", "ok"]);
});

test("calls share the limit on requests under way", async () => {
  let [now, most] = [0, 0];
  const mock = await mockLlm(async () => {
    most = Math.max(most, ++now);
    await new Promise((resolve) => setTimeout(resolve, 10));
    now--;
    return "ok";
  });
  const client = clientOf(mock, { concurrency: 2 });
  await Promise.all([..."abcd"].map((text) => client.ask(asking(text, text + text))));
  expect(most).toBeLessThanOrEqual(2);
  expect(mock.requests).toHaveLength(8);
});

test("the key is in no error, log or cache, though the server repeats it", async () => {
  vi.stubEnv("OPENAI_LOG", "debug");
  const debug = vi.spyOn(console, "debug");
  const cache = join(folder(), "replies.jsonl");
  const mock = await mockLlm((text, { headers: { authorization: message } }) =>
    text === "a" ? message : { status: 401, error: { message } },
  );
  const error = await clientOf(mock, { cache })
    .ask(asking("a", "b"))
    .catch((error) => error);
  expect(error.message).toContain("401 Bearer [key]");
  expect(inspect(error, { depth: 9 })).not.toContain(KEY);
  expect(readFileSync(cache, "utf8")).toContain("Bearer [key]");
  expect(debug).not.toHaveBeenCalled();
  for (const options of [{ baseUrl: `${mock.baseUrl}?key=${KEY}` }, { apiKey: `${KEY}\nx` }]) {
    expect(() => clientOf(mock, options)).toThrow(/^OPENAI_(?!.*made-up)/);
  }
});

test("an interrupted run keeps its replies, past half a last line", async () => {
  const cache = join(folder(), "new", "replies.jsonl");
  const stop = new AbortController();
  const mock = await mockLlm((text) => (mock.requests.length === 3 ? () => stop.abort() : text));
  const requests = asking("ҳ", "b", "c", "d");
  const first = clientOf(mock, { cache, concurrency: 1 }).ask(requests, { signal: stop.signal });
  await expect(first).rejects.toMatchObject({ name: "AbortError" });
  appendFileSync(cache, '{"key":"12');
  for (const _ of [1, 2]) expect(textsOf(await clientOf(mock, { cache }).ask(requests))).toEqual([..."ҳbcd"]);
  expect(mock.requests).toHaveLength(5);
  expect(statSync(cache).mode & 0o077).toBe(0);
  await clientOf(mock, { cache, model: "other" }).ask(asking("b"));
  expect(mock.requests).toHaveLength(6);
});

test("a file that is no cache is left alone, and nothing is sent", async () => {
  const cache = join(folder({ "notes.txt": "mine" }), "notes.txt");
  const mock = await mockLlm(() => "ok");
  await expect(clientOf(mock, { cache }).ask(asking("a"))).rejects.toThrow("not a file of dabira replies");
  expect([readFileSync(cache, "utf8"), mock.requests]).toEqual(["mine", []]);
});
