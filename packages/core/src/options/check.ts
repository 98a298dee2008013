import * as v from "valibot";
import { DabiraError } from "../errors.ts";
import { object, type Rule } from "./rules.ts";

const OPTIONS = object("an object");

function check<Value>(value: unknown, subject: string, rule: Rule<Value>): Value {
  const result = v.safeParse(rule, value);
  if (result.success) return result.output;
  throw new DabiraError("INVALID_OPTION", `${subject} ${result.issues[0].message}`);
}

/** Checks one value, such as an argument or a flag. */
export const checkOption = <Value>(value: unknown, name: string, rule: Rule<Value>): Value =>
  check(value, `"${name}"`, rule);

/**
 * Checks an object of options against a rule for each. An option that is `undefined` counts as left out.
 * An unknown one is refused, since a misspelt option would silently do nothing.
 *
 * @example
 * checkOptions(options, { size: is.required(is.whole(1)), unit: is.oneOf(["line", "sentence"]) });
 */
export function checkOptions(options: unknown, rules: Readonly<Record<string, Rule>>): void {
  const given = check(options, "The options", OPTIONS) as Record<string, unknown>;
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(rules, name));
  if (unknown !== undefined) {
    const names = Object.keys(rules).join(", ");
    throw new DabiraError("INVALID_OPTION", `Unknown option "${unknown}". The options are ${names}.`);
  }
  for (const name in rules) {
    if (given[name] !== undefined || rules[name]!.isRequired) checkOption(given[name], name, rules[name]!);
  }
}
