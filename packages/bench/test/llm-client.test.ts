import { createHash } from "node:crypto";
import { appendFileSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { createChatClient } from "@dabira/bench/llm";
import { afterEach, expect, test, vi } from "vitest";
import { folder } from "../../../test/helpers/folder.ts";
import { mockLlm } from "../../../test/helpers/mock-llm.ts";

const KEY = "sk-made-up-0123456789";
const asking = (...texts) =>
  texts.map((content) => ({ messages: [{ role: "user", content }], maxTokens: 9 }));
const clientOf = ({ baseUrl }, options = {}) =>
  createChatClient({ model: "m", baseUrl, apiKey: KEY, ...options });
const textsOf = (replies) => replies.map((reply) => reply.text);
const vllmError = (message) => ({ status: 400, error: { message, type: "BadRequestError", code: 400 } });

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
  [vllmError("This model's maximum context length is 512 tokens. However, your prompt…"), "refused"],
  [vllmError("The decoder prompt (length 600) is longer than the maximum model length of 512."), "refused"],
  [{ content: [{ type: "refusal", refusal: "No." }] }, "refused"],
  [{ content: "half a", finish: "model_length" }, "cut-off"],
  [{ content: "half a", finish: "abort" }, "empty"],
])("%j is %s", async (answer, status) => {
  expect(await clientOf(await mockLlm(() => answer)).ask(asking("a"))).toMatchObject([{ status }]);
});

test("a list of parts gives its text, without the reasoning", async () => {
  const text = (text) => ({ type: "text", text });
  const content = [{ type: "thinking", thinking: [text("Hm.")] }, text("سلام "), text("دنیا")];
  const replies = await clientOf(await mockLlm(() => ({ content }))).ask(asking("a"));
  expect(replies).toEqual([{ status: "complete", text: "سلام دنیا" }]);
});

test("a limit over vLLM's context refuses one piece, unless the user set it for all", async () => {
  const tooHigh = vllmError("max_tokens=900 cannot be greater than max_model_len=512.");
  const mock = await mockLlm((text) => (text === "long" ? tooHigh : "ok"));
  const replies = await clientOf(mock).ask(asking("long", "short"));
  expect(replies).toMatchObject([{ status: "refused" }, { status: "complete" }]);
  await expect(clientOf(mock, { maxTokens: 900 }).ask(asking("long"))).rejects.toThrow("max_model_len");
  const other = await mockLlm(() => vllmError("This model has no chat template."));
  await expect(clientOf(other).ask(asking("a"))).rejects.toThrow("no chat template");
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

test.each([
  ["seconds", () => ({ "retry-after": "3600" })],
  ["a date", () => ({ "retry-after": new Date(Date.now() + 3_600_000).toUTCString() })],
  ["milliseconds", () => ({ "retry-after-ms": "3600000", "retry-after": "1" })],
])("a wait of an hour, as %s, is named and not sat out", async (_, headers) => {
  const mock = await mockLlm(() => (response) => response.writeHead(429, headers()).end());
  await expect(clientOf(mock).ask(asking("a"))).rejects.toThrow(/a wait of 3[56]\d\d s.*429/);
  expect(mock.requests).toHaveLength(1);
});

test("a shorter wait is told of, and can be stopped", async () => {
  const mock = await mockLlm(() => ({ status: 503, headers: { "retry-after-ms": "100000" } }));
  const stop = new AbortController();
  const onWait = vi.fn(() => setImmediate(() => stop.abort()));
  const asked = clientOf(mock, { onWait }).ask(asking("a"), { signal: stop.signal });
  await expect(asked).rejects.toMatchObject({ name: "AbortError" });
  expect(onWait.mock.calls).toEqual([[100]]);
});

test.each([
  [500, 3],
  [401, 1],
])("with two retries, a lasting %i is sent %i times", async (status, times) => {
  const mock = await mockLlm(() => ({ status }));
  await expect(clientOf(mock, { retries: 2 }).ask(asking("a"))).rejects.toThrow(`${status}`);
  expect(mock.requests).toHaveLength(times);
});

test("a page is no reply, and a redirect is not followed", async () => {
  const page = await mockLlm(() => (response) => response.end("<html>"));
  await expect(clientOf(page).ask(asking("a"))).rejects.toThrow("not a chat completion");
  const other = await mockLlm(() => "ok");
  const moved = await mockLlm(() => ({ status: 307, headers: { location: other.baseUrl } }));
  await expect(clientOf(moved).ask(asking("a"))).rejects.toThrow("307");
  expect(other.requests).toEqual([]);
});

test.each([
  ["by its code", (param) => ({ code: "unsupported_parameter", param })],
  ["in words alone", (name) => ({ message: `Unsupported parameter: '${name}' is not supported.` })],
])("a model that turns down max_tokens %s still has a limit", async (_, errorFor) => {
  const mock = await mockLlm((_, request) => {
    const name = ["max_tokens", "temperature"].find((name) => name in request);
    return name ? { status: 400, error: errorFor(name) } : `${request.max_completion_tokens}`;
  });
  expect(textsOf(await clientOf(mock).ask(asking("a", "b")))).toEqual(["9", "9"]);
});

test("no request goes without its limit", async () => {
  const mock = await mockLlm((_, request) => {
    const param = ["max_tokens", "max_completion_tokens"].find((name) => name in request);
    return param ? { status: 400, error: { code: "unsupported_parameter", param } } : "ok";
  });
  await expect(clientOf(mock).ask(asking("a"))).rejects.toThrow("max_completion_tokens");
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

test("a cache of version 1 is used, and one deleted during a run starts again", async () => {
  const cache = join(folder(), "replies.jsonl");
  const mock = await mockLlm((text) => text);
  const asked = `["${mock.baseUrl}","m",[{"role":"user","content":"a"}],9]`;
  const key = createHash("sha256").update(asked).digest("hex");
  const entry = `{"key":"${key}","status":"complete","text":"kept"}`;
  writeFileSync(cache, `{"format":"dabira replies","version":1}\n${entry}\n`);
  const client = clientOf(mock, { cache });
  expect(textsOf(await client.ask(asking("a")))).toEqual(["kept"]);
  rmSync(cache);
  await client.ask(asking("b"));
  expect(textsOf(await clientOf(mock, { cache }).ask(asking("b")))).toEqual(["b"]);
  expect(mock.requests).toHaveLength(1);
});

test("a file that is no cache is left alone, and nothing is sent", async () => {
  const cache = join(folder({ "notes.txt": "mine" }), "notes.txt");
  const mock = await mockLlm(() => "ok");
  await expect(clientOf(mock, { cache }).ask(asking("a"))).rejects.toThrow("not a file of dabira replies");
  expect([readFileSync(cache, "utf8"), mock.requests]).toEqual(["mine", []]);
});
