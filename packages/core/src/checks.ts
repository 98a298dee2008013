import { DabiraError } from "./errors.ts";

/** A value as an error message names it. */
export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (value === null || value === undefined) return String(value);
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

export function checkText(value: unknown, name = "The text"): string {
  if (typeof value === "string") return value;
  throw new DabiraError("INVALID_INPUT", `${name} must be a string, not ${describe(value)}.`);
}

/** What a caller gave, a string or an array of them, as a checked array. */
export function textsOf(input: unknown): string[] {
  if (!Array.isArray(input)) return [checkText(input)];
  return Array.from(input, (text, at) =>
    typeof text === "string" ? text : checkText(text, `Item ${at} of the array`),
  );
}
