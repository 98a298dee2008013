import * as v from "valibot";
import { DabiraError } from "../errors.ts";
import { isObject, mustBe, type Rule } from "./rules.ts";

/** Checks one value, such as an argument or a flag. */
export function checkOption<Value>(value: unknown, name: string, rule: Rule<Value>): Value {
  const result = v.safeParse(rule, value);
  if (result.success) return result.output;
  throw new DabiraError("INVALID_OPTION", `"${name}" ${result.issues[0].message}`);
}

/**
 * Checks an object of options against a rule for each. An option that is `undefined` counts as left out.
 * An unknown one is refused, since a misspelt option would silently do nothing.
 *
 * @example
 * checkOptions(options, { size: is.required(is.whole(1)), unit: is.oneOf(["line", "sentence"]) });
 */
export function checkOptions(options: unknown, rules: Readonly<Record<string, Rule>>): void {
  if (!isObject(options)) {
    throw new DabiraError("INVALID_OPTION", `The options ${mustBe("an object")({ input: options })}`);
  }
  for (const name of Object.keys(options)) {
    if (!Object.hasOwn(rules, name)) {
      const names = Object.keys(rules).join(", ");
      throw new DabiraError("INVALID_OPTION", `Unknown option "${name}". The options are ${names}.`);
    }
    if (options[name] !== undefined) checkOption(options[name], name, rules[name]!);
  }
  for (const name in rules) if (rules[name]!.isRequired) checkOption(options[name], name, rules[name]!);
}
