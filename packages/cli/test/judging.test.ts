import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dabira } from "../../../test/helpers/command.ts";
import { folder } from "../../../test/helpers/folder.ts";
import { mockLlm } from "../../../test/helpers/mock-llm.ts";
import { start } from "../../../test/helpers/start.ts";

const KEY = "sk-made-up-0123456789";
const FILES = {
  "s.txt": "\ufeffنون\r\nخونه\r\n",
  "a.txt": "نان\nخانه\n\n",
  "b.txt": "نون\nخونه",
  "short.txt": "نان\n",
};
const JUDGE = ["judge", "a.txt", "b.txt", "--source", "s.txt", "--model", "m"];
const envOf = ({ baseUrl }, cwd) => ({ OPENAI_BASE_URL: baseUrl, OPENAI_API_KEY: KEY, XDG_CACHE_HOME: cwd });

test("a judge that is killed pays for no reply twice, and the key is in no file", async () => {
  const cwd = folder(FILES);
  const mock = await mockLlm((_, { headers }) =>
    mock.requests.length === 4 ? () => killed.kill() : `${headers.authorization}\n8, 5`,
  );
  const killed = start([...JUDGE, "--concurrency", "1"], cwd, envOf(mock, cwd));
  await killed.ended;
  const { stdout, stderr } = await start([...JUDGE, "--out", "out.json"], cwd, envOf(mock, cwd)).ended;
  expect(stdout).toMatch(/with-source +2 +0\.0 +100\.0 +0\.0 +3\.00/);
  expect(mock.requests).toHaveLength(9);
  expect(JSON.parse(readFileSync(join(cwd, "out.json"), "utf8")).verdicts).toHaveLength(8);
  const files = readdirSync(cwd, { recursive: true }).filter((name) => name.includes("."));
  expect(stdout + stderr + files.map((name) => readFileSync(join(cwd, name), "utf8"))).not.toContain(KEY);
});

test.each([
  [[...JUDGE, "--out", "a.txt"], "one of the inputs"],
  [[...JUDGE, "--out", "x.json", "--cache", "./x.json"], "would replace the replies"],
  [[...JUDGE, "--out", "a.txt/x.json"], "Cannot write"],
  [JUDGE.with(2, "short.txt"), "different numbers of lines"],
  [["rank", "a.txt", "--source", "s.txt"], "two systems"],
  [
    ["rank", "a.txt", "b.txt", "--source", "s.txt", "--answers", "short.txt"],
    "not a file of dabira rankings",
  ],
])("%j is refused", async (args, message) => {
  const cwd = folder(FILES);
  const mock = await mockLlm(() => "8, 5");
  const { status, stderr } = await start(args, cwd, envOf(mock, cwd)).ended;
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});

const RANK = ["rank", "a.txt", "b.txt", "--source", "s.txt", "--port", "0"];

async function post(server, path, body) {
  const init = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch((await server.firstLine) + path, init);
  expect(response.status).toBe(200);
  return response.json();
}

/** Ranks the output that differs from its source first. */
function answer(server, rater, { item: { line, source, outputs } }) {
  const ids = outputs.toSorted((a, b) => (a.text === source) - (b.text === source)).map(({ id }) => id);
  return post(server, "answer", { rater, line, ids });
}

test("an acknowledged answer survives a killed server, and no second server shares its file", async () => {
  const cwd = folder(FILES);
  const first = start(RANK, cwd);
  const open = await answer(first, "r", await post(first, "next", { rater: "r" }));
  expect(await start(RANK, cwd).ended).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Another server .* is using answers\.jsonl/),
  });
  await first.kill();
  expect(await answer(start(RANK, cwd), "r", open)).toEqual({ done: 2, left: 0 });
  expect(dabira(["rank", "--report"], { cwd }).stdout).toMatch(
    /All, rankings: 2\n.*\na +100\.0 .*\nb +0\.0 +100\.0/,
  );
});

test("with --host and more people than --raters, a restart keeps the address and every answer", async () => {
  const cwd = folder({ "s.txt": "نون", "a.txt": "نان", "b.txt": "نون" });
  const serve = () => start([...RANK, "--host", "127.0.0.1"], cwd);
  const first = serve();
  await answer(first, "x", await post(first, "next", { rater: "x" }));
  const open = await post(first, "next", { rater: "y" });
  const { pathname, origin } = new URL(await first.firstLine);
  expect(pathname).toMatch(/^\/[\da-f]{32}\/$/);
  expect([(await fetch(origin)).status, (await fetch(origin + pathname)).status]).toEqual([404, 200]);
  await first.kill();

  const second = serve();
  expect(new URL(await second.firstLine).pathname).toBe(pathname);
  await answer(second, "z", await post(second, "next", { rater: "z" }));
  expect(await answer(second, "y", open)).toEqual({ done: 1, left: 0 });
  const report = JSON.parse(dabira(["rank", "--json"], { cwd }).stdout);
  expect(report).toMatchObject({ raters: 3, itemsByRaters: [0, 0, 0, 1] });
});
