import { MetricError } from "./errors.ts";

/** An option's default, and the values it takes. */
interface Rule<Value> {
  fallback: Value;
  expected: string;
  accepts(value: unknown): boolean;
}

export function flag(fallback: boolean): Rule<boolean> {
  return { fallback, expected: "true or false", accepts: (value) => typeof value === "boolean" };
}

export function between(min: number, max: number, fallback: number): Rule<number> {
  const accepts = (value: unknown) => typeof value === "number" && value >= min && value <= max;
  return { fallback, expected: `a number from ${min} to ${max}`, accepts };
}

export function integer(min: number, max: number, fallback: number): Rule<number> {
  const accepts = (value: unknown) => Number.isInteger(value) && between(min, max, 0).accepts(value);
  return { fallback, expected: `a whole number from ${min} to ${max}`, accepts };
}

/** One of these names; the first is the default. */
export function oneOf<const Name extends string>(...names: Name[]): Rule<Name> {
  const expected = `one of "${names.join('", "')}"`;
  return { fallback: names[0]!, expected, accepts: (value) => names.includes(value as Name) };
}

export function callback<Callback>(fallback: Callback): Rule<Callback> {
  return { fallback, expected: "a function", accepts: (value) => typeof value === "function" };
}

/** Checks options and fills in defaults. A misspelt name is an error, since it would change a score unseen. */
export function readOptions<Settings>(
  options: object,
  rules: { [Name in keyof Settings]: Rule<Settings[Name]> },
): Settings {
  const reject = (message: string): never => {
    throw new MetricError("INVALID_OPTION", message);
  };
  if (typeof options !== "object" || options === null) reject("The options must be an object.");
  const names = Object.keys(rules);
  for (const name of Object.keys(options)) {
    if (!names.includes(name)) reject(`Unknown option "${name}". The options are: ${names.join(", ")}.`);
  }
  const settings: Record<string, unknown> = {};
  for (const name of names) {
    const rule = rules[name as keyof Settings];
    const value = (options as Record<string, unknown>)[name];
    if (value !== undefined && !rule.accepts(value)) {
      reject(`${name} must be ${rule.expected}, not ${typeof value === "string" ? `"${value}"` : value}.`);
    }
    settings[name] = value ?? rule.fallback;
  }
  return settings as Settings;
}
