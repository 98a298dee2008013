import { parseLetterModel, Restorer } from "@dabira/lite/internal";
import { trainLetterModel } from "@dabira/train";
import { expect, test } from "vitest";

test("a letter model learns spellings, the ezafe, and the words that only look wrong", () => {
  const lines = ["Шаҳри мо ҳар сол нав аст.", "Ин боғ шаҳрӣ аст.", "Китоб хуб аст."];
  const schedule = { bits: 14, passes: 20, rate: 0.3, margin: 1 };
  const model = parseLetterModel(
    trainLetterModel({ texts: [[lines, 100]], dictionary: ["хар"] }, schedule, schedule),
  );
  const restorer = new Restorer(model);
  const typed = ["Шахри мо хар сол нав аст.", "Ин бог шахри аст.", "Китоб хуб аст."];
  expect(typed.map((line) => restorer.restore(line))).toEqual(lines);
  expect([...model.lookAlikes]).toEqual(["хар"]);
});
