import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { CATALOGUE, collect, fetchCorpus, fetchPairs } from "@dabira/corpus";
import { expect, test } from "vitest";
import { folder } from "../../../test/helpers/folder.ts";
import { serve } from "../../../test/helpers/server.ts";

const BODY = "tj,pers\nоб,آب\n";
const ENTRY = {
  name: "toy",
  category: "words",
  repository: "owner/repo",
  commit: "abc",
  licence: "MIT",
  files: [{ path: "data/a b.csv", sha256: createHash("sha256").update(BODY).digest("hex") }],
};

/** Answers each request in turn, and the rest as the last. */
async function setUp(...answers) {
  const urls = [];
  const mirror = await serve((request, response) =>
    answers[Math.min(urls.push(request.url), answers.length) - 1](response),
  );
  const cache = folder();
  const saved = () =>
    readdirSync(cache, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return { urls, saved, options: { mirror: `${mirror}/base/`, cache, retryMs: 1 } };
}
const send =
  (body, status = 200, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(body);
const cut = (response) =>
  response.writeHead(200, { "content-length": 99 }).write("tj", () => response.destroy());

test("downloads once, and again if the cache is damaged", async () => {
  const { urls, options } = await setUp(send(BODY));
  const [path] = await fetchCorpus(ENTRY, options);
  await fetchCorpus(ENTRY, options);
  expect(urls).toEqual(["/base/owner/repo/abc/data/a%20b.csv"]);
  writeFileSync(path, "damaged");
  await fetchCorpus(ENTRY, options);
  expect(readFileSync(path, "utf8")).toBe(BODY);
});

test("retries a busy server, a cut connection and a wrong checksum", async () => {
  const { urls, options } = await setUp(send("", 503), cut, send("other"), send(BODY));
  expect(await collect(fetchPairs([ENTRY], options))).toEqual([
    { tg: "об", fa: "آب", category: "words", source: "toy" },
  ]);
  expect(urls).toHaveLength(4);
});

test.each([
  [/HTTP 404/, send("", 404), 1],
  [/a web page/, send("<p>Sign in", 200, { "content-type": "text/html" }), 1],
  [/in 4 tries: its SHA-256/, send("other"), 4],
  [/in 4 tries/, cut, 4],
])("fails with %s and keeps nothing", async (message, answer, tries) => {
  const { urls, saved, options } = await setUp(answer);
  await expect(fetchCorpus(ENTRY, options)).rejects.toThrow(message);
  expect([urls.length, saved()]).toEqual([tries, []]);
});

test("gives up on a silent server", async () => {
  const { options } = await setUp(() => {});
  await expect(fetchCorpus(ENTRY, { ...options, timeoutMs: 50, retries: 0 })).rejects.toThrow("no answer");
});

test("refuses before any request", async () => {
  const { urls, options } = await setUp(send(BODY));
  await expect(fetchCorpus("nothing", options)).rejects.toThrow("must be one of");
  await expect(fetchCorpus(ENTRY, { ...options, mirror: "a folder" })).rejects.toThrow("http or https");
  await expect(collect(fetchPairs([ENTRY, "shekasteh"], options))).rejects.toThrow("colloquial and formal");
  expect(urls).toEqual([]);
});

test("every entry is pinned, and has a name of its own", () => {
  expect(new Set(CATALOGUE.map(({ name }) => name)).size).toBe(CATALOGUE.length);
  for (const { commit } of CATALOGUE) expect(commit).toMatch(/^[\da-f]{40}$/);
});
