import { expect, test } from "vitest";
import { fold, foldCorpus } from "../src/index.ts";

test.each([
  ["  Салом,\tДУНЁ! ", "салом дунё"],
  ["Њаќ, Ѓор, Љўї", "ҳақ ғор ҷӯӣ"],
  ["кам-кам Х(В)АР ба\u00ADҳор", "камкам хар баҳор"],
  ["зиндаги\u0304", "зиндагӣ"],
  ["соли 2020 – BBC гуфт", "соли гуфт"],
  ["يك موسى إسم", "یک موسی اسم"],
  ["خانۀ من، خانهٔ تو؟", "خانه من خانه تو"],
  ["می‌رَوَم حتیٰ بـــله ۱۲", "میروم حتی بله"],
  ["ﻻﻟﻪ آب مسئله مؤثر جزء", "لاله آب مسئله مؤثر جزء"],
])("folds %s", (text, folded) => {
  expect(fold(text)).toBe(folded);
  expect(fold(folded)).toBe(folded);
});

test("a row is skipped only if all its references fold to nothing", () => {
  expect(foldCorpus(["Як", "ду", "3"], ["1", ["2", "Ду"], "се"])).toEqual({
    hypotheses: ["ду", ""],
    references: [["ду"], ["се"]],
    rows: [1, 2],
  });
});

test("bad input is named", () => {
  expect(() => fold(null)).toThrow("must be a string");
  expect(() => foldCorpus(["а", "б"], ["а"])).toThrow("different lengths");
});
