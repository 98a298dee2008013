import { checkOptions, is, LANGUAGE } from "@dabira/core/internal";
import { expect, test } from "vitest";

const RULES = {
  size: is.required(is.whole(1)),
  share: is.between(0, 1),
  unit: is.oneOf(["line", "word"]),
  to: LANGUAGE,
};

test("an option that is undefined counts as left out", () => {
  expect(() => checkOptions({ size: 1, unit: undefined }, RULES)).not.toThrow();
});

test.each([
  [null, "The options must be an object, not null."],
  [[], "The options must be an object, not an array."],
  [{}, '"size" must be a whole number, 1 or more, not undefined.'],
  [{ size: 1.5 }, '"size" must be a whole number, 1 or more, not 1.5.'],
  [{ size: 1, share: Number.NaN }, '"share" must be a number from 0 to 1, not NaN.'],
  [{ size: 1, share: "1" }, '"share" must be a number from 0 to 1, not "1".'],
  [{ size: 1, unit: null }, '"unit" must be one of "line", "word", not null.'],
  [{ size: 1, to: "fa-IR" }, '"to" must be "fa" (Farsi) or "tg" (Tajik), not "fa-IR". Did you mean "fa"?'],
  [{ size: 1, toString: 1 }, 'Unknown option "toString". The options are size, share, unit, to.'],
])("%j is refused with its cause", (options, message) => {
  expect(() => checkOptions(options, RULES)).toThrow(
    expect.objectContaining({ code: "INVALID_OPTION", message }),
  );
});
