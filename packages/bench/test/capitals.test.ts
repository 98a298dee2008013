import { capitalScore } from "@dabira/bench";
import { expect, test } from "vitest";

test("capitals are scored inside sentences only", () => {
  const score = capitalScore(
    ["мо ба Хуҷанд Рафтем. баъд ба кулоб, ба BBC"],
    ["Мо ба Хуҷанд рафтем. Баъд ба Кӯлоб, ба BBC"],
  );
  expect(score).toMatchObject({ correct: 1, predicted: 2, expected: 2, f1: 50 });
});
