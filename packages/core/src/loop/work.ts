/**
 * Work that is written once for synchronous and asynchronous callers. It yields whatever may be a promise,
 * and is given its value.
 */
export type Work<Result> = Generator<unknown, Result, unknown>;

/** Does work that yields no promise. */
export function runSync<Result>(work: Work<Result>): Result {
  let step = work.next();
  while (!step.done) step = work.next(step.value);
  return step.value;
}

export async function runAsync<Result>(work: Work<Result>): Promise<Result> {
  let step = work.next();
  while (!step.done) step = work.next(await step.value);
  return step.value;
}
