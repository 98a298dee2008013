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

/** Checks an option that may be left out. */
export function checkChoice<T extends string>(
  value: unknown,
  name: string,
  choices: readonly T[],
): T | undefined {
  if (value === undefined || choices.includes(value as T)) return value as T | undefined;
  const list = choices.map(describe).join(", ");
  throw new DabiraError("INVALID_OPTION", `"${name}" must be one of ${list}, not ${describe(value)}.`);
}

/** Refuses what is not an object of these options, since a misspelt one would silently do nothing. */
export function checkOptions(options: unknown, names: readonly string[]): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new DabiraError("INVALID_OPTION", `The options must be an object, not ${describe(options)}.`);
  }
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new DabiraError(
      "INVALID_OPTION",
      `Unknown option "${unknown}". The options are ${names.join(", ")}.`,
    );
  }
}

/** What a caller gave, a string or an array of them, as a checked array. */
export function textsOf(input: unknown): string[] {
  if (!Array.isArray(input)) return [checkText(input)];
  return Array.from(input, (text, at) =>
    typeof text === "string" ? text : checkText(text, `Item ${at} of the array`),
  );
}

export function refuse(name: string, kind: string, value: unknown): never {
  throw new DabiraError("INVALID_OPTION", `"${name}" must be ${kind}, not ${describe(value)}.`);
}

export function checkSwitch(value: unknown, name: string): void {
  if (value !== undefined && typeof value !== "boolean") refuse(name, "true or false", value);
}

export function checkSignal(signal: AbortSignal | undefined): void {
  if (signal !== undefined && typeof signal?.throwIfAborted !== "function")
    refuse("signal", "an AbortSignal", signal);
}
