import { DabiraError } from "@dabira/core";
import type { z } from "zod";

export const refuse = (message: string): DabiraError => new DabiraError("INVALID_OPTION", message);

/** The value, or an error that names the place of each fault in `what`. */
export function check<Value>(schema: z.ZodType<Value>, value: unknown, what: string): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const faults = result.error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length > 0 ? `at "${path.join(".")}": ${message}` : message));
  throw refuse(`${what} cannot be used: ${faults.join("; ")}.`);
}
