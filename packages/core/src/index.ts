export { DabiraError, type ErrorCode, messageOf } from "./errors.ts";
