import { DabiraError } from "@dabira/core";

export function checkRange(name: string, value: number, least: number, most: number): void {
  if (value >= least && value <= most) return;
  throw new DabiraError("INVALID_OPTION", `${name} must be from ${least} to ${most}, not ${value}.`);
}

export function checkWhole(name: string, value: number, least: number, most = 2 ** 32 - 1): void {
  if (!Number.isInteger(value))
    throw new DabiraError("INVALID_OPTION", `${name} must be a whole number, not ${value}.`);
  checkRange(name, value, least, most);
}
