import { getSystemErrorMap } from "node:util";
import { DabiraError, messageOf } from "../errors.ts";

/** A system error in the user's terms: the path they gave, and the system's reason without its jargon. */
export function fileError(action: "read" | "write", path: string, cause: unknown): DabiraError {
  const { errno, syscall } = cause as NodeJS.ErrnoException;
  const reason = (syscall && errno && getSystemErrorMap().get(errno)?.[1]) || messageOf(cause);
  return new DabiraError("FILE_ERROR", `Cannot ${action} ${path}: ${reason}.`, { cause });
}
