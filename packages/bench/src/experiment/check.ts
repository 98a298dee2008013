import { DabiraError, is } from "@dabira/core/internal";
import * as v from "valibot";

export const refuse = (message: string): DabiraError => new DabiraError("INVALID_OPTION", message);

/** For a schema with no message of its own. */
function message(issue: v.BaseIssue<unknown>): string {
  if (issue.expected === "never") return "is not known.";
  if (issue.input === undefined) return "is missing.";
  if (issue.type === "min_length") return "cannot be empty.";
  if (issue.type === "max_length") return `cannot be longer than ${issue.requirement}.`;
  const isValue = ["literal", "picklist", "variant"].includes(issue.type);
  return is.mustBe(isValue ? String(issue.expected) : `of type ${issue.expected}`)(issue);
}

/** The value, or an error that names the place of each fault in `what`. */
export function check<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown, what: string): Value {
  // Valibot would take an array for an object.
  if (Array.isArray(value)) throw refuse(`${what} must be an object, not an array.`);
  const result = v.safeParse(schema, value, { message, abortPipeEarly: true });
  if (result.success) return result.output;
  const faults = result.issues.slice(0, 5).map((issue) => {
    const path = v.getDotPath(issue);
    return `${path ? `"${path}"` : "It"} ${issue.message}`;
  });
  throw refuse(`${what} cannot be used. ${faults.join(" ")}`);
}
