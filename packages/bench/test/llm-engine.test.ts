import { createChatClient, createLlmEngine } from "@dabira/bench/llm";
import { createTransliterator } from "dabira";
import { expect, test } from "vitest";
import { mockLlm } from "../../../test/helpers/mock-llm.ts";
import { isFaithful } from "../../neural/src/pretrained/faithful.ts";
import { EXAMPLES } from "../src/llm/prompts.ts";

async function setUp(answer, options = {}) {
  const { baseUrl, requests } = await mockLlm(answer);
  const engine = createLlmEngine({
    client: createChatClient({ model: "m", baseUrl, apiKey: "" }),
    ...options,
  });
  const said = (role) =>
    requests[0].messages.filter((turn) => turn.role === role).map((turn) => turn.content);
  return { engine, said, ...createTransliterator({ engine }) };
}

test("the model sees three examples and no link, and only its last reply is the output", async () => {
  const { transliterate, said } = await setUp(() => "سلام، [1]!");
  expect(await transliterate("Салом, https://example.com/private !")).toBe(
    "سلام، https://example.com/private !",
  );
  expect(said("assistant")).toHaveLength(3);
  expect(said("user").at(-1)).toBe("Салом, [1] !");
});

test("a text that is one of the examples is not shown its answer", async () => {
  const examples = [
    { source: "نون", target: "نان" },
    { source: "خونه", target: "خانه" },
  ];
  const { engine, said } = await setUp(() => "نان", { task: "formalize", examples });
  expect(await engine.convert(["نون"], { to: "fa" })).toMatchObject([{ text: "نان" }]);
  expect(said("system")[0]).toContain("colloquial");
  expect(said("assistant")).toEqual(["خانه", expect.any(String), expect.any(String)]);
  expect(said("assistant")).not.toContain("نان");
});

test.each([
  [{ content: "" }, "empty"],
  [{ content: "سلام", finish: "length" }, "cut-off"],
])("%j is never taken for an answer", async (reply, reason) => {
  await expect((await setUp(() => reply)).transliterate("Салом")).rejects.toThrow(`"Салом" was ${reason}`);
});

test.each([
  ["fa", "tg", "fa"],
  ["tg", "fa", "tg"],
  ["formal", "fa", "fa"],
])("the examples to %s would pass as replies", (goal, from, to) => {
  for (const { source, target } of EXAMPLES[goal]) expect(isFaithful(source, target, from, to)).toBe(true);
});
