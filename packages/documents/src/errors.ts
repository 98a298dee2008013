import { DabiraError } from "@dabira/core";

/** A fault in a document. The message is a clause, which `naming` puts after the file's name. */
export function broken(message: string, cause?: unknown): DabiraError {
  return new DabiraError("INVALID_INPUT", message, { cause });
}

/** Runs `work`, and puts `name` before the message of its error. */
export async function naming<T>(name: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof DabiraError)) throw error;
    throw new DabiraError(error.code, `${name}: ${error.message}`, { cause: error.cause });
  }
}
