/** Runs `work`, and gives its result with the wall and CPU seconds that it took. */
export async function timed<T>(
  work: () => T | Promise<T>,
): Promise<{ result: T; wall: number; cpu: number }> {
  const [began, used] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(used);
  return { result, wall: (performance.now() - began) / 1000, cpu: (user + system) / 1e6 };
}

export const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(2)}%`;
