// What an option can be asked to be. Each rule is a Valibot schema whose message follows the option's name.
import * as v from "valibot";
import { describe } from "../checks.ts";

export type Rule<Value = unknown> = v.GenericSchema<Value> & { isRequired?: boolean };

/** The message for a value that is not `expected`. */
export const mustBe =
  (expected: string, advice = "") =>
  ({ input }: { input: unknown }): string =>
    `must be ${expected}, not ${typeof input === "number" ? input : describe(input)}.${advice && ` ${advice}`}`;

/** Whatever passes a test. `expected` says that in words. */
export const suchThat = <Value>(
  expected: string,
  test: (value: Value) => unknown,
  advice?: string,
): Rule<Value> => v.custom<Value>((value) => Boolean(test(value as Value)), mustBe(expected, advice));

/** An option that cannot be left out. */
export const required = <Value>(rule: Rule<Value>): Rule<Value> => ({ ...rule, isRequired: true });

/** For a value that is checked where it is used. */
export const anything: Rule = v.unknown();

export const flag: Rule<boolean> = v.boolean(mustBe("true or false"));

export const text: Rule<string> = v.string(mustBe("a string"));

/** A string that is not blank. */
export const name = (expected: string): Rule<string> =>
  v.message(v.pipe(v.string(), v.regex(/\S/)), mustBe(expected));

export const callback: Rule = v.function(mustBe("a function"));

export const signal = suchThat<AbortSignal>(
  "an AbortSignal",
  (value) => typeof value?.throwIfAborted === "function",
);

export const engine = suchThat<{ convert: unknown }>(
  "an Engine",
  (value) => typeof value?.convert === "function",
);

export const oneOf = <const Choice extends string>(choices: readonly Choice[]): Rule<Choice> =>
  v.picklist(choices, mustBe(`one of ${choices.map(describe).join(", ")}`));

/** What either rule takes. The message is the first's. */
export const either = <First, Second>(first: Rule<First>, second: Rule<Second>): Rule<First | Second> =>
  v.lazy((value) => (v.is(second, value) ? second : first));

export const between = (least: number, most: number): Rule<number> =>
  v.message(
    v.pipe(v.number(), v.minValue(least), v.maxValue(most)),
    mustBe(`a number from ${least} to ${most}`),
  );

export const positive = (most?: number): Rule<number> =>
  v.message(
    v.pipe(v.number(), v.gtValue(0), v.maxValue(most ?? Number.MAX_VALUE)),
    mustBe(`a number above 0${most ? ` and up to ${most}` : ""}`),
  );

export const whole = (least: number, most?: number): Rule<number> =>
  v.message(
    v.pipe(v.number(), v.safeInteger(), v.minValue(least), v.maxValue(most ?? Number.MAX_VALUE)),
    mustBe(most ? `a whole number from ${least} to ${most}` : `a whole number, ${least} or more`),
  );

/** An array of at least `least` items. */
export const list = (expected: string, least = 1): Rule<unknown[]> =>
  suchThat(expected, (value) => Array.isArray(value) && value.length >= least);

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Any object but an array. */
export const object = (expected: string): Rule<object> => suchThat<object>(expected, isObject);
