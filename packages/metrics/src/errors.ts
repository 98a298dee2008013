export type MetricErrorCode = "INVALID_INPUT" | "INVALID_OPTION" | "LIMIT_EXCEEDED";

/** An error whose message names the cause in words fit to show a user. */
export class MetricError extends Error {
  override readonly name = "MetricError";
  readonly code: MetricErrorCode;

  constructor(code: MetricErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Throws an `INVALID_INPUT` error. */
export function rejectInput(message: string): never {
  throw new MetricError("INVALID_INPUT", message);
}
