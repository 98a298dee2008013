import { checkOption, DabiraError } from "@dabira/core/internal";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { SEED } from "../options.ts";

/** A whole number from 0 to just below `limit`. */
export type Random = (limit: number) => number;

/** Integer arithmetic only, so a seed gives the same numbers on every platform. */
export function createRandom(seed = 42): Random {
  checkOption(seed, "seed", SEED);
  const generator = mersenne(seed);
  return (limit) => uniformInt(generator, 0, limit - 1);
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/**
 * Shares out `total` by `weights`, each share within one of its due. `owed` carries what rounding took or gave
 * from one call to the next, so that many small categories do not all round the same way.
 */
export function apportion(total: number, weights: readonly number[], owed = weights.map(() => 0)): number[] {
  const whole = sum(weights);
  const dues = weights.map((weight) => (total * weight) / whole);
  const shares = dues.map(Math.floor);
  for (const [at, due] of dues.entries()) owed[at]! += due - shares[at]!;
  const order = [...dues.keys()].filter((at) => dues[at]! > shares[at]!).sort((a, b) => owed[b]! - owed[a]!);
  for (const at of order.slice(0, total - sum(shares))) {
    shares[at]!++;
    owed[at]!--;
  }
  return shares;
}

/**
 * Draws the part that takes the next `size` rows, and lessens its `room`. A part's chance is in proportion to its
 * room, so for single rows every part fills exactly and every way of filling them is as likely as any other.
 */
export function draw(room: number[], size: number, random: Random): number {
  let tickets = 0;
  for (const left of room) if (left >= size) tickets += left;
  let part = -1;
  if (tickets === 0) part = room.indexOf(Math.max(...room));
  else for (let ticket = random(tickets); ticket >= 0; ) if (room[++part]! >= size) ticket -= room[part]!;
  room[part]! -= size;
  return part;
}

export function changedError(): DabiraError {
  return new DabiraError("INVALID_INPUT", "The rows changed between the two readings that this takes.");
}
