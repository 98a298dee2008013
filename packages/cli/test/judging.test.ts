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

test("an acknowledged answer survives a killed server", async () => {
  const cwd = folder(FILES);
  const serve = () => start(["rank", "a.txt", "b.txt", "--source", "s.txt", "--port", "0"], cwd);
  const post = async (server, path, body) => {
    const init = { method: "POST", headers: { "content-type": "application/json" } };
    return (
      await fetch((await server.firstLine) + path, { ...init, body: JSON.stringify({ rater: "r", ...body }) })
    ).json();
  };
  const answerTo = ({ item: { line, source, outputs } }) => ({
    line,
    ids: outputs.toSorted((a, b) => (a.text === source) - (b.text === source)).map(({ id }) => id),
  });
  const first = serve();
  const open = await post(first, "answer", answerTo(await post(first, "next")));
  await first.kill();
  expect(await post(serve(), "answer", answerTo(open))).toEqual({ done: 2, left: 0 });
  expect(dabira(["rank", "--report"], { cwd }).stdout).toMatch(
    /All, rankings: 2\n.*\na +100\.0 .*\nb +0\.0 +100\.0/,
  );
});
