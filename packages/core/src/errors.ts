/** What went wrong, for programs that handle errors by kind. */
export type ErrorCode =
  | "INVALID_OPTION"
  | "INVALID_INPUT"
  | "INVALID_ENCODING"
  | "LIMIT_EXCEEDED"
  | "FILE_ERROR"
  | "NETWORK_ERROR"
  | "MODEL_MISSING"
  | "MODEL_CORRUPT"
  | "RUNTIME_MISSING"
  | "ENGINE_FAILED";

/** An error whose message names the cause in words fit to show a user. */
export class DabiraError extends Error {
  override readonly name = "DabiraError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
