import { expect, test } from "vitest";
import { folder } from "../../../test/helpers/folder.ts";
import { mockLlm } from "../../../test/helpers/mock-llm.ts";
import { start } from "../../../test/helpers/start.ts";

test("text goes to an endpoint only when an LLM is named, and a failed line is kept", async () => {
  const replies = { "нон [1]": "نان", "نون [1]": "نان" };
  const { baseUrl, requests } = await mockLlm((text) => replies[text] ?? "");
  const cwd = folder({ "tg.txt": "нон www.example.com\nоб\n", "fa.txt": "نون www.example.com\n" });
  const env = { OPENAI_BASE_URL: baseUrl, OPENAI_API_KEY: "", XDG_CACHE_HOME: cwd };
  const run = (...args) => start(args, cwd, env).ended;
  expect([(await run("tg.txt")).status, requests]).toEqual([0, []]);
  expect(await run("tg.txt", "--engine", "llm:qwen3:4b")).toMatchObject({
    status: 1,
    stdout: "نان www.example.com\nоб\n",
    stderr: expect.stringContaining('the reply was empty: "об"'),
  });
  expect(requests[0].model).toBe("qwen3:4b");
  expect((await run("formalize", "fa.txt", "--engine", "llm:m")).stdout).toBe("نان www.example.com\n");
});
