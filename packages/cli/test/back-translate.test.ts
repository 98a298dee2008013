import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dabira } from "../../../test/helpers/command.ts";
import { folder } from "../../../test/helpers/folder.ts";
import { mockLlm } from "../../../test/helpers/mock-llm.ts";
import { start } from "../../../test/helpers/start.ts";

const ANSWERS = { نون: "bread", bread: "نان", خونه: "house", house: "خانه", میرم: "I go", "I go": "می‌روم" };
const ARGS = [
  "corpus",
  "back-translate",
  "a.txt",
  "b.txt",
  "--model",
  "m",
  "--out",
  "pairs.tsv",
  "--no-cache",
];

test("an endpoint that fails leaves the finished rows, and the same command goes on", async () => {
  const cwd = folder({ "a.txt": "\ufeffنون\r\n\r\nخونه\r\n", "b.txt": "میرم" });
  let isDown = true;
  const mock = await mockLlm((text) => {
    if (isDown && text === "میرم") return { status: 400, error: { message: "down" } };
    return isDown && text === "house" ? "" : ANSWERS[text];
  });
  const run = () => start(ARGS, cwd, { OPENAI_BASE_URL: mock.baseUrl, OPENAI_API_KEY: "made-up" }).ended;
  const written = () => readFileSync(join(cwd, "pairs.tsv"), "utf8");

  const failed = await run();
  expect(failed.status).toBe(1);
  expect(failed.stderr).toMatch(/No translation came for 1 sentence.*goes on from here/s);
  expect(written()).toBe("colloquial\tformal\tpivot\nنون\tنان\tbread\n");
  expect(mock.requests[0].messages[0].content).toContain("into English");

  isDown = false;
  mock.requests.length = 0;
  expect((await run()).status).toBe(0);
  expect(mock.requests.map(({ messages }) => messages[1].content)).toEqual(["house", "میرم", "I go"]);
  expect(written()).toContain("نون\tنان\tbread\nخونه\tخانه\thouse\nمیرم\tمی‌روم\tI go\n");
});

test.each([
  [["--out", "a.txt"], "is an input"],
  [["--journal", "pairs.tsv"], "two outputs"],
  [["--journal", "notes.txt"], "not a file of dabira translations"],
])("back-translate refuses %j", async (more, message) => {
  const cwd = folder({ "a.txt": "نون", "b.txt": "", "notes.txt": "mine\n" });
  const { baseUrl, requests } = await mockLlm(() => "");
  const env = { ...process.env, OPENAI_BASE_URL: baseUrl, OPENAI_API_KEY: "made-up" };
  expect(dabira([...ARGS, ...more], { cwd, env }).stderr).toContain(message);
  expect(requests).toEqual([]);
});
