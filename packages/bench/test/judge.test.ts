import { formatJudgeReport, judge, judgeReport } from "@dabira/bench/judging";
import { createChatClient } from "@dabira/bench/llm";
import { expect, test } from "vitest";
import { mockLlm } from "../../../test/helpers/mock-llm.ts";
import { readGrades } from "../src/judging/judge-prompt.ts";

const comparison = { sources: ["s1", "", "s2"], outputs: { good: ["g1", "", "g2"], poor: ["p1", "", "p2"] } };

async function run(answer) {
  const { baseUrl, requests } = await mockLlm(answer);
  const judgement = await judge(comparison, {
    client: createChatClient({ model: "m", baseUrl, apiKey: "" }),
  });
  return { ...judgeReport(judgement), prompts: requests.map(({ messages }) => messages[0].content) };
}

test.each([
  ["8, 5", [8, 5]],
  ["**10,1**", [10, 1]],
  ["۷، ۹", [7, 9]],
  ["A: 7.5/10, B: 6/10.", [7.5, 6]],
  ["B drops 2 words.\nGrades: 9, 4", [9, 4]],
  ...["8", "8, 11", "0, 5", "-3, 5", "8, 5, 3", "X, Y", "B: 8, A: 5", "From 1, 10 is best", "8, 5\n3, 4"].map(
    (text) => [text],
  ),
])("the reply %j is read as %j", (reply, grades = undefined) => {
  expect(readGrades(reply)).toEqual(grades);
});

test("a fair judge gives the same winner in both orders, with and without the source", async () => {
  const { orders, bias, prompts } = await run((prompt) => (prompt.includes('A: "g') ? "9, 4" : "4, 9"));
  expect(prompts).toHaveLength(8);
  expect(prompts.filter((prompt) => prompt.includes('"s1"'))).toHaveLength(2);
  expect(orders).toMatchObject(Array(4).fill({ read: 2, wins: [100, 0], ties: 0, meanGrades: [9, 4] }));
  expect(bias).toMatchObject(
    Array(2).fill({ items: 2, consistent: 100, firstBothTimes: 0, firstAdvantage: 0 }),
  );
});

test("a judge that favours the first place is shown up", async () => {
  const { orders, bias } = await run(() => "8, 5");
  expect(orders.slice(0, 2)).toMatchObject([
    { first: "good", wins: [100, 0] },
    { first: "poor", wins: [0, 100] },
  ]);
  expect(bias[0]).toMatchObject({
    consistent: 0,
    firstBothTimes: 100,
    secondBothTimes: 0,
    firstAdvantage: 3,
  });
});

test("unreadable replies are counted, and are in no figure", async () => {
  const replies = { g1: "6, 2", g2: { content: "9, 1", finish: "length" }, p1: "", p2: "Both are fine." };
  const report = await run((prompt) => replies[/A: "(..)/.exec(prompt)[1]]);
  expect(report.unreadable).toEqual({ "cut-off": 2, empty: 2, malformed: 2 });
  expect(report.orders.slice(0, 2)).toMatchObject([
    { read: 1, unreadable: 1, meanGrades: [6, 2] },
    { read: 0, unreadable: 2, meanGrades: [null, null], wins: [null, null] },
  ]);
  expect(report.bias[0]).toMatchObject({ items: 0, consistent: null });
  expect(formatJudgeReport(report)).not.toContain("NaN");
});
